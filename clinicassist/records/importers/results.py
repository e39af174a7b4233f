"""One laboratory result as an entry, whatever format carried it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from clinicassist.language.units import Analyte, UnitError, convert, find_analyte, parse_value
from clinicassist.records.importers.codebook import LOINC, codes, meaning_of
from clinicassist.records.importers.types import Entry

_NUMBER = r"(?:\d[\d.,]*\d|\d|[.,]\d+)"
RANGE = re.compile(
    rf"(?P<low>[-−]?{_NUMBER})(?: ?[^\W\d][\w/%]*| ?%)??\s*(?:[-–—_]|to)\s*(?P<high>[-+−]?{_NUMBER})"
    rf"|(?:(?P<over>[>≥]|over|above|(?:more|greater) than)|[<≤]|up to|under|below|less than)"
    rf"\s*(?:or\s*)?(?:=|equal to)?\s*(?P<limit>[-−]?{_NUMBER})",
    re.I,
)
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?![\d.,])")
_DECIMAL = re.compile(r"[<>-]?(?:\d+([.,])\d\d?|0([.,])\d+)(?: ?- ?[\d.,]+)?")
_PER_MICROLITRE = re.compile(r"(cells)?/(ul|µl|μl|mcl|mm\^?3)", re.I)
_VALUE_WITH_MORE = re.compile(rf"((?:[<>≤≥]=?)? ?[-−]?{_NUMBER}) ?([^\d\s.,:/+-].*|/\D.*|10[\^*].*)")
_BLOOD = re.compile(r"\b(?:blood|serum|plasma)\b", re.I)


@lru_cache(maxsize=4096)
def read_range(text: str) -> tuple[str, str]:
    """The low and high limits of a reference range as written; "" where one is missing."""
    if not (match := RANGE.search(text[:200])):
        return "", ""
    if match["low"]:
        return match["low"], match["high"]
    return (match["limit"], "") if match["over"] else ("", match["limit"])


def decimal_mark_of(cells: Iterable[str]) -> str:
    """The one mark that a file's numbers show to be the decimal mark, as 11,2 does and 1,250 does not."""
    marks = {match[1] or match[2] for cell in cells if (match := _DECIMAL.fullmatch(cell))}
    return marks.pop() if len(marks) == 1 else ""


def gravest_flag(flags: Iterable[str]) -> str:
    """As an HL7 code. One that is not known, such as R for resistant, stays as it was sent."""
    sent = [meaning_of(flag, "flags") or flag.strip() for flag in flags if flag.strip()]
    return next((flag for flag in codes()["flags"] if flag in sent), sent[0]) if sent else ""


def split_value(written: str) -> tuple[str, str, str]:
    """The number, unit and flag in a cell such as "6.9 mmol/L (HH)"."""
    if not (match := _VALUE_WITH_MORE.fullmatch(written)):
        return written, "", ""
    words = match[2].split()
    flags = [word for word in words if meaning_of(word, "flags")]
    return match[1], " ".join(word for word in words if word not in flags), gravest_flag(flags)


@lru_cache(maxsize=4096)
def other_specimen(words: str) -> str:
    """The word, if any, which shows that a specimen, test or panel is not of blood."""
    found = (word for word in re.findall(r"[a-z]+", words.lower()) if word in codes()["specimen_words"])
    word = "urine" if re.match(r"U[-_ ]\w", words) else next(found, "")
    return "urine" if word in ("ur", "urinary", "urinalysis") else word


def result_entry(
    name: str,
    value: object,
    unit: str | Sequence[str] = "",
    *,
    bounds: tuple[object, object] | None = None,
    bounds_unit: str = "",
    panel: str = "",
    decimal_mark: str = "",
    **fields: Any,
) -> Entry:
    """What was sent is kept as sent. A known test also gets its analyte's id, and its value in that one's unit.

    `unit` may list several spellings. `bounds` default to those in `reported_range`. `decimal_mark` is the
    one that the file is seen to use.
    """
    entry = Entry("observation", name, **fields)
    loinc_codes = tuple(
        one["code"] for one in entry.codes if one.get("system", LOINC) == LOINC and "code" in one
    )
    names = (name, *(one["display"] for one in entry.codes if "display" in one))
    spellings = (unit,) if isinstance(unit, str) else tuple(filter(None, unit)) or ("",)
    value = unicodedata.normalize("NFKC", str(value)).strip()
    if spellings == ("",) and (parts := split_value(value))[1]:  # as in "212 10^9/L"
        known = _test(names, loinc_codes, parts[1:2], entry.specimen, panel)[0]
        if known and known.find_unit(parts[1]):
            value, spellings, entry.flag = parts[0], parts[1:2], entry.flag or parts[2]
    analyte, entry.specimen, entry.label, unit = _test(names, loinc_codes, spellings, entry.specimen, panel)
    entry.concept = analyte.id if analyte else ""
    if analyte and name and name.casefold() != entry.label.casefold():
        entry.details["test_name"] = name[:300]
    entry.value_text, entry.reported_unit = f"{value} {unit}".strip(), unit
    entry.excerpt = entry.excerpt or f"{name or entry.label}: {entry.value_text}"
    if bounds and not entry.reported_range:
        entry.reported_range = _range_text(*bounds, bounds_unit if bounds_unit != unit else "")
    try:
        number, comparator = _number(value, unit, decimal_mark)
    except UnitError as error:
        answer = meaning_of(value, "answers")
        if analyte:
            entry.status, entry.limits = "uncertain", str(error)
        elif answer == "absent" and re.match(r"(?i)(no|not|non|never)\b", name):
            entry.status, entry.limits = "uncertain", "A denial of a denial: read it in its source."
        elif answer:
            entry.status = answer
        return entry
    entry.reported_value = value
    if analyte:
        unit = codes()["units"].get(unit.lower(), unit)
        try:
            entry.value, entry.unit, entry.value_text = convert(analyte.id, number, unit), analyte.unit, ""
        except UnitError as error:
            entry.status, entry.limits = "uncertain", str(error)
            return entry
        unit = analyte.find_unit(unit) or analyte.likely_units(number)[0]
    else:
        entry.value, entry.unit = number, unit
    entry.comparator = comparator
    bounds = bounds or read_range(entry.reported_range)
    entry.reference_low, entry.reference_high = _bounds(
        entry.concept, str(bounds[0]), str(bounds[1]), bounds_unit or unit, entry.unit, decimal_mark
    )
    return entry


