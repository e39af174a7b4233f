"""One result, as a note gives it."""

import re
from dataclasses import dataclass
from datetime import date

from clinicassist.language.quantities.dates import Period
from clinicassist.language.quantities.numbers import DIGITS

NUMBER = re.compile(rf"(?<![\w.^/]){DIGITS}")
WHICH = "It has several values here, and nothing says which is the latest."


@dataclass(slots=True)
class Result:
    """`value` is in `unit`, as it was written. With no value, it was only said to be normal."""

    measure: str
    start: int
    end: int
    value: float | None = None
    unit: str = ""
    comparator: str = ""
    in_parts: str = ""  # as in "14 st 2 lb", whose `value` is in the test's own unit
    upper: float | None = None  # of "8 to 9"
    usual: tuple[float | None, float | None] = (None, None)
    period: Period | None = None  # its own date, if it has one
    as_late_as: date | None = None  # the most recent reading of a date that is in doubt
    is_times_limit: bool = False  # in multiples of the upper limit of normal
    is_earlier: bool = False
    is_repeat: bool = False
    is_paired: bool = False  # with its number, in a list of several
    is_current: bool = False  # it is said to be today's, after an earlier value
    doubt: str = ""
