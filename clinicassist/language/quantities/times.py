"""Ages, durations and weeks of pregnancy, which share their units and differ only in the words around."""

import calendar
import re

from clinicassist.language.quantities.numbers import Number
from clinicassist.language.types import Quantity
from clinicassist.language.vocabulary import any_relative

DAYS_IN_YEAR = 365.25
DAYS_IN_MONTH = DAYS_IN_YEAR / 12
_DAYS = {
    "second": 1 / 86400,
    "minute": 1 / 1440,
    "hour": 1 / 24,
    "day": 1,
    "week": 7,
    "fortnight": 14,
    "month": DAYS_IN_MONTH,
    "year": DAYS_IN_YEAR,
}
TIME_UNIT = r"(?:hours?|hrs?|days?|weeks?|wks?|months?|mos?|years?|yrs?)\b"
_UNIT = re.compile(
    r"(?:\+(?P<extra>[0-6])|\+|ish)?[- ]{0,2}(?:(?:full|whole|straight|more) )?(?:(?P<second>sec(?:ond)?s)"
    r"|(?P<minute>min(?:ute)?s?)|(?P<hour>hours?|hrs|hr(?![ :=]{0,2}\d)|h(?!/))|(?P<day>days?|nights|"
    r"d(?![/-]))"
    r"|(?P<week>weeks?|wks?|(?<=\d)w(?!/))|(?P<fortnight>fortnight)|(?P<month>months?|mo(?:s|nts)?|mths?)"
    r"|(?P<year>years?|yrs?|y(?![/.]o)))(?:(?<=w)(?P<days>[0-6])d?|(?=old))?(?:\b|"
    r"(?=old))(?P<half> and a half)?"
)
_OLD = re.compile(r"[- ]?(?:olds?|of age)\b")
_OLD_THING = re.compile(r" (?:cut|wound|burn|injury|bruise|scar|rash|tattoo|piercing|bite|food|leftovers?)\b")
_PREGNANT = re.compile(
    r"'?(?: (?:and )?\d days?)?[ ,]{1,2}(?:of |into (?:my|her|the) )?(?:preg|gestation|along|gone\b|ga\b)"
)
_PREGNANT_BEFORE = re.compile(
    r"(?:(?:old|woman|gravida)(?= at )|pregnant|pregnancy"
    r"|gestation(?:al age)?|\be?ga|\bg\d ?p\d+)[ ,:(]+(?:at |about |of )*$"
)
_PERSON = rf"(?:{any_relative()}|patient|pt)"
_IS = re.compile(
    rf"\b(?:(?P<self>i'?m|i am)|s?he'?s|who'?s|(?:s?he|who|{_PERSON}) is|{_PERSON}(?:'s|,| ?\()"
    r"|(?<!at )(?<!at the )(?<!since )(?<!since the )(?<!from )(?<!by )(?<!gestational )aged?(?: is| ?[:=-])?"
    r"|(?:i|s?he|'ve|'s|just) turned) ?(?:(?:only|just|nearly|almost|about|now|a) )*$"
)
_THEN = re.compile(
    r"\b(?:(?:when|since|until) (?:i|s?he) was|like i'?m|(?:died|diagnosed|passed away|passed)(?: at)?(?: aged?)?"
    r"|(?:at|since|from|by)(?: the)? age(?: of)?|born(?: at)?|delivered at) (?:about |only )?$"
)
_NOT_AN_AGE = re.compile(
    r" ?(?:post|late|overdue|into|in\b|out|sober|clean|away|from|after|ago|off|on\b|past|pp\b)"
)
_NOT_ELAPSED_BEFORE = re.compile(
    r"\b(?:every|each|per|within|next|after|q|(?:back|due|appointment|again) in) (?:about )?$"
    # How long relief lasts is not how long the illness has.
    r"|\b(?:helps?|helped|eas(?:es?|ed)|relieve[sd]?|settle[sd]|calms?|numbs?|br(?:ings?|ought) [\w ]{1,12} down)"
    r"(?: (?:it|him|her|me|them|a bit|a little))* for (?:about |only |just |maybe )?$"
)
_NOT_ELAPSED_AFTER = re.compile(
    r" ?/ ?(?:day|night|week)| (?:(?:a|per|each|every) (?:day|night|week|month)|later?\b|apart|early|away|"
    r"from now|supply|course|of sleep|sleep|before|prior to|at a time|walk|drive)|'? time"
)
_ELAPSED_BEFORE = re.compile(
    r"(?:^|[:~]|\b(?:for|about|around|over|nearly|almost|past|last|lasted|lasting|been|than|maybe|like|since|"
    r"just|only|in|mean|meant|sorry|not|roughly|with),?) ?$"
)
_ELAPSED_AFTER = re.compile(r" (?:ago|now|back|history|or (?:so|two))\b")
_YEARS_OLD = re.compile(r"[- ]?(?:y[/.]?o\.?[mf]?|(?P<months>m/o))(?![a-z])")
_SEX_LETTER = re.compile(r" ?/?[mf](?![\w/'])(?! (?:cath|foley|fever|temp|tall|away|high))")
_SEX_WORD = re.compile(r"[ ,/]{1,2}(?:male|female|man|woman)\b")
_SEX_BEFORE = re.compile(r"(?:\b(?:male|female|man|woman)[ ,/(]{1,2}|(?:^|\()[mf][ ,/]{0,2})$")
_AGE_ENDS = re.compile(
    r" ?(?:$|[,.;:!?)\n](?!\d)|- )| (?:and|but|with|so|now|today|i|i'm|i've|my|s?he|s?he's|has|have|had|"
    r"is|was|"
    r"who|no|non|on|otherwise|healthy|diabetic|pregnant|smoker|presents|last|this|btw|male|female|&)(?!\w)"
)
_FRACTION = re.compile(r"(?:\+(?P<extra>[0-6]))?/(?P<of>7|52|12|24|40)(?![\d/]|\.\d)")
_NOT_TIME_BEFORE = re.compile(
    r"\b(?:on|since|dated?|dob|lmp|until|acuity|va|vision|eye|scored?)\b[ :a-z]{0,6}$"
)
_FRACTION_CUE = re.compile(r"(?:\bfor|\bx|\bpast|\blast|\bover) ?$")
_FRACTION_CUE_AFTER = re.compile(r" (?:ago|history|hx|h/o|of)\b")

