"""Fits every shipped model, and writes each over its copy in the package."""

import argparse
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

from clinicassist.language.tagger.model import SHIPPED
from training import education, risk, risk_questions, simulator_questions, trial_suggestions
from training.reader.recipe import Recipe

MODELS = (
    "reader",
    "standing",
    "education",
    "education_aims",
    "risk",
    "risk_questions",
    "simulator_questions",
    "trial_suggestions",
    "trial_entailment",
)


@contextmanager
def _needing_the_extra(parser: argparse.ArgumentParser) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        parser.error(f"Fitting a network needs {error.name}: pip install -e '.[training]'")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("public", type=Path, help="the folder of public data")
    parser.add_argument("--only", choices=MODELS)
    parser.add_argument("--to", type=Path, default=SHIPPED, help="another folder for the reader")
    for field in fields(Recipe):
        parser.add_argument(
            f"--{field.name.replace('_', '-')}", type=type(field.default), default=field.default
        )
    options = parser.parse_args()
    if not options.public.is_dir():
        parser.error(f"{options.public} is not a folder.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    chosen = [options.only] if options.only else MODELS
    if "reader" in chosen:
        with _needing_the_extra(parser):
            from training.reader.train import train
        recipe = Recipe(**{field.name: getattr(options, field.name) for field in fields(Recipe)})
        train(recipe, options.public, options.to)
    if "standing" in chosen:
        with _needing_the_extra(parser):
            from training import standing
        standing.fit(options.public)
    if "education" in chosen:
        education.fit(options.public / "education")
    if "education_aims" in chosen:
        with _needing_the_extra(parser):
            from training import education_aims
        education_aims.fit(options.public / "education")
    if "risk" in chosen:
        risk.fit(options.public / "risk")
    if "risk_questions" in chosen:
        risk_questions.fit()
    if "simulator_questions" in chosen:
        simulator_questions.fit(options.public / "simulator")
    if "trial_suggestions" in chosen:
        trial_suggestions.fit(options.public / "screening")
    if "trial_entailment" in chosen:
        with _needing_the_extra(parser):
            from training.trials import entailment
        entailment.fit(options.public / "screening")


if __name__ == "__main__":
    main()
