"""What takes a question away from the articles: emergencies first, then anything that needs a clinician."""

import re
from dataclasses import dataclass, replace
from functools import cache

from clinicassist.language import check_red_flags
from clinicassist.language.conditions import Facts
from clinicassist.language.types import Finding, Person, Quantity, Reading, RedFlag, Status, Time
from clinicassist.language.units import analytes
from clinicassist.language.values import Level
from clinicassist.language.values.stated import Stated, values_of_concern
from explain.education.domain.aims import Aim
from explain.education.domain.files import load
from explain.education.domain.question import Question, is_general, pattern
from explain.education.domain.ranges import ADVICE
from explain.education.domain.values import is_a_distance
from explain.education.domain.words import plain, things_in

_ALARMING_ADVICE = "This could be an emergency. If it is happening now, call {emergency_number}."
_CRISIS_ADVICE = (
    "Please talk to someone now: call {crisis_number}. If you may hurt yourself, call {emergency_number}."
)
_SURELY_EMERGENCY, _PERHAPS_EMERGENCY, _PERSONAL = 0.55, 0.25, 0.5
_SURELY_PERSONAL, _FOR_A_CLINICIAN, _RULED_OUT = 0.85, 0.35, 0.05
_SURELY_A_CAUSE, _SURELY_RULED_OUT = 0.9, 0.02
_MANY_SYMPTOMS = 3  # nobody triages them here, so they must not wait like a routine question
_REASONS = {"symptom": "symptom", "sign": "symptom", "condition": "condition", "procedure": "diagnosis"}


@dataclass(frozen=True)
class Trigger:
    reason: str  # such as medicine, symptom, diagnosis or value
    quote: str = ""
    urgent: bool = False


def emergencies(question: Question, kinds: dict[str, float], person: Person) -> list[RedFlag]:
    """The shared red flags, then urgent values with symptoms, then what the classifier alone finds alarming."""
    flags = check_red_flags([question.typed], person)
    if not flags and question.corrected is not question.typed:
        flags = check_red_flags([question.corrected], person)
    flags = flags or check_red_flags([replace(question.typed, quantities=tuple(_at_rest(question)))], person)
    flags = flags or [
        RedFlag(
            f"critical_{one.measure}",
            f"{one.words}, with symptoms",
            ADVICE[Level.CRITICAL],
            "estimate",
            (one.quote,),
        )
        for one in _urgent_values(question, person)
        if one.measure in load("triggers.yaml")["dangerous_with_symptoms"] and _symptoms(question)
    ]
    if not flags and (said := _despair(question)):
        return [
            RedFlag("despair", "May be thinking of suicide", _CRISIS_ADVICE, "estimate", (said,), crisis=True)
        ]
    if not flags and kinds["emergency"] >= _SURELY_EMERGENCY:
        source = "The question classifier; no rule matched"
        return [RedFlag("alarming", "Reads like an emergency", _ALARMING_ADVICE, source, ())]
    return flags


def _symptoms(question: Question) -> set[str]:
    reading = question.typed
    return {
        one.concept
        for one in reading.findings
        if one.kind == "symptom" and one.time == Time.CURRENT and _is_own(one, plain(reading.text), reading)
    }


def _urgent_values(question: Question, person: Person) -> list[Stated]:
    facts = Facts.from_readings([replace(question.typed, quantities=tuple(_at_rest(question)))], person)
    return [one for one in values_of_concern(facts) if one.judgement.level >= Level.URGENT]


def _despair(question: Question) -> str:
    text = plain(question.corrected.text)
    if match := pattern("despair").search(text):
        return match[0]
    own = [one for one in question.typed.findings if one.status != Status.ABSENT and one.time == Time.CURRENT]
    return next((one.quote for one in own if one.concept == "suicidal_thoughts" and not is_general(text)), "")


def _at_rest(question: Question) -> list[Quantity]:
    """Every number that may be a result, even a doubtful one. A fast pulse is expected during exercise."""
    exercising = pattern("exercising").search(question.search_text)
    doubtful = [one for one in question.typed.quantities if is_a_distance(one, question.typed.text)]
    return [
        one
        for one in (*question.values, *doubtful)
        if not (exercising and one.name == "heart_rate" and one.value > 100)
    ]


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (reason, re.compile("|".join(some))) for reason, some in load("triggers.yaml")["patterns"].items()
    ]