def _range_text(low: object, high: object, unit: str) -> str:
    ends = f"{low} to {high}" if "" not in (low, high) else f"≥{low}" if low != "" else f"≤{high}"
    return f"{ends} {unit}".strip() if (low, high) != ("", "") else ""


@lru_cache(maxsize=4096)
def _bounds(
    concept: str, low: str, high: str, unit: str, wanted_unit: str, decimal_mark: str
) -> tuple[float | None, float | None]:
    analyte = find_analyte(concept) if concept else None
    known_unit = analyte.find_unit(unit) if analyte else None
    bounds: list[float | None] = [None, None]
    for end, written in enumerate((low, high) if known_unit or unit == wanted_unit else ()):
        with suppress(UnitError):
            number = _number(written, unit, decimal_mark)[0]
            bounds[end] = analyte.units[known_unit].apply(number) if analyte and known_unit else number
    return bounds[0], bounds[1]


def _number(written: str, unit: str, decimal_mark: str) -> tuple[float, str]:
    if grouped := _GROUPED.search(written):
        # Cells per microlitre are whole numbers, so their one mark can only separate thousands.
        if _PER_MICROLITRE.fullmatch(unit) or decimal_mark not in ("", grouped[1]):
            written = written.replace(grouped[1], "")
        elif decimal_mark:
            written = written.replace(",", ".")
    return parse_value(written)


@lru_cache(maxsize=4096)
def _test(
    names: tuple[str, ...],
    loinc_codes: tuple[str, ...],
    spellings: tuple[str, ...],
    specimen: str,
    panel: str,
) -> tuple[Analyte | None, str, str, str]:
    """The analyte, if it is one that is known; then the specimen, the label and the best spelling of the unit."""
    coded = next(filter(None, (find_analyte(loinc=code) for code in loinc_codes)), None)
    analyte = coded or next(filter(None, map(analyte_named, names)), None)
    known_names = (codes()["names"].get(code, "") for code in loinc_codes)
    label = next(filter(None, (*names, *known_names, *loinc_codes)), "Unnamed test")
    if not (specimen or coded):
        by_code = next(filter(None, (meaning_of(code, "specimens") for code in loinc_codes)), "")
        by_panel = "" if _BLOOD.search(f"{panel} {label}") else other_specimen(panel)
        specimen = by_code or (other_specimen(" ".join(names)) or by_panel).capitalize()
    elsewhere = "" if _BLOOD.search(specimen) else other_specimen(specimen)
    if analyte and (
        (elsewhere and not other_specimen(" ".join(analyte.names)))
        or ("10^9/L" in analyte.units and re.search(r"(?i)%|percent|[hl]pf|/100", spellings[0] or label))
    ):
        analyte = None  # of another specimen, or a share of the cells and no count
    if analyte:
        label = analyte.label_for(" ".join((*names, *loinc_codes)))
        return analyte, specimen, label, next(filter(analyte.find_unit, spellings), spellings[0])
    return (
        None,
        specimen,
        f"{label} ({elsewhere})" if elsewhere and not other_specimen(label) else label,
        spellings[0],
    )


@lru_cache(maxsize=4096)
def analyte_named(name: str) -> Analyte | None:
    """Such as "Platelets [#/volume] in Blood", "ALT (SGPT)", "Glucose (fasting)" or "Potassium, Bld"."""
    if analyte := find_analyte(meaning_of(name, "tests") or name):
        return analyte
    if other_specimen(name) or len(name) > 200:
        return None
    plain = re.sub(r"(?i)\[[^\]]*\]| by .*", " ", name)
    plain = re.sub(r"(?i)\b(?:hs|high[- ]sensitiv\w+|cardiac)\b[- ]?(?=c?t|$|\))", "", plain)
    parts = [
        [word for word in re.findall(r"[\w%/]+", part) if word.lower() not in codes()["idle_words"]]
        for part in re.split(r"[(),]| - ", plain)
    ]
    phrases = [" ".join(words) for words in parts if words]
    for order in (phrases, phrases[::-1]):
        if analyte := find_analyte(meaning_of(" ".join(order), "tests") or " ".join(order)):
            return analyte
    words = " ".join(phrases).split()
    if 1 < len(words) <= 3 and (analyte := find_analyte(" ".join([words[-1], *words[:-1]]))):
        return analyte  # "Calcium corrected"
    each = [find_analyte(phrase) for phrase in phrases]
    return each[0] if each and all(one is each[0] for one in each) else None
