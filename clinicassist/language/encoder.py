"""The sentence encoder: all-MiniLM-L6-v2, quantised, on ONNX Runtime.

Only `fetch_encoder` uses the network. Run `python -m clinicassist.language.encoder` to call it.
"""

from __future__ import annotations

import hashlib
import logging
import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from platformdirs import user_cache_path

from clinicassist.language.networks import open_network

if TYPE_CHECKING:
    import numpy as np

logger = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the commit that the checksums are of
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
CHECKSUMS = {
    MODEL_FILE: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER_FILE: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
DIMENSIONS = 384
MAX_TOKENS = 256
MAX_CHARACTERS = 16 * MAX_TOKENS  # spares the tokenizer text that truncation would drop
MAX_DOWNLOAD_BYTES = 100_000_000


class EncoderError(RuntimeError):
    """The encoder could not be fetched."""


class Encoder:
    """Turns texts into unit vectors, whose dot product is their similarity. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer, Truncation

        model = _locate(folder, MODEL_FILE)
        self._session = open_network(model)
        tokenizer = Tokenizer.from_file(str(_locate(folder, TOKENIZER_FILE)))
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self.version = f"all-MiniLM-L6-v2-{_checksum(model)[:12]}"

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """One float32 unit row for each text, from its first 256 tokens.

        The model picks its quantisation scale from the whole batch, so a text's vector would depend on its
        neighbours. Running each alone keeps every answer reproducible, and wastes nothing on padding.
        """
        import numpy as np

        if isinstance(texts, str):
            raise TypeError("encode takes a list of texts, not one string.")
        vectors = np.empty((len(texts), DIMENSIONS), dtype=np.float32)
        for row, text in enumerate(texts):
            valid = text[:MAX_CHARACTERS].encode(errors="replace").decode()  # JSON allows lone surrogates
            ids = np.array([self._tokenizer.encode(valid).ids], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors

    def encode_cached(self, name: str, texts: Sequence[str]) -> np.ndarray:
        """`encode`, keeping each text's vector on disk. For shipped knowledge only, never patient text."""
        import numpy as np

        if not re.fullmatch(r"[\w-]+", name):
            raise ValueError("A cache name may hold only letters, digits, hyphens and underscores.")
        path = cache_folder() / "vectors" / self.version / f"{name}.npy"
        layout = np.dtype([("key", "S32"), ("vector", np.float32, DIMENSIONS)])
        try:
            stored = np.load(path)
            known = dict(zip(stored["key"].tolist(), stored["vector"], strict=True))
        except (OSError, ValueError, EOFError, IndexError):
            known = {}
        keys = [hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32].encode() for text in texts]
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            known.update(zip(missing, self.encode(list(missing.values())), strict=True))
            try:
                with _replacing(path) as file:
                    np.save(file, np.array(list(known.items()), dtype=layout))
            except OSError as error:
                logger.warning("The vector cache %s could not be written: %s", path, error.strerror)
        return np.array([known[key] for key in keys], dtype=np.float32).reshape(-1, DIMENSIONS)


def cache_folder() -> Path:
    return user_cache_path("clinicassist", appauthor=False)


def encoder_folder() -> Path:
    named = os.environ.get("CLINICASSIST_ENCODER_DIR")
    return Path(named).expanduser() if named else cache_folder() / "encoder"


_loaded: dict[Path, Encoder | None] = {}
_lock = threading.Lock()


def get_encoder() -> Encoder | None:
    """The process's shared encoder, or None while its files are missing or damaged. Never downloads."""
    folder = encoder_folder()
    with _lock:
        if folder not in _loaded and all(_locate(folder, name).is_file() for name in CHECKSUMS):
            try:
                _loaded[folder] = Encoder(folder)
            except Exception as error:  # both libraries raise bare Exception for a damaged file
                logger.warning("The encoder in %s could not be loaded: %s", folder, error)
                _loaded[folder] = None
        return _loaded.get(folder)


def fetch_encoder() -> Path:
    """Download whichever files are missing or damaged, and return their folder."""
    folder = encoder_folder()
    for name, checksum in CHECKSUMS.items():
        path = _locate(folder, name)
        if not (path.is_file() and os.access(path, os.R_OK) and _checksum(path) == checksum):
            _download(name, path)
            with _lock:
                _loaded.pop(folder, None)
    return folder


def _download(name: str, path: Path) -> None:
    import httpx

    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/{REPOSITORY}/resolve/{REVISION}/{name}"
    try:
        with _replacing(path) as file, httpx.stream("GET", url, follow_redirects=True, timeout=60) as reply:
            digest = hashlib.sha256()
            for chunk in reply.raise_for_status().iter_bytes():
                digest.update(chunk)
                file.write(chunk)
                if file.tell() > MAX_DOWNLOAD_BYTES:
                    break
            if digest.hexdigest() != CHECKSUMS[name]:
                raise ValueError("its checksum is not the expected one")
    except (httpx.HTTPError, OSError, ValueError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise EncoderError(
            f"Could not fetch {url}: {cause}. Try again, or put {' and '.join(CHECKSUMS)} from "
            f"{REPOSITORY} in a folder and name it in CLINICASSIST_ENCODER_DIR."
        ) from error


def _locate(folder: Path, name: str) -> Path:
    """A folder may be a copy of the model's repository, or hold the two files side by side."""
    return folder / name if (folder / name).is_file() else folder / Path(name).name


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Other processes see the old file or the whole new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        with draft.open("wb") as file:
            yield file
        draft.replace(path)


if __name__ == "__main__":
    try:
        print(f"The encoder is ready in {fetch_encoder()}")
    except EncoderError as failure:
        sys.exit(str(failure))
