"""The months, seasons and years that a question names, read alike in the chats about results and about risk."""

import calendar
import re
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

_A_YEAR = 12
_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
} | {"sept": 9}
# The first month of each and its length, north of the equator. An answer always names the dates that it used.
_SEASONS = {
    "spring": (3, 3),
    "summer": (6, 3),
    "autumn": (9, 3),
    "winter": (12, 3),
    "christmas": (12, 1),
    "xmas": (12, 1),
    "easter": (3, 2),
}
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
_SEASON = "|".join(f"(?<={word} )(?:{'|'.join(_SEASONS)})" for word in ("the", "last", "this", "since", "at"))
PERIOD = re.compile(
    rf"\b(?:(?P<month>{'|'.join(name for name in _MONTHS if name != 'may')}|(?:{_MAY})(?! (?:be|have|i)\b))(?:'?s)?"
    rf"(?: (?:of )?(?P<its_year>{_YEAR}|last year))?|(?P<year>{_YEAR})"
    rf"|(?P<season>{_SEASON}))\b"
)


@dataclass(frozen=True)
class Period:
    first: date
    months: int = 1

    def __str__(self) -> str:
        if self.months == _A_YEAR:
            return str(self.first.year)
        return " to ".join(dict.fromkeys(f"{day:%B %Y}" for day in (self.first, self.last)))

    @property
    def last(self) -> date:
        return self.first + relativedelta(months=self.months, days=-1)

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last

    @property
    def middle(self) -> date:
        return self.first + (self.last - self.first) / 2


def periods_named(text: str, today: date) -> list[Period]:
    return list(dict.fromkeys(_period(one, today) for one in PERIOD.finditer(text.lower())))


def _period(named: re.Match[str], today: date) -> Period:
    """A month or season with no year is the latest of that name, and with "last" the latest that is over."""
    if named["year"]:
        return Period(date(int(named["year"]), 1, 1), _A_YEAR)
    month, length = _SEASONS.get(named["season"]) or (_MONTHS[named["month"]], 1)
    if year := named["its_year"]:
        return Period(date(today.year - 1 if year == "last year" else int(year), month, 1))
    latest = Period(date(today.year - (month > today.month), month, 1), length)
    if latest.holds(today) and named.string[: named.start()].endswith("last "):
        return Period(latest.first - relativedelta(years=1), length)
    return latest


def day_words(day: date | None) -> str:
    return f"{day.day} {day:%B %Y}" if day else "an unknown date"
