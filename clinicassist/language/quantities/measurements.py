"""Vital signs, body size, pain scores and laboratory values."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from clinicassist.language.quantities.numbers import SPELT, Number, value_of
from clinicassist.language.types import Quantity
from clinicassist.language.units import AmbiguousUnitError, Analyte, UnitError, analytes, convert, name_key

# Words that may stand between a name and its number: "my sugar this morning was only about 3".
_LINK_WORDS = """
is was are were of at be been has have had it it's its that which and but now today tonight yesterday this
last night morning evening earlier ago for about around approx approximately roughly like only just still
already currently level levels count reading readings result value reads read says said showed shows showing
came come back as went gone going goes up down to dropped dropping fell rose risen spiked spiking peaked
reached hit got running sitting staying stays measured checked high low elevated raised max a the over above
under below more less greater than least rectal rectally oral orally resting home in s on ra room air
repeated rechecked retested taken done test again then from hovering sits stuck machine monitor meter
gadget device thing probe cuff my finger
monday tuesday wednesday thursday friday saturday sunday afternoon very dangerously critically returned reported
remains remained stable normal improved recovered declined worsened fallen increased decreased estimated calculated
documented recorded repeat recheck total serum absolute abs corrected interval by echo echocardiogram ecg ekg
"""
LINKS = frozenset(_LINK_WORDS.split())
_SYMBOL_LINKS = frozenset({"is", "was", "of"})
_TOKEN = re.compile(r"\([^()]{0,25}\)|[a-z0-9']+|[.;!?\n]")
_BRACKETED = re.compile(r"\(([^()]{1,25})\)")
_LONGEST_NAME = 5
_ONLY_A_READING = 30  # characters, as in a reply
# Of "fell from 12 to 2.5", the second number is the result.
_EARLIER_VALUE, _TO_ANOTHER = re.compile(r"from [\d.]+ to $"), re.compile(r" to \d")
# "The ferritin one" and "is HDL the one" give no value, as "ferritin was one" does.
_STATES_A_VALUE = re.compile(
    r"(?:\b(?:is|was|of|at|to|only|about|around|under|below|over|above|than)|[:=]) ?$"
)
_NAMES_A_THING = re.compile(r" (?:of|that|which|you|they|i|to|more|thing|test|result|point)\b")
_PLURAL = re.compile(r" [a-z]{3,}s\b")
_WISHED = re.compile(r"\b(?:to|should|could|must|can) (?:lose|gain|put on|shed)\b[a-z ]{0,15}$")
_OTHER_SPECIMEN = frozenset(
    {"urine", "urinary", "csf", "vitamin", "vit", "birth", "target", "goal", "ionized"}
)
COMPARATORS = {
    "<=": "<=", ">=": ">=", "≤": "<=", "≥": ">=", "<": "<", ">": ">", "over": ">", "above": ">",
    "more than": ">", "greater than": ">",
    "under": "<", "below": "<", "less than": "<", "at least": ">=", "at most": "<=",
    "exceeds": ">", "exceeding": ">", "in excess of": ">",
}  # fmt: skip
_COMPARATOR = re.compile(rf"({'|'.join(COMPARATORS)}) ?$")
_UNIT_WORD = re.compile(r" {0,12}(?:[^\s,;():\[\]/|]{1,14}|/)")
_LONGEST_UNIT = 8  # words and strokes
_SPELT_OUT = {
    r"cells? ?(?=/|per)|^ ?\*": "", r"cubic millimet\w+|cu\.? ?mm": "mm3", r"microlit\w+": "uL",
    r"\blit(?:er|re)\b": "L", "minute": "min", "milliseconds?": "ms",
}  # fmt: skip
NOT_A_RESULT = re.compile(
    r"[- ]?(?:(?:mg|mcg|ug|g|grams?|iu|units?|meq|ml|l|lpm|lit(?:re|er)s?|times|tab\w*|pills?|am|pm|y/?o|"
    r"doses?|days?|weeks?|months?|years?|del\w*|spoons?|teaspoons?|[cm]m|gy|cycles?)\b|st\b|nd\b|rd\b|th\b|[:/]\d|\+|%|"
    r"[a-zµμ]{1,5}/[a-z])"
)
_DEGREES = re.compile(r" ?(?:°|deg(?:ree)?s?\b)")
_PRESSURE = re.compile(
    rf"(?: ?/ ?| over )(?P<diastolic>\d{{2,3}}|{SPELT})(?![\d/])(?! ?(?:mg|mcg|ug))(?P<unit> ?mm ?hg)?"
)
_PRESSURE_SPACED = re.compile(r" (?P<diastolic>[3-9]\d|1[0-4]\d)(?P<unit> ?mm ?hg)?(?= ?(?:$|[,.;]| and))")
_PRESSURE_CUE = re.compile(r"\b(?:b/?p|pressure|vitals|obs|hypotensive|hypertensive)|(?:^|[,:;(.]|'m) ?$")
_PRESSURE_ALONE = re.compile(
    r"\b(?:bp|blood pressure)(?:[ :]+(?:is|was|of|at|about|around|only|to|dropped))*[ :]*$"
)
_OUT_OF_TEN = re.compile(
    r"(?: ?/ ?| (?:out of|outta|of|on a scale (?:of|from) (?:[01]|one) to) )(?:10|ten)(?![\w/]|\.\d)"
)
_PAIN_SCORE = re.compile(
    r"\b(?:pain|severity|rate it|rates it)(?:[ :=]+(?:score|level|is|was|at|of|about|an?|as|like|"
    r"around))*[ :=]+$"
)
_NOT_A_SCORE = re.compile(r"\b(?:on|since|dated?|apgars?) $")
_PHRASE_ENDS = re.compile(r" ?(?:$|[,.;!?)\n-])| (?:and|but|now|right|today|at|when)\b")
_FEET = re.compile(r" ?(?:'|ft\b\.?|foot|feet) ?(?:(?P<inches>1[01]|\d)(?!\d)(?: ?(?:\"|''|inches|in\b))?)?")
_METRIC_HEIGHT = re.compile(r" ?(?P<unit>cm|m|met(?:re|er)s)\b")
_MASS = re.compile(
    r" ?(?P<unit>kgs?|kilos?|kilograms?|lbs?|pounds?|stones?|st(?= ?\d|[,.]|$))(?![a-z/])"
    r"(?: ?(?P<rest>1[0-5]|\d)(?: ?(?:lbs?|pounds|oz|ounces)\b|(?= ?(?:$|[,.;]|and))))?"
)
_OWN_SIZE = re.compile(
    r"(?:^|[,;(]|\b(?:i'?m|am|is|s?he's|weigh\w*|wt|height|ht|and|now|to)\b[ :=]*(?:about|around|only)?) ?$"
)
_CHANGE = re.compile(
    r"\b(?:(?P<loss>lost|los[es]|losing|dropped|down|shed)|gain(?:ed)?|put on|up)(?: (?:of|about|around|"
    r"over|nearly|almost|like|maybe|by|a))* $"
)
_CHANGE_AFTER = re.compile(r" (?:of )?(?:unintentional )?weight (?:(?P<loss>loss)|gain)")
_AFTER_NUMBER = (
    ("respiratory_rate", re.compile(r" ?breaths(?: ?/ ?| (?:a|per) )min(?:ute)?")),
    ("heart_rate", re.compile(r" ?(?:bpm|beats(?: ?/ ?| (?:a|per) )min(?:ute)?)")),
    ("oxygen_saturation", re.compile(r" ?% (?:(?:on )?(?:room air|ra|air|oa)|sats?|spo2|saturation)\b")),
    (
        "temperature",
        re.compile(r" ?(?:°|deg(?:ree)?s?)? ?(?:(?P<unit>[cf]|celsius|fahrenheit)\b|fever|temp\w*)"),
    ),
    ("temperature", _DEGREES),
)
_IT_WAS = re.compile(
    r"\bit(?:'?s| (?:is|was|came back(?: at| as)?|had (?:gone|come) (?:up|down) to))(?: (?:about|now|over))? $"
)
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:pain|hurt|ache|score|appointment|time|when|dose|tablets?|urine|target|limit|should|if)\b"
)
_OF_BREATHING = re.compile(r"\b(?:my|his|her) breath(?:ing|s)(?: (?:is|was|are|were|at|about))* $")
_NOT_THE_BODY = re.compile(
    r"\b(?:outside|outdoors|weather|heat|room|water|angle|bend|flex\w*|rotat\w+|forecast)\b"
)
_OF_WEATHER = re.compile(
    r"\b(?:holidays?|vacation|abroad|sun\w*|heatwave|summer|shade|humid\w*|office|garden|air con\w*|"
    r"out there|(?:in|out|over) here)\b"
)
_OF_SOMEONE = re.compile(r"\b(?:s?he|i|baby|son|daughter)(?:'?s|'?m| is| am| was)(?: \w+){0,2} $")
_OF_COLD = re.compile(r"\b(?:cold|freezing|shiver\w*|hypotherm\w+)\b")
_OF_FEVER = re.compile(r"\b(?:hot|warm|burning up|boiling|fever\w*|temp\w*|thermometer|pyrexi\w+)\b")


def blood_pressure(number: Number, *, expected: bool = False) -> list[Quantity]:
    if not 50 <= number.value <= 300:
        return []
    pair = number.followed_by(_PRESSURE)
    if not pair and _PRESSURE_ALONE.search(number.before):
        pair = number.followed_by(_PRESSURE_SPACED)
        if not pair or int(pair["diastolic"]) >= number.value:
            return as_analyte(number, "systolic_bp")
    if not pair:
        return []
    diastolic = value_of(pair["diastolic"])
    linked = number.before.rstrip().rpartition(" ")[2] in LINKS
    linked |= expected and number.value >= 70 and 35 <= diastolic <= number.value - 15  # so not a date
    if not (
        15 <= diastolic < number.value and (pair["unit"] or linked or _PRESSURE_CUE.search(number.before))
    ):
        return []
    return [
        number.quantity("systolic_bp", number.value, "mmHg", end=pair.end()),
        number.quantity("diastolic_bp", diastolic, "mmHg", end=pair.end()),
    ]


def severity(number: Number) -> list[Quantity]:
    if number.value > 12:
        return []
    if (scale := number.followed_by(_OUT_OF_TEN)) and not _NOT_A_SCORE.search(number.before):
        return [number.quantity("severity", min(number.value, 10), "/10", end=scale.end())]
    if number.value <= 10 and number.followed_by(_PHRASE_ENDS) and _PAIN_SCORE.search(number.before):
        return [number.quantity("severity", number.value, "/10")]
    return []


def body_size(number: Number) -> list[Quantity]:
    if mass := number.followed_by(_MASS):
        return _weight(number, mass)
    if feet := number.followed_by(_FEET):
        centimetres, end = (12 * number.value + int(feet["inches"] or 0)) * 2.54, feet.end()
        evident = bool(feet["inches"])
    elif metric := number.followed_by(_METRIC_HEIGHT):
        centimetres, end, evident = number.value * (1 if metric["unit"] == "cm" else 100), metric.end(), False
    else:
        return []
    evident = evident or number.folded.startswith(" tall", end) or bool(_OWN_SIZE.search(number.before))
    return (
        [number.quantity("height", centimetres, "cm", end=end)]
        if evident and 90 <= centimetres <= 230
        else []
    )


def _weight(number: Number, mass: re.Match[str]) -> list[Quantity]:
    weight = analytes()["weight"]
    unit = weight.find_unit(mass["unit"]) or "kg"
    parts = {"st": 14, "lb": 16}.get(unit)
    kilograms = weight.units[unit].apply(number.value + (int(mass["rest"] or 0) / parts if parts else 0))
    end = mass.end() if parts else mass.end("unit")
    if _WISHED.search(number.before):
        return []
    if change := _CHANGE.search(number.before) or _CHANGE_AFTER.match(number.folded, end):
        return [number.quantity("weight_change", -kilograms if change["loss"] else kilograms, "kg", end=end)]
    if weight.is_plausible(kilograms) and _OWN_SIZE.search(number.before):
        return [number.quantity("weight", kilograms, "kg", end=end)]
    return []


@cache
def _vocabulary() -> tuple[dict[str, Analyte], dict[str, Analyte], frozenset[str]]:
    """Analytes by name and by symbol, and the last word of every name."""
    every = analytes().values()
    names = {name_key(name): analyte for analyte in every for name in analyte.names}
    symbols = {symbol: analyte for analyte in every for symbol in analyte.symbols}
    last_words = {name_key(re.split(r"[ -]", name)[-1]) for analyte in every for name in analyte.names}
    return names, symbols, frozenset(last_words | names.keys())


def _counts_things(number: Number) -> bool:
    """As in "the ferritin one", or "eGFR down, is that two problems"."""
    written = number.folded[number.start : number.end]
    if written == "one":
        return bool(number.followed_by(_NAMES_A_THING) or not _STATES_A_VALUE.search(number.before))
    return (
        written.isalpha() and bool(number.followed_by(_PLURAL)) and not _STATES_A_VALUE.search(number.before)
    )


def labelled(number: Number) -> list[Quantity]:
    """A number that follows its name, with only linking words between."""
    if not number.exact or (number.before.endswith("from ") and number.followed_by(_TO_ANOTHER)):
        return []
    if _counts_things(number):
        return []
    names, symbols, last_words = _vocabulary()
    before = _EARLIER_VALUE.sub(lambda earlier: " " * len(earlier[0]), number.before)
    tokens = [token for token in _TOKEN.finditer(before) if token[0][0] != "("]
    words = [token[0].removesuffix("'s") for token in tokens]
    for last in reversed(range(len(words))):
        written = number.written_before[tokens[last].start() : tokens[last].end()]
        first, analyte = last, None
        if name_key(words[last]) in last_words:
            for first in range(max(0, last + 1 - _LONGEST_NAME), last + 1):
                if words[first][0].isalnum() and (
                    analyte := names.get(name_key("".join(words[first : last + 1])))
                ):
                    break
        if not analyte and _SYMBOL_LINKS.issuperset(words[last + 1 :]):
            analyte = symbols.get(written)
        if analyte:
            if first and words[first - 1] in _OTHER_SPECIMEN:
                return []
            start = number.start - len(number.before) + tokens[first].start()
            if number.folded[start : number.start] != number.before[tokens[first].start() :]:
                start = number.start  # a duration lies between, and spans must not overlap
            # A table or a form gives the unit beside the name: "Glucose (mg/dL): 35".
            bracketed = _BRACKETED.search(before, tokens[last].end())
            beside_name = _unit_spelt(analyte.id, bracketed[1].strip()) if bracketed else None
            needs_unit = written in analyte.not_when_written
            return as_analyte(
                number, analyte.id, start=start, needs_unit=needs_unit, usual_unit=beside_name or ""
            )
        if words[last] not in LINKS:
            break
    return []


def referred_to(number: Number) -> list[Quantity]:
    """ "My potassium test: they said it was 6.8", where only one test was named since the last number."""
    if not (number.exact and (link := _IT_WAS.search(number.before))):
        return []
    since = re.split(r"\d", number.before[: link.start()])[-1]
    names = _vocabulary()[0]
    named = {
        names[key].id for word in _TOKEN.findall(since) if len(key := name_key(word)) > 2 and key in names
    }
    if len(named) != 1 or _OF_SOMETHING_ELSE.search(since):
        return []
    return as_analyte(number, named.pop())


def as_analyte(
    number: Number,
    analyte_id: str,
    *,
    start: int | None = None,
    needs_unit: bool = False,
    usual_unit: str = "",
) -> list[Quantity]:
    """`usual_unit` counts where the number has none of its own."""
    analyte = analytes()[analyte_id]
    own_unit, end = unit_at(number.folded, number.end, analyte_id)
    written_unit = own_unit or usual_unit
    unit = written_unit or None
    is_flagged = number.is_flagged and analyte_id != "oxygen_saturation"
    if (needs_unit and not unit) or (not own_unit and number.followed_by(NOT_A_RESULT) and not is_flagged):
        return []
    bound = _COMPARATOR.search(number.before[-14:])
    comparator = COMPARATORS[bound[1]] if bound else ""
    try:
        name, value, unit = analyte.id, convert(analyte.id, number.value, unit), analyte.unit
    except AmbiguousUnitError:
        if analyte.id == "temperature":
            return []  # "fever, 38 F" gives an age
        name, value, unit = f"{analyte.id}_unit_unclear", number.value, ""
    except UnitError:
        return []
    found = number.quantity(name, value, unit, start=start, end=end, comparator=comparator)
    return [replace(found, written=(number.folded[number.start : number.end], written_unit))]


def unit_at(text: str, position: int, analyte_id: str) -> tuple[str, int]:
    """The longest run of words here that spells one of the analyte's units, and where it ends."""
    found, reached = ("", position), position
    for _ in range(_LONGEST_UNIT):
        if not (word := _UNIT_WORD.match(text, reached)):
            break
        reached = word.end()
        written = text[position:reached].rstrip(".!?-")
        if unit := _unit_spelt(analyte_id, written.strip().lower()):
            found = unit, position + len(written)
    return found


