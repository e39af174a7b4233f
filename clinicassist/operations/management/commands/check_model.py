from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import CommandError, CommandParser

from clinicassist import registry
from clinicassist.batch import BatchCommand, Result
from clinicassist.language.model_check import tally
from clinicassist.language.model_client import cause_of, get_model_client
from clinicassist.language.model_uses import Use, can_run, switched_on


class Command(BatchCommand):
    help = "Try the connected language model on invented cases of each use, whether it is switched on or not."
    columns = ("use", "on", "right_without", "right_with", "gate_rejected", "failures", "seconds", "tokens")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--use", action="append", choices=list(Use), help="Only this use.")

    def results(self, **options: Any) -> Iterator[Result]:
        if (client := get_model_client(backs_off=False)) is None:
            raise CommandError("Set CLINICASSIST_MODEL_URL and CLINICASSIST_MODEL_NAME first.")
        if fault := client.fault():
            raise CommandError(f"A test call to the model failed: {fault}. {cause_of(fault)}")
        cases = [case for of_app in registry.model_cases for case in of_app()]
        for use in map(Use, options["use"] or Use):
            if can_run(use):
                outcomes = [case.run(client) for case in cases if case.use is use]
                yield {"use": use, "on": use in switched_on(), **tally(outcomes)}
            else:
                self.stderr.write(f"{use} is left out until you run clinicassist install_gate.")

    def cells(self, result: Result) -> Iterable[Any]:
        return (
            result["use"],
            "yes" if result["on"] else "no",
            *(f"{result[name]} of {result['cases']}" for name in ("right_without", "right_with")),
            f"{result['rejected']} of {result['offered']}",
            [f"{count} {failure}" for failure, count in result["failures"].items()],
            result["median_seconds"],
            f"{result['prompt_tokens']} in, {result['completion_tokens']} out",
        )
