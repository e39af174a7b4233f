from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import CommandError, CommandParser

from clinicassist.batch import BatchCommand, Result
from clinicassist.tabular import Row
from explain.risk.domain.answers import percent
from explain.risk.domain.bulk import score_rows
from explain.risk.domain.columns import COLUMN_ALIASES, EXPECTED_COLUMNS, unused_columns
from explain.risk.domain.explanation import Knowledge
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import HBA1C_UNITS, UNIT_SYSTEMS
from explain.risk.domain.model import shipped_models


class Command(BatchCommand):
    help = "Score and explain each person's diabetes risk, from CSV or JSON Lines."
    columns = ("id", "model", "risk", "interval", "main_reasons")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file")
        parser.add_argument(
            "--model", help="nagala, rich_healthcare or nhanes. By default, the one that fits each row."
        )
        parser.add_argument("--units", choices=UNIT_SYSTEMS, default="si", help="si: mmol/L, umol/L and cm.")
        parser.add_argument(
            "--hba1c-unit", choices=HBA1C_UNITS, default="%", metavar="UNIT", help="%% or mmol/mol."
        )
        parser.add_argument("--population", choices=["general", "east_asian"], default="general")

    def results(self, **options: Any) -> Iterator[Result]:
        models, name = shipped_models(), options["model"]
        if name and name not in models:
            raise CommandError(f"There is no model “{name}”. Choose from: {', '.join(models)}.")
        rows = self._people(options["file"])
        knowledge = Knowledge(models, guideline(), options["population"])
        return score_rows(
            rows, knowledge, model_name=name, units=options["units"], hba1c_unit=options["hba1c_unit"]
        )

    def _people(self, path: str) -> Iterator[Row]:
        for row in self.rows(path, expected=EXPECTED_COLUMNS, aliases=COLUMN_ALIASES):
            if row.number == 1 and (unused := unused_columns(row.values)):
                self.stderr.write(
                    f"These columns are not used: {', '.join(row.headings[key] for key in unused)}."
                )
            yield row

    def cells(self, result: Result) -> Iterable[Any]:
        if "referral" in result:
            return result["id"], result["model"], "No score", "", result["referral"]
        largest = sorted(result["contributions"].items(), key=lambda part: -abs(part[1]))[:3]
        reasons = ", ".join(f"{name} {100 * points:+.1f}" for name, points in largest)
        interval = " to ".join(map(percent, result["interval"]))
        return (
            result["id"],
            result["model"],
            f"{percent(result['risk'])} ({result['risk_level']})",
            interval,
            reasons,
        )