@lru_cache(maxsize=4096)
def _unit_spelt(analyte_id: str, written: str) -> str | None:
    analyte, short = analytes()[analyte_id], written
    for words, symbol in _SPELT_OUT.items():
        short = re.sub(words, symbol, short)
    return None if short in ("1", "in", "") else analyte.find_unit(written) or analyte.find_unit(short)


def known_by_unit(number: Number) -> list[Quantity]:
    """A vital sign with no name before it: "39.2C", "130 bpm", "88% on room air"."""
    for analyte_id, pattern in _AFTER_NUMBER:
        if not (match := number.followed_by(pattern)):
            continue
        if analyte_id == "heart_rate" and _OF_BREATHING.search(
            number.folded, max(0, number.start - 40), number.start
        ):
            analyte_id = "respiratory_rate"
        if analyte_id == "temperature" and not _is_of_the_body(number, match.end()):
            return []
        try:
            value = convert(analyte_id, number.value, match.groupdict().get("unit"))
        except UnitError:
            return []
        return [number.quantity(analyte_id, value, analytes()[analyte_id].unit, end=match.end())]
    return []


def _is_of_the_body(number: Number, end: int) -> bool:
    """Weather comes in whole degrees, and a whole number below a fever is a reading only amid talk of one."""
    value, text = number.value, number.folded
    if _NOT_THE_BODY.search(text[max(0, number.start - 20) : end + 12]):
        return False
    around = text[max(0, number.start - 120) : end + 60]
    if not (value % 1 or _OF_FEVER.search(around) or _OF_SOMEONE.search(number.before)):
        is_fever = 38 <= value <= 43 or value >= 100
        if _OF_WEATHER.search(around) or not (
            is_fever or _OF_COLD.search(around) or len(text) < _ONLY_A_READING
        ):
            return False
    return 34 <= value <= 43 or 94 <= value <= 109


def bare_temperature(number: Number) -> list[Quantity]:
    """A number that can only be a temperature, after talk of fever: "hot since last night, 38.4"."""
    in_range = (35 <= number.value <= 43 and number.value % 1) or 99 <= number.value <= 107
    spoken_of = _OF_FEVER.search(number.folded, max(0, number.start - 120), number.start)
    alone = number.followed_by(_PHRASE_ENDS) or number.value % 1
    if not (in_range and spoken_of and alone) or _NOT_THE_BODY.search(number.before):
        return []
    return as_analyte(number, "temperature")
