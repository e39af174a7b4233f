"""The months and years that a question names, read alike in the chats about results and about risk."""

import calendar
import re
from dataclasses import dataclass
from datetime import date

_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
} | {"sept": 9}
# "May" is a month only after a word that leads up to a time, and 2000 is a year only without a unit.
_LEADS_UP = (
    "in",
    "since",
    "from",
    "last",
    "its",
    "the",
    "her",
    "his",
    "my",
    "of",
    "and",
    "to",
    "about",
    "than",
)
_MAY = "|".join(f"(?<={word} )may" for word in _LEADS_UP) + r"|may(?= 20\d\d)"
_YEAR = r"(?:19|20)\d\d(?! ?(?:steps|k?cal|[a-z]+/))"
PERIOD = re.compile(
    rf"\b(?:(?P<month>{'|'.join(name for name in _MONTHS if name != 'may')}|(?:{_MAY})(?! (?:be|have|i)\b))(?:'?s)?"
    rf"(?: (?:of )?(?P<its_year>{_YEAR}|last year))?|(?P<year>{_YEAR}))\b"
)


@dataclass(frozen=True)
class Period:
    year: int
    month: int | None = None

    def __str__(self) -> str:
        return f"{calendar.month_name[self.month]} {self.year}" if self.month else str(self.year)

    def holds(self, day: date | None) -> bool:
        return day is not None and day.year == self.year and self.month in (None, day.month)

    @property
    def middle(self) -> date:
        return date(self.year, self.month, 15) if self.month else date(self.year, 7, 1)


def periods_named(text: str, today: date) -> list[Period]:
    """A month with no year is the last one of that name."""
    found = []
    for one in PERIOD.finditer(text.lower()):
        month, year = _MONTHS.get(one["month"]), one["its_year"] or one["year"]
        if year:
            found.append(Period(today.year - 1 if year == "last year" else int(year), month))
        elif month:
            is_last = month == today.month and one.string[: one.start()].endswith("last ")
            found.append(Period(today.year - (month > today.month or is_last), month))
    return list(dict.fromkeys(found))


def day_words(day: date | None) -> str:
    return f"{day.day} {day:%B %Y}" if day else "an unknown date"