# Estimates, in days, for times that are given without a number.
_SINCE = {
    "the day before yesterday": 2, "yesterday": 1, "last night": 0.5, "overnight": 0.5, "this morning": 0.25,
    "today": 0.25, "this afternoon": 0.125, "this evening": 0.1, "tonight": 0.1, "breakfast": 0.25,
    "lunch": 0.125, "lunchtime": 0.125, "dinner": 0.1, "i woke up": 0.25, "just now": 0.005, "the weekend": 4,
    "last week": 7, "last month": 30, "last year": 365,
}  # fmt: skip
# Reading does not know today's date, so a named day stands for the middle of a week, and a named month or
# season for two months. Both are estimates; the words themselves are what the clinician sees.
_SINCE |= {f"{last}{day.lower()}": 3.5 for day in calendar.day_name for last in ("", "last ", "on ")}
_SINCE |= {month.lower(): 60 for month in calendar.month_name[1:]} | {"christmas": 60, "easter": 60}
_SINCE |= {
    f"{the}{season}": 60
    for season in ("spring", "summer", "autumn", "winter")
    for the in ("", "the ", "last ")
}
_DECADES = {"twen": 20, "thir": 30, "for": 40, "fif": 50, "six": 60, "seven": 70, "eigh": 80, "nine": 90}
_WHEN = "|".join(_SINCE)
_IN_WORDS = re.compile(
    rf"\b(?:(?:since|started|starting|began|came on|onset)(?: (?:suddenly|early|late|earlier|"
    rf"only))? (?P<since>{_WHEN})"
    r"|all (?P<all>day|night|week|month|morning)"
    r"|(?:for (?:many )?|(?<![\w] )(?=\w+ now))(?P<plural>hour|day|week|month|year)s"
    r"|(?:had|after) an? (?P<of>day|week|fortnight|month|year) of"
    r"|(?:past|the last) (?P<one>hour|day|week|fortnight|month|year)"
    rf"|in (?:my|his|her|their) (?P<part>early |mid[- ]|late )?(?:(?P<decade>[2-9]0)'?s|"
    rf"(?P<named>{'|'.join(_DECADES)})ties)"
    r")\b"
)
_PAST_DECADE = re.compile(r"\b(?:was|died|had|diagnosed|back|when|started)\b[^.,;]*$")


def days_in(amount: float, unit: str) -> float:
    """`unit` is any spelling that `TIME_UNIT` matches."""
    return amount * next(
        _DAYS[name] for name in ("hour", "day", "week", "month", "year") if name[0] == unit[0].lower()
    )


def _is_gestation(number: Number, unit: re.Match[str], days: float, someone_is: re.Match[str] | None) -> bool:
    text, end = number.folded, unit.end()
    if _PREGNANT.match(text, end) or unit["extra"] or unit["days"]:
        return True
    if _PREGNANT_BEFORE.search(number.before) and not _NOT_AN_AGE.match(text, end):
        return True
    # "I am 20 weeks" is no age. "She is 20 weeks" may be a baby's, unless a pregnancy is spoken of.
    is_spoken_of = unit["week"] and days > 90 and "pregnan" in text[max(0, end - 200) : end + 200]
    return bool(someone_is and (someone_is["self"] or is_spoken_of))


