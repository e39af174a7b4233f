"""The scripts' own Python. They cannot share ours, since `transformers` needs an older `tokenizers`."""

import ast
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

_FOLDER = Path(__file__).parent
REQUIREMENTS = _FOLDER / "requirements.txt"
_PRINT_MISSING = "import sys, importlib.util as u; print(*(n for n in sys.argv[1:] if not u.find_spec(n)))"


def own_python() -> Path:
    """Made on first use, and again when the requirements change."""
    home = user_cache_path("clinicassist", appauthor=False) / "trainer"
    python, installed = (
        home / ("Scripts" if sys.platform == "win32" else "bin") / "python",
        home / "installed",
    )
    if not installed.is_file() or installed.read_bytes() != REQUIREMENTS.read_bytes():
        print(f"Installing PyTorch and its tools in {home}. That can be several GB.", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS], check=True)
        installed.write_bytes(REQUIREMENTS.read_bytes())
    return python


def run_script(name: str, *arguments: str, python: Path | None = None, given: str = "") -> None:
    """Raises CalledProcessError or OSError. `given` goes to its standard input, and so never to a disk."""
    script = _FOLDER / f"{name}.py"
    if python:
        _check_packages(python, script)
    subprocess.run([python or own_python(), "-I", script, *arguments], input=given, text=True, check=True)


def _check_packages(python: Path, script: Path) -> None:
    imported = set()
    for node in ast.parse(script.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported.add(node.module)
    packages = sorted({name.partition(".")[0] for name in imported})
    command: list[str | Path] = [python, "-I", "-c", _PRINT_MISSING, *packages]
    if missing := subprocess.run(command, capture_output=True, text=True, check=True).stdout.split():
        raise OSError(
            f"{python} lacks {', '.join(missing)}. Install {REQUIREMENTS} there, or leave out --python."
        )
