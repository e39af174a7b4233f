"""When something happened, from dates and phrases such as "three weeks ago"."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from clinicassist.records.importers.dates import Period, period_of
from screening.domain.numbers import NUMBER_WORDS, TIME_UNIT, days, number

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|june?|july?|aug(?:ust)?|sep(?:t"
    r"|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_YEAR = r"(?:19[3-9]\d|20[0-4]\d)(?![\d/%]|\.\d| ?(?:mg|ml|u/|cells|cgy|mcg|iu))"
COUNT = rf"(?:\d+(?:\.\d)?|{'|'.join(NUMBER_WORDS)}|an?)"
_TIME = re.compile(
    r"(?<![\w/.])(?:(?P<iso>(?:19|20)\d\d)[-/](?P<iso_month>[01]?\d)(?:[-/](?P<iso_day>[0-3]?\d))?(?!\d)"
    r"|(?P<one>[0-3]?\d)[/.-](?P<two>[0-3]?\d)[/.-](?P<numeric_year>(?:19|20)\d\d)"
    r"|(?P<short_month>[01]?\d)/(?P<short_year>(?:19|20)\d\d)"
    rf"|(?:(?P<day_first>[0-3]?\d)(?:st|nd|rd|th)?(?: of)?[ -])?(?P<month>{_MONTH})"
    rf"(?: (?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b)?(?:,?[ -](?P<month_year>{_YEAR}))?"
    rf"|(?P<ago>{COUNT})[ -](?P<ago_unit>{TIME_UNIT}) (?:ago|earlier|previously|before|prior)"
    rf"|(?:for|x) (?:the (?:past|last) |about |over |nearly )?(?P<span>{COUNT}) ?(?P<span_unit>{TIME_UNIT})"
    rf"|(?P<history>{COUNT})[ -](?P<history_unit>{TIME_UNIT}) history"
    r"|(?P<today>today|this (?:morning|afternoon|evening|week|admission))|(?P<yesterday>yesterday|last night)"
    rf"|last (?P<last>week|month|year)|(?P<childhood>as a (?:child|teenager)|in childhood)|(?P<year>{_YEAR}))",
    re.I,
)
_STARTS = re.compile(
    r"\b(?:since|from|start\w*|beg[au]n|commenc\w+|initiat\w+|resum\w+)\b(?![^,;]*\b(?:until|to"
    r"|through|stop|complet))[^,;]{0,45}$",
    re.I,
)
_BIRTH = re.compile(r"(?:dob|born|birth)\W*(?:\w+ )?$", re.I)


class Moment(NamedTuple):
    period: Period
    start: int
    end: int
    begins: bool  # it says when something started, not when it last happened


def find_moments(text: str, written: date | None) -> Iterator[Moment]:
    for match in _TIME.finditer(text):
        if _BIRTH.search(text, max(0, match.start() - 16), match.start()):
            continue
        if period := _dated(match, written) or (written and _relative(match, written)):
            if written and period.first <= written < period.last:
                period = period._replace(last=written)
            begins = (
                match["span"]
                or match["history"]
                or _STARTS.search(text, max(0, match.start() - 60), match.start())
            )
            ranged = re.match(r" ?(?:-|–|to|until|through) ?(?!present|now|date)\w", text[match.end() :])
            yield Moment(period, match.start(), match.end(), bool(begins) and not ranged)


def _dated(match: re.Match[str], written: date | None) -> Period | None:
    if match["iso"]:
        return period_of(int(match["iso"]), int(match["iso_month"]), int(match["iso_day"] or 0))
    if match["numeric_year"]:
        year, one, two = int(match["numeric_year"]), int(match["one"]), int(match["two"])
        both = sorted(filter(None, (period_of(year, one, two), period_of(year, two, one))))
        # 03/04 is March or April: either may be meant, unless one is after the note was written.
        both = [period for period in both if not written or period.first <= written] or both
        return (
            Period(both[0].first, both[-1].last, "day" if both[0] == both[-1] else "year") if both else None
        )
    if match["short_year"]:
        return period_of(int(match["short_year"]), int(match["short_month"]))
    if match["month"]:
        month = _MONTHS.index(match["month"][:3].lower()) + 1
        day = int(match["day_first"] or match["day"] or 0)
        if match["month_year"] or not written:
            return period_of(int(match["month_year"] or 0), month, day)
        return period_of(written.year - ((month, day) > (written.month, written.day)), month, day)
    return period_of(int(match["year"])) if match["year"] else None


def _relative(match: re.Match[str], written: date) -> Period | None:
    def back(earliest: float, latest: float, precision: str = "day") -> Period:
        first, last = (written - timedelta(days=round(min(max(n, 0), 40_000))) for n in (earliest, latest))
        return Period(first, last, precision)

    for name in ("ago", "span", "history"):
        if count := match[name]:
            unit = days(1, match[f"{name}_unit"])
            length = unit * (1 if count.lower() in ("a", "an") else number(count))
            slack = unit * 0.4 if unit > 1 else 0  # people round
            return back(
                length + slack, length - slack, "day" if unit <= 7 else "month" if unit < 40 else "year"
            )
    if match["today"] or match["yesterday"]:
        return back(1, 1) if match["yesterday"] else back(0, 0)
    if match["childhood"]:
        return back(20_000, 2_000, "year")
    if (last := (match["last"] or "").lower()) == "year":
        return period_of(written.year - 1)
    return back(13, 2) if last == "week" else back(written.day + 30, written.day, "month") if last else None
