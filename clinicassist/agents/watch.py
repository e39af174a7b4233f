"""The emergency check on every message. It runs in the web process: it waits for no worker and no language model."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from typing import Any

from django.utils import timezone

from clinicassist.agents.models import Conversation
from clinicassist.language import check_red_flags, lexicon
from clinicassist.language.alarm import Verdict, weigh
from clinicassist.language.types import Finding, Person, Quantity, Reading, RedFlag, Status, Subject, Time
from clinicassist.records.selectors import person_of

# After this long, what was said belongs to another day's illness.
MEMORY = timedelta(hours=12)
ABOUT_PATIENT, ABOUT_ANOTHER = "patient", "another"
_NEVER_FORGOTTEN = ("about", "doubts")


@dataclass
class Check:
    """What one message raises, alone or with what came shortly before, and the memory with it added."""

    watch: dict[str, Any]
    emergencies: list[RedFlag] = field(default_factory=list)
    doubts: list[RedFlag] = field(default_factory=list)


def message_check(
    conversation: Conversation, readings: Iterable[Reading], tapped: Sequence[dict[str, Any]]
) -> Check:
    fresh = timezone.now() - conversation.updated_at < MEMORY
    watch = {name: value for name, value in conversation.watch.items() if fresh or name in _NEVER_FORGOTTEN}
    check = Check(_remember(watch, Reading("")))
    told = [one.concept for one in _recall(check.watch).findings if one.status == Status.PRESENT]
    for reading in (*readings, _reported_by(tapped)):
        check.watch = _remember(check.watch, reading)
        flags = _fired(conversation, check.watch, reading)
        verdict = (
            weigh(reading, flags, told) if conversation.agent.asks_about_doubts else Verdict(tuple(flags))
        )
        check.emergencies += verdict.emergencies
        check.doubts += verdict.doubts
    check.emergencies += [RedFlag(**flag) for choice in tapped for flag in choice.get("red_flags", ())]
    check.emergencies = list({flag.id: flag for flag in check.emergencies}.values())
    return check


def doubted_words(watch: dict[str, Any]) -> set[str]:
    """The words that the person has been asked about already."""
    return {quote for doubt in watch.get("doubts", ()) for flag in doubt["flags"] for quote in flag["quotes"]}


def _reported_by(tapped: Sequence[dict[str, Any]]) -> Reading:
    findings = (
        Finding(concept, lexicon()[concept].kind, choice["label"], 0, 0, qualifiers=frozenset(qualifiers))
        for choice in tapped
        for concept, *qualifiers in (test.split(":") for test in choice.get("findings", ()))
    )
    return Reading("", tuple(findings))


def _fired(conversation: Conversation, watch: dict[str, Any], reading: Reading) -> list[RedFlag]:
    said = reading.with_overruled()
    if not (said.findings or said.quantities):
        return []
    flags: dict[str, RedFlag] = {}
    for person in _people(conversation, watch, reading):
        flags |= {flag.id: flag for flag in check_red_flags([replace(said, person=person)])}
        # From earlier messages, raise only what has been neither raised nor asked about.
        flags |= {
            flag.id: flag
            for flag in check_red_flags([_recall(watch)], person)
            if flag.id not in watch["raised"]
            and not (flag.quotes and set(flag.quotes) <= doubted_words(watch))
        }
    return list(flags.values())


def _people(conversation: Conversation, watch: dict[str, Any], reading: Reading) -> list[Person]:
    """Until it is settled whom the chat is about, both the typed age and the recorded one count."""
    typed, about = Person(**watch["person"]), watch.get("about")
    if conversation.patient is None or about == ABOUT_ANOTHER:
        return [typed]
    on_record = person_of(conversation.patient)
    recorded = replace(typed, age_years=on_record.age_years, sex=on_record.sex or typed.sex)
    settled = about == ABOUT_PATIENT and not reading.person.written_by_other
    return [recorded] if settled or typed.age_years is None else [recorded, typed]


def _remember(watch: dict[str, Any], reading: Reading) -> dict[str, Any]:
    """Keep the last word on each concept and measure, so the memory's size does not grow with the chat."""
    findings = {
        finding.concept: [
            finding.kind,
            finding.quote,
            finding.status,
            finding.time,
            sorted(finding.qualifiers),
        ]
        for finding in reading.findings
        if finding.subject == Subject.PATIENT and finding.time != Time.HYPOTHETICAL
    }
    quantities = {one.name: [one.value, one.unit, one.quote] for one in reading.quantities}
    person = {name: value for name, value in asdict(reading.person).items() if value is not None}
    return watch | {
        "raised": watch.get("raised", []),
        "findings": watch.get("findings", {}) | findings,
        "quantities": watch.get("quantities", {}) | quantities,
        "person": watch.get("person", {}) | person,
    }


def _recall(watch: dict[str, Any]) -> Reading:
    findings = tuple(
        Finding(
            concept, kind, quote, 0, 0, Status(status), Subject.PATIENT, Time(time), frozenset(qualifiers)
        )
        for concept, (kind, quote, status, time, qualifiers) in watch["findings"].items()
    )
    quantities = tuple(
        Quantity(name, value, unit, quote, 0, 0) for name, (value, unit, quote) in watch["quantities"].items()
    )
    return Reading("", findings, quantities)