def time_span(number: Number) -> list[Quantity]:
    unit = number.followed_by(_UNIT)
    if not unit or number.is_flagged:
        return []
    name = next(name for name in _DAYS if unit[name])
    days = (number.value + 0.5 * bool(unit["half"])) * _DAYS[name] + int(unit["extra"] or unit["days"] or 0)
    text, before, end = number.folded, number.before, unit.end()
    if _THEN.search(before):
        return []
    if old := _OLD.match(text, end):
        if _OLD_THING.match(text, old.end()):
            return [number.quantity("duration", days, "days", end=old.end())]
        return _age(number, days / DAYS_IN_YEAR, old.end())
    someone_is = None if _NOT_AN_AGE.match(text, end) else _IS.search(before)
    if name in ("week", "month") and days <= 310 and _is_gestation(number, unit, days, someone_is):
        return [number.quantity("gestation", days / 7, "weeks", end=end)]
    if days >= 1 and (
        someone_is or _SEX_WORD.match(text, end) or (name == "year" and _SEX_LETTER.match(text, end))
    ):
        return _age(number, days / DAYS_IN_YEAR, end)
    if _NOT_ELAPSED_BEFORE.search(before) or _NOT_ELAPSED_AFTER.match(text, end):
        return []
    if (
        number.value == 1
        and not number.exact
        and not (_ELAPSED_BEFORE.search(before) or _ELAPSED_AFTER.match(text, end))
    ):
        return []  # "twice a day"
    return [number.quantity("duration", days, "days", end=end)]


def clinical_fraction(number: Number) -> list[Quantity]:
    """Shorthand: 2/7 is two days, 3/52 three weeks, 6/12 six months and 32/40 a gestation."""
    fraction = number.followed_by(_FRACTION)
    if not fraction or number.value > 52 or _NOT_TIME_BEFORE.search(number.before):
        return []
    end, whole = fraction.end(), fraction["of"]
    if whole == "40":
        weeks = number.value + int(fraction["extra"] or 0) / 7
        return [number.quantity("gestation", weeks, "weeks", end=end)] if weeks <= 44 else []
    cued = _FRACTION_CUE.search(number.before) or _FRACTION_CUE_AFTER.match(number.folded, end)
    if (whole == "24" and not cued) or (whole == "7" and number.value == 24):
        return []
    days = number.value * {"7": 1, "52": 7, "12": DAYS_IN_MONTH, "24": 1 / 24}[whole]
    if old := _OLD.match(number.folded, end):
        return _age(number, days / DAYS_IN_YEAR, old.end())
    return [number.quantity("duration", days, "days", end=end)]


def bare_age(number: Number) -> list[Quantity]:
    if not number.exact or number.value > 120 or _THEN.search(number.before):
        return []
    if old := number.followed_by(_YEARS_OLD):
        return _age(number, number.value / (12 if old["months"] else 1), old.end())
    introduced = _IS.search(number.before) or _SEX_BEFORE.search(number.before)
    if (sex := number.followed_by(_SEX_LETTER)) and number.value.is_integer():
        opens = not number.before.strip() or number.before.endswith("(")
        capital = number.text[sex.end() - 1].isupper()
        feverish = number.value > (99 if opens or introduced else 94)
        if not feverish and (opens or introduced or capital or sex[0] == "f"):
            return _age(number, number.value, sex.end())
    if number.followed_by(_SEX_WORD) and number.value > 9:
        return _age(number, number.value, number.end)
    if introduced and number.followed_by(_AGE_ENDS) and (2 * number.value).is_integer():
        return _age(number, number.value, number.end)
    return []


def _age(number: Number, years: float, end: int) -> list[Quantity]:
    return [number.quantity("age", years, "years", end=end)] if years <= 120 else []


def durations_in_words(text: str, folded: str) -> list[Quantity]:
    """Times and ages with no number of their own: "since yesterday", "for weeks", "in her 70s"."""
    if (answer := folded.strip(" .!\n")) in _SINCE:
        start = folded.index(answer)
        end = start + len(answer)
        return [Quantity("duration", _SINCE[answer], "days", text[start:end], start, end)]
    found = []
    for match in _IN_WORDS.finditer(folded):
        start, end = match.span()
        name, unit = "duration", "days"
        if match["since"]:
            value = _SINCE[match["since"]]
        elif match["all"]:
            value = {"morning": 0.25, "night": 0.5, "day": 0.5, "week": 7, "month": 30}[match["all"]]
        elif match["plural"] or match["one"] or match["of"]:
            value = 3 * _DAYS[match["plural"]] if match["plural"] else _DAYS[match["one"] or match["of"]]
        elif _PAST_DECADE.search(folded, max(0, start - 40), start):
            continue
        else:
            within = {"early ": 2, "late ": 8}.get(match["part"], 5)
            name, unit, value = "age", "years", int(match["decade"] or _DECADES[match["named"]]) + within
        found.append(Quantity(name, round(float(value), 4), unit, text[start:end], start, end))
    return found
