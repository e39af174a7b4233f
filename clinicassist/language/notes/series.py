"""The numbers that the trained second opinion takes for values, each with the test that it belongs to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from clinicassist.language.notes.standing import Chances, Standing
from clinicassist.language.notes.statements import Statement
from clinicassist.language.quantities import find_quantities
from clinicassist.language.quantities.numbers import DIGITS, value_of
from clinicassist.language.units import analytes

_NUMBER = re.compile(rf"(?<![\w.^/])(?<!\d[-–]){DIGITS}(?![\d.]*[-–/:]\d)")
_JOINED = re.compile(r"[^\d,;.]{0,8} and ")  # "98 umol/L and 4.4"
_IS_A_VALUE = 0.5
SENTENCES_BACK = 2  # how far a number may stand from its test's name


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    start: int
    end: int
    number: float
    chances: Chances
    measure: str
    is_named_here: bool  # its test is named in its own statement


def values_in(statement: Statement) -> list[Value]:
    if not (statement.standings and _NUMBER.search(statement.without_dates)):
        return []
    tests = _tests_in(statement)
    carried = [] if tests else _tests_before(statement)
    if not (tests or carried):
        return []
    numbers = {
        number: chances
        for number in _NUMBER.finditer(statement.without_dates)
        if (chances := statement.standing_at(number.start()))[Standing.NOTHING] < _IS_A_VALUE
    }
    values = []
    for run in _runs(list(numbers), statement.text):
        named = [measure for start, measure in tests if start < run[0].start()]
        owners = _owners(len(run), named or carried or [measure for _start, measure in tests[:1]])
        values += [
            Value(*number.span(), value_of(number[0]), numbers[number], measure, bool(tests))
            for number, measure in zip(run, owners, strict=True)
        ]
    return values


def _tests_in(statement: Statement) -> list[tuple[int, str]]:
    """Where each is named. A vital sign such as "pulse 80" is known only by its number."""
    named = {(name.start, name.id) for name in statement.named("measure")}
    for quantity in find_quantities(statement.without_dates):
        named.add((quantity.start, quantity.name.removesuffix("_unit_unclear")))
    return sorted(one for one in named if one[1] in analytes())


def _tests_before(statement: Statement) -> list[str]:
    for earlier in statement.earlier(SENTENCES_BACK):
        if tests := _tests_in(earlier):
            return [measure for _start, measure in tests]
    return []


def _runs(numbers: Sequence[re.Match[str]], text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for number in numbers:
        if run and not _JOINED.fullmatch(text, run[-1].end(), number.start()):
            yield run
            run = []
        run.append(number)
    yield from filter(None, [run])


def _owners(count: int, named: Sequence[str]) -> list[str]:
    """ "Creatinine and potassium are now 98 and 4.4" gives each its own. Otherwise the last name has them all."""
    distinct = [measure for measure, _same in groupby(named)]
    return distinct[-count:] if len(distinct) >= count else distinct[-1:] * count
