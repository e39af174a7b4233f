from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from django.core.management.base import CommandError

from clinicassist.batch import BatchCommand, Result
from clinicassist.records.importers import Imported, read_file
from clinicassist.records.importers.bulk import split_by_patient
from clinicassist.tabular import parse_date
from screening.domain.assessing import Assessor
from screening.domain.cases import chart_from_files, read_patient_file
from screening.domain.parsing import parsed_or_refused
from screening.domain.screen import FAILS, judge, summarise, verdict_json
from screening.management.commands.parse_trials import files_in, for_each_trial


class Command(BatchCommand):
    help = "Pre-screen one patient's files against trials. Nothing is stored."
    columns = ("id", "outcome", "fails", "needs")

    def add_arguments(self, parser: ArgumentParser) -> None:
        many: dict[str, Any] = {"nargs": "+", "action": "extend", "required": True, "metavar": "FILE"}
        parser.add_argument("--trials", help="as for parse_trials, or its output", **many)
        parser.add_argument(
            "--patient", help="FHIR, HL7 v2, C-CDA, laboratory CSV, DICOM, text or PDF", **many
        )
        parser.add_argument(
            "--as-of", metavar="DATE", help="the day that time limits count back from (default: today)"
        )
        parser.add_argument(
            "--patient-id", metavar="ID", help="whom to take from a FHIR bulk export of several patients"
        )

    def results(self, **options: Any) -> Iterator[Result]:
        try:
            as_of = parse_date(options["as_of"]) if options["as_of"] else date.today()
            files = list(self._patient_files(options["patient"], options["patient_id"]))
            chart, deceased = chart_from_files(files, as_of)
        except ValueError as error:
            raise CommandError(str(error)) from error
        assessor = Assessor(chart)
        for trial, parsed in for_each_trial(parsed_or_refused, options["trials"]):
            if trial.error:
                yield {"id": trial.id, "error": trial.error}
                continue
            verdicts = judge(parsed, assessor)
            found = summarise(parsed, verdicts, deceased=deceased)
            criteria = [
                {"text": criterion.text, "kind": criterion.kind, "parsed": criterion.parsed, "effect": effect}
                | verdict_json(verdict)
                for criterion, verdict, effect in zip(parsed, verdicts, found.effects, strict=True)
            ]
            result = {"id": trial.id, "outcome": found.outcome, "criteria": criteria, "needs": found.needs}
            yield result | ({"reason": "The patient has died."} if deceased else {})

    def _patient_files(self, names: list[str], patient_id: str | None) -> Iterator[tuple[str, Imported]]:
        found = False
        for path in files_in(names):
            if patient_id and path.suffix == ".ndjson":
                if not (own := split_by_patient(path.read_bytes()).get(patient_id)):
                    continue
                imported = read_file(path.name, own)
            else:
                imported = read_patient_file(path)
            for reason, count in imported.skipped.items():
                if "not a kind" not in reason and "of its own" not in reason:
                    self.stderr.write(f"{path.name}: skipped {count}: {reason}", style_func=str)
            found = True
            yield path.name, imported
        if not found:
            raise ValueError("No record of this patient was found in those files.")

    def cells(self, result: Result) -> Iterable[Any]:
        fails = [criterion["text"][:90] for criterion in result["criteria"] if criterion["effect"] == FAILS]
        return [
            result["id"],
            result["outcome"],
            result.get("reason") or fails[:3],
            [] if fails else result["needs"][:4],
        ]
