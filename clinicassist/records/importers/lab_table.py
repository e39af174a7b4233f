"""Laboratory results as CSV: a row for each result, or a row for each date with a column for each test."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from clinicassist.language.units import analytes, find_analyte
from clinicassist.records.importers.results import read_range, result_entry
from clinicassist.records.importers.types import Entry, Identity, Imported, UnreadableFile
from clinicassist.tabular import Row, TableError, parse_date, read_rows

_COLUMNS = {
    "test": "test name|analyte|component|observation|description|lab|lab test|parameter|investigation|assay",
    "value": "result|result value|numeric value|observation value",
    "unit": "units|uom|result unit|result units",
    "date": "collected|collection date|collected on|collected at|date collected|result date|sample date"
    "|specimen date|effective date|test date|datetime|date time|observed",
    "range": "reference range|ref range|normal range|reference|reference interval",
    "low": "reference low|ref low|lower limit|lln|normal low|range low",
    "high": "reference high|ref high|upper limit|uln|normal high|range high",
    "loinc": "code|loinc code|test code",
    "status": "result status",
    "record_number": "mrn|patient id|patient|subject|hospital number",
    "patient_name": "full name",
    "birth_date": "dob|date of birth",
    "sex": "gender",
}
_ALIASES = {alias: column for column, aliases in _COLUMNS.items() for alias in aliases.split("|")}
_SUMMARY_ROWS = ("total", "sum", "average", "mean")
_VOID = re.compile(r"cancel|error|delet|pending|wrong|reject", re.I)


def read_lab_table(text: str) -> Imported:
    try:
        rows = list(
            read_rows(io.StringIO(text, newline=""), expected=("test", "value", "date"), aliases=_ALIASES)
        )
    except TableError as error:
        raise UnreadableFile(str(error)) from error
    imported, lines = Imported("csv"), text.splitlines()
    day_first = _date_order(rows)
    for row in rows:
        cells = {name: "" if value is None else str(value) for name, value in row.values.items()}
        try:
            if row.error:
                raise ValueError(row.error)
            _read_row(cells, lines[row.line - 1].strip() if row.line else "", day_first, imported)
        except ValueError as error:
            imported.skipped[f"Row {row.number}: {error}"] += 1
    if not imported.entries:
        reason = next(iter(imported.skipped), "It needs the columns test, value, unit and date.")
        raise UnreadableFile(f"No result could be read. {reason}")
    return imported


def _date_order(rows: list[Row]) -> bool | None:
    """One date such as 25/03/2025 settles the order of day and month for the whole file."""
    cells = [str(row.values.get(column, "")) for row in rows for column in ("date", "birth_date")]
    parts = [match for cell in cells if (match := re.match(r"(\d\d?)[./-](\d\d?)[./-]\d{4}", cell))]
    orders = {int(match[1]) > 12 for match in parts if max(int(match[1]), int(match[2])) > 12}
    return orders.pop() if len(orders) == 1 else None


def _read_row(cells: dict[str, str], line: str, day_first: bool | None, imported: Imported) -> None:
    born: date | None = None
    with suppress(ValueError):
        born = parse_date(cells.get("birth_date", ""), day_first=day_first)
    number = cells.get("record_number", "")
    identity = Identity(
        family_name=cells.get("patient_name", ""),
        birth_date=born,
        sex={"f": "female", "m": "male"}.get(cells.get("sex", "")[:1].lower(), ""),
        identifiers=(number,) if number else (),
    )
    if identity != Identity() and identity not in imported.identities[-1:]:
        imported.identities.append(identity)
        imported.subjects.update(identity.identifiers)
    if _VOID.search(status := cells.get("status", "")):
        raise ValueError(f'its status is "{status[:30]}".')
    day = parse_date(cells["date"], day_first=day_first) if cells.get("date") else None
    for entry in _entries(
        cells, effective_on=day, preliminary=status.lower() in ("p", "prelim", "preliminary")
    ):
        entry.excerpt = line or entry.excerpt
        imported.add(entry)


def _entries(cells: dict[str, str], **fields: Any) -> Iterator[Entry]:
    if "value" in cells:
        test = cells.get("test") or cells.get("name", "")
        if not cells["value"] or not (test or cells.get("loinc")):
            raise ValueError("it has no test or no value.")
        if test.lower() in _SUMMARY_ROWS:
            raise ValueError("it sums up other rows.")
        limits = (cells.get("low", ""), cells.get("high", ""))
        yield result_entry(
            test,
            cells["value"],
            cells.get("unit", ""),
            loinc=cells.get("loinc", ""),
            limits=limits if any(limits) else read_range(cells.get("range", "")),
            **fields,
        )
        return
    for column, value in cells.items():
        if value and column not in _COLUMNS:
            name, unit = _test_and_unit(column)
            yield result_entry(name, value, unit, **fields)


def _test_and_unit(column: str) -> tuple[str, str]:
    """A heading such as "Hemoglobin (g/dL)" arrives as hemoglobin_g_dl."""
    words = column.split("_")
    for length in range(len(words), 0, -1):
        if analyte := find_analyte(" ".join(words[:length])):
            rest = "".join(words[length:]).removeprefix("x").replace("μ", "u").replace("µ", "u")
            units = {re.sub(r"\W", "", unit.lower()): unit for unit in analytes()[analyte.id].units}
            return analyte.label, units.get(rest, "/".join(words[length:]))
    return " ".join(words), ""