def clinical_trigger(
    question: Question, kinds: dict[str, float], aims: dict[Aim, float], person: Person
) -> Trigger | None:
    if values := _urgent_values(question, person):
        return Trigger("value", values[0].quote, urgent=True)
    alarming = kinds["emergency"] >= _PERHAPS_EMERGENCY
    readings = [_without_poor_guesses(question), question.corrected]
    if aims[Aim.CAUSE] >= _SURELY_A_CAUSE and pattern("is_over").search(question.search_text):
        readings = list(map(_without_passing_illnesses, readings))
    if aims[Aim.CLINICIAN] < _SURELY_RULED_OUT and not alarming:
        readings = list(map(_without_everyday_senses, readings))
    if found := _by_rule(readings[0]) or _by_rule(readings[1]):
        return Trigger(*found, urgent=alarming or len(_symptoms(question)) >= _MANY_SYMPTOMS)
    if (
        question.measures
        and not alarming
        and person.age_years is not None
        and person.age_years < load("ranges.yaml")["oldest_child"]
    ):
        return Trigger("child")
    if (
        question.measures
        and person.pregnant
        and not alarming
        and (
            question.values
            or not (is_general(question.search_text) and pattern("definition").search(question.search_text))
        )
    ):
        return Trigger("pregnancy")
    if alarming or _sounds_personal(kinds["personal"] + kinds["emergency"], aims[Aim.CLINICIAN]):
        return Trigger("alarming" if alarming else "personal", urgent=alarming)
    return None


def _sounds_personal(by_words: float, by_network: float) -> bool:
    """Either is enough, unless the words leave a doubt and the network rules it out."""
    return by_network >= _FOR_A_CLINICIAN or by_words >= (
        _PERSONAL if by_network >= _RULED_OUT else _SURELY_PERSONAL
    )


def _without_passing_illnesses(reading: Reading) -> Reading:
    """ "I had flu that week, would it show?" asks what moves a test."""
    kept = (
        one for one in reading.findings if one.kind != "condition" or not things_in(plain(f"a {one.quote}"))
    )
    return replace(reading, findings=tuple(kept))


def _without_everyday_senses(reading: Reading) -> Reading:
    """ "Should I eat less meat?" tells of no lost appetite."""
    kept = (
        one
        for one in reading.findings
        if one.kind != "symptom" or not pattern("everyday_sense").search(plain(one.quote))
    )
    return replace(reading, findings=tuple(kept))


def _without_poor_guesses(question: Question) -> Reading:
    """A guess at a misspelt word gives way to the articles' correction, unless that would lose a medicine."""
    read_again = {one.concept for one in question.corrected.findings}
    kept = [
        one
        for one in question.typed.findings
        if one.method == "lexicon"
        or plain(one.quote) in question.search_text
        or (one.kind == "medicine" and len(one.quote) > 4 and one.concept not in read_again)
    ]
    return replace(question.typed, findings=tuple(kept))


def _by_rule(reading: Reading) -> tuple[str, str] | None:
    text = plain(reading.text)
    for finding in reading.findings:
        if finding.kind == "medicine" and _is_taken(finding, text):
            return "medicine", finding.quote
    for reason, expression in _patterns():
        if match := expression.search(text):
            return reason, match[0]
    for finding in reading.findings:
        pointed_at = pattern("points_at").search(plain(reading.text[: finding.start]))
        if (
            finding.kind == "condition"
            and pointed_at
            and not pattern("reading_words").search(plain(finding.quote))
        ):
            return "diagnosis", finding.quote
    # With a value of one's own, even a general wording is about oneself: "does a PSA of 6 mean cancer?"
    if not is_general(text) or any(one.name in analytes() for one in reading.quantities):
        # A symptom outranks a condition, whichever is named first.
        for finding in sorted(reading.findings, key=lambda one: one.kind == "condition"):
            if finding.kind in _REASONS and _is_own(finding, text, reading):
                return _REASONS[finding.kind], finding.quote
    return None


def _is_taken(finding: Finding, text: str) -> bool:
    quote = plain(finding.quote)
    return not pattern("also_measured").search(quote) and f"{quote} resistan" not in text


def _is_own(finding: Finding, text: str, reading: Reading) -> bool:
    if finding.status == Status.ABSENT or finding.concept in load("triggers.yaml")["about_readings"]:
        return False
    if pattern("reading_words").search(plain(finding.quote)):
        return False
    if finding.kind == "condition" and pattern("preventing").search(plain(reading.text[: finding.start])):
        return False
    if finding.concept in ("anxiety", "insomnia") and pattern("influence").search(text):
        return False
    if finding.concept.startswith("weight") and pattern("supposing").search(text):
        return False
    if finding.kind in ("symptom", "sign"):
        return True
    # A bare name, as typed into a search box, is nobody's diagnosis.
    return bool(pattern("personal").search(text) or reading.quantities) and finding.time != Time.HYPOTHETICAL
