"""Dates that may lack a day or a month."""

import calendar
import re
from datetime import date
from typing import Any, NamedTuple

_STAMP = re.compile(r"(\d{4})(?:-?(\d\d)(?:-?(\d\d))?)?(?![/.]\d\d?[/.])")


class Period(NamedTuple):
    """The first and last day that a date could mean."""

    first: date
    last: date
    precision: str = "day"

    def as_details(self) -> dict[str, str]:
        return {"from": self.first.isoformat(), "to": self.last.isoformat()}


def period_of(year: int, month: int | None = None, day: int | None = None) -> Period | None:
    try:
        if month and day:
            return Period(date(year, month, day), date(year, month, day))
        if month:
            return Period(
                date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1]), "month"
            )
        return Period(date(year, 1, 1), date(year, 12, 31), "year")
    except ValueError:
        return None


def read_stamp(stamp: object) -> Period | None:
    """A FHIR, HL7 or DICOM date: 2024, 2024-05, 20240506 or a whole timestamp."""
    match = _STAMP.match(stamp) if isinstance(stamp, str) else None
    return period_of(int(match[1]), int(match[2] or 0), int(match[3] or 0)) if match else None


def whole_day(stamp: object) -> date | None:
    period = read_stamp(stamp)
    return period.first if period and period.precision == "day" else None


def dated(period: Period | None) -> dict[str, Any]:
    """The fields that date an entry."""
    return {"effective_on": period.first, "date_precision": period.precision} if period else {}
