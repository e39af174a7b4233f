"""Tables of results that are printed in a letter or a report, with only spaces, tabs or bars between cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from clinicassist.language.notes.addenda import Part, part_at
from clinicassist.records.importers.codebook import meaning_of
from clinicassist.records.importers.dates import WRITTEN_DATE, DateOrder, doubt_date
from clinicassist.records.importers.letterhead import ADMITTED, COLLECTED, DISCHARGED
from clinicassist.records.importers.results import (
    RANGE,
    analyte_named,
    decimal_mark_of,
    gravest_flag,
    other_specimen,
    result_entry,
)
from clinicassist.records.importers.types import Entry, Imported

_LONGEST_ROW = 200
_NUMBER = r"(?:[<>≤≥]=? ?)?[-−]?\d(?:[\d.,]*\d)?"
_RESULT_LINE = re.compile(rf"\W*([^\W\d_][^:=]{{0,60}}?)[:.\s|]*[\s|]({_NUMBER})(?=[\s|*HL]|$)(.*)")
_UNIT = re.compile(
    r"(?:[x×] ?)?(?:10[\^*eE]?\d+)?[^\s\d]*/\S+(?: ?m[2²])?|%|fl|pg|mmhg|s|secs?|kpa|ratio|kg|cm|bpm", re.I
)
_VALUE_HEADING = re.compile(
    r"\b(?:(?P<earlier>prev(?:ious)?|prior|last|earlier)|current|latest|today|new)(?: (?:result|value))?\b"
    r"|\b(?:result|value)\b",
    re.I,
)
_OF_A_SENTENCE = re.compile(r"\b(?:was|were|is|has|reported|previously|please|disregard)\b")
_CELL_BREAK = re.compile(r"[\t|]")
_MOST_COLUMNS = 6
_WHICH = "The table has several values here, and does not say which is the latest."
_SPECIMEN = re.compile(
    r"\b(?:specimen|sample)(?: type)?[ \t]*:[ \t]*([^\W\d][^\t:|\d]*?)(?=  |\t|\s\S+:|$)", re.I
)


@dataclass(frozen=True)
class _Columns:
    """What the latest row of headings says. Before there is one, a line must prove itself a result."""

    cells: list[str] = field(default_factory=list)
    days: list[str] = field(default_factory=list)
    earlier: list[bool] = field(
        default_factory=list
    )  # for each column of values, if one is headed "Previous"


class PrintedResults:
    """Reads down the text, since each row takes its date, panel and specimen from the lines above it."""

    def __init__(self, text: str, fields: dict[str, Any], dates: DateOrder, imported: Imported) -> None:
        self.text, self.fields, self.dates, self.imported = text, fields, dates, imported
        self.mark = decimal_mark_of(text.split())
        self.stay = {"admission": set(ADMITTED.findall(text)), "discharge": set(DISCHARGED.findall(text))}
        self.columns, self.specimen, self.panel = _Columns(), "", ""
        self.as_late_as: date | None = None

    def rows(self, addenda: list[Part]) -> Iterator[tuple[int, int, list[Entry]]]:
        """Where each line of results starts and ends, and what it holds."""
        part = addenda[0]
        for line in re.finditer(r"[^\n]+", self.text):
            if (here := part_at(addenda, line.end() - 1)) is not part:
                part, self.fields, self.as_late_as = here, fields_in_part(self.fields, here), here.as_late_as
            if len(line[0].strip()) <= _LONGEST_ROW and (results := self._read(line[0])) is not None:
                yield line.start(), line.end(), results

    def _read(self, written: str) -> list[Entry] | None:
        """None for a line that is no row of results."""
        line, results, in_table = written.strip(), None, bool(self.columns.cells)
        if columns := self._columns_of(written):
            self.columns = columns
        elif collected := COLLECTED.search(line):
            status = {name: self.fields[name] for name in self.fields.keys() & {"result_status"}}
            self.fields, self.as_late_as = status | self.dates.fields(collected[1], self.imported), None
        elif (parts := _row_parts(line, len(self.columns.days), in_table)) and (
            in_table or parts[2]["reported_range"]
        ):
            name, values, more = parts
            if not (more["unit"] or (in_table and (more["reported_range"] or analyte_named(name)))):
                return None
            results = self._latest(name, self._results(name, values, more), written)
        elif _is_panel_heading(line):
            self.panel, self.specimen = line, ""
        if named := _SPECIMEN.search(line):
            self.specimen = named[1].strip()
        return results

    def _columns_of(self, written: str) -> _Columns | None:
        line = written.strip()
        headings = {meaning_of(word, "headings") for word in re.findall(r"[A-Za-z]+", line)}
        if not ("test" in headings and headings & {"value", "unit"}) or re.search(r"[:.](\s|$)", line):
            return None
        days = re.findall(WRITTEN_DATE, line) or _days_of_stay(line, self.stay)
        earlier = [bool(one["earlier"]) for one in _VALUE_HEADING.finditer(line)]
        has_earlier = any(earlier) and not all(earlier) and not days
        return _Columns(_CELL_BREAK.split(written), days, earlier if has_earlier else [])

    def _results(self, name: str, values: list[str], more: dict[str, Any]) -> list[Entry]:
        moments = [self.fields | self.dates.fields(day, self.imported) for day in self.columns.days]
        flags = more.pop("flags")
        shared: dict[str, Any] = more | {
            "specimen": self.specimen,
            "panel": self.panel,
            "decimal_mark": self.mark,
        }
        return [
            result_entry(name, value, flag=flag, **shared, **moment)
            for value, flag, moment in zip(values, flags, moments or [self.fields] * len(values), strict=True)
        ]

    def _latest(self, name: str, results: list[Entry], written: str) -> list[Entry]:
        """Without a date on each column, only the headings can say which of several values counts."""
        if self.columns.days:
            return results
        earlier = _without_empty_cells(self.columns.earlier, self.columns.cells, _CELL_BREAK.split(written))
        if len(results) == len(earlier) and any(earlier):
            self.imported.skip(name, "A previous value, which has no date")
            results = [one for one, is_earlier in zip(results, earlier, strict=True) if not is_earlier]
        for one in results:
            if len(results) > 1:
                one.status, one.limits = "uncertain", _WHICH
            if self.as_late_as:
                doubt_date(one, self.as_late_as)
        return results


def fields_in_part(fields: dict[str, Any], part: Part) -> dict[str, Any]:
    if not part.start or part.day == fields.get("effective_on"):
        return fields
    return {name: fields[name] for name in fields.keys() & {"result_status"}} | {"effective_on": part.day}


def _without_empty_cells(earlier: list[bool], headings: list[str], cells: list[str]) -> list[bool]:
    """Of the columns of values, those that this row fills. Only tabs and bars show which they are."""
    if len(cells) != len(headings):
        return earlier
    filled = [
        cell.strip() for heading, cell in zip(headings, cells, strict=True) if _VALUE_HEADING.search(heading)
    ]
    return (
        [one for one, cell in zip(earlier, filled, strict=True) if cell]
        if len(filled) == len(earlier)
        else earlier
    )


def _days_of_stay(heading: str, stay: dict[str, set[str]]) -> list[str]:
    """The dates of a column for admission and one for discharge, if the text tells of one stay."""
    columns = re.findall("|".join(stay), heading.lower())
    is_clear = sorted(columns) == sorted(stay) and all(len(days) == 1 for days in stay.values())
    return [min(stay[column]) for column in columns] if is_clear else []


def _is_panel_heading(line: str) -> bool:
    if len(line.split()) > 4 or re.search(r"\d|:.", line):
        return False
    return bool(
        other_specimen(line) or line.isupper() or re.search(r"(?i)blood|serum|plasma|chemi|matology", line)
    )


def _row_parts(line: str, days: int, in_table: bool) -> tuple[str, list[str], dict[str, Any]] | None:
    counts = [days] if days else range(1, _MOST_COLUMNS + 1) if in_table else [1]
    return next(filter(None, (_result_parts(line, count) for count in counts)), None)


def _result_parts(line: str, count: int) -> tuple[str, list[str], dict[str, Any]] | None:
    """A name and `count` values, then a unit, a range and flags in any order, and nothing else."""
    if (
        not (match := _RESULT_LINE.fullmatch(line))
        or len(match[1].split()) > 6
        or _OF_A_SENTENCE.search(match[1])
    ):
        return None
    rest = re.sub(
        r"(?i)[()\[\]|]|\b(?:ref(?:erence)?|normal)(?: range| interval)?:?(?= ?[\d<>])", " ", match[3]
    )
    ranges = list(re.finditer(rf"(?<!\S)(?:{RANGE.pattern})(?!\S)", rest, re.I))
    reported_range = ranges[-1][0] if ranges else ""
    rest = rest[: ranges[-1].start()] + rest[ranges[-1].end() :] if ranges else rest
    values, flags, units = [match[2]], [list[str]()], []
    for word in re.sub(
        r"(?i)\b(critical|panic) (high|low)", r"\1-\2", re.sub(r"[x×] (?=10)", "x", rest)
    ).split():
        if meaning_of(word, "flags"):
            flags[-1].append(word)
        elif len(values) < count and (value := re.fullmatch(rf"({_NUMBER})([HL*]*)", word)):
            values.append(value[1])
            flags.append([value[2]])
        else:
            units.append(word)
    unit = " ".join(units)
    if len(values) != count or (unit and not _UNIT.fullmatch(unit)):
        return None
    return (
        match[1].strip(),
        values,
        {"unit": unit, "reported_range": reported_range, "flags": [*map(gravest_flag, flags)]},
    )
