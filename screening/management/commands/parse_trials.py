import signal
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from pathlib import Path
from typing import Any, TypeVar

from clinicassist.batch import BatchCommand, Result
from clinicassist.records.importers import UnreadableFile
from screening.domain.describe import describe
from screening.domain.parsing import parsed_or_refused
from screening.domain.parsing.trials import Trial, read_trials

Done = TypeVar("Done")
_WORTH_SHARING = 30  # trials


def files_in(names: Iterable[str]) -> Iterator[Path]:
    """A folder stands for the files in it."""
    for path in map(Path, names):
        inside = (
            each for each in sorted(path.rglob("*")) if each.is_file() and not each.name.startswith(".")
        )
        yield from inside if path.is_dir() else [path]


def trials_in(names: Iterable[str]) -> Iterator[Trial]:
    """A file that cannot be read counts as one bad trial, and the other files go on."""
    for path in files_in(names):
        try:
            yield from read_trials(
                path.name, sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
            )
        except UnreadableFile as error:
            yield Trial(path.name, error=str(error))
        except OSError as error:
            yield Trial(path.name, error=f"Cannot read {path}: {error.strerror}.")


def for_each_trial(work: Callable[[Trial], Done], names: Iterable[str]) -> Iterator[Done]:
    """In order. The first are done here, so that they come at once; a long run goes on on every core."""
    trials, unparsed = trials_in(names), 0
    for trial in trials:
        yield work(trial)
        if (unparsed := unparsed + bool(trial.criteria)) == _WORTH_SHARING:
            with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
                yield from pool.imap(work, trials, chunksize=8)


def _result(given: Trial) -> Result:
    trial, parsed = parsed_or_refused(given)
    if trial.error:
        return {"id": trial.id, "error": trial.error}
    criteria = [each.as_json() | {"meaning": describe(each.rule)} for each in parsed]
    return {"id": trial.id, "title": trial.title, "criteria": criteria}


class Command(BatchCommand):
    help = "Turn trials' eligibility criteria into rules."
    columns = ("id", "title", "complete", "partial", "needs_review")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="+",
            metavar="FILE",
            help="ClinicalTrials.gov JSON or XML, JSON Lines, CSV, text or PDF",
        )

    def results(self, **options: Any) -> Iterator[Result]:
        return for_each_trial(_result, options["files"])

    def cells(self, result: Result) -> Iterable[Any]:
        counts = Counter(criterion["parsed"] for criterion in result["criteria"])
        return [result["id"], result["title"], *(counts[name] for name in self.columns[2:])]
