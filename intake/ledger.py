"""Between the interview and the evidence ledger: what is on record, and what the patient has confirmed."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from clinicassist.accounts.models import User
from clinicassist.agents.models import Conversation, Message
from clinicassist.language.types import Status, Time
from clinicassist.language.units import analytes
from clinicassist.records.ledger import evidence_add, sha256_of
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.selectors import current_evidence, evidence_visible_to
from clinicassist.triage import Fact
from clinicassist.triage.picture import MEASURE, RECORD, STATEMENT, Standing
from intake.domain import history, unread
from intake.domain.model_marks import is_models
from intake.domain.state import Interview, RecordEntry, Setting

# By key. None withdraws an earlier intake's entry.
Reported = dict[str, dict[str, Any] | None]

_BY_MODEL = "A language model read it from their words."
_LIMITS = "As the patient or their carer reported it; not checked by a clinician."
# A carer's answers have keys of their own, so they never replace the patient's.
_PATIENTS, _CARERS = "history:", "carer_history:"
STANDING_HISTORY = Q(key__startswith=_PATIENTS) | Q(key__startswith=_CARERS)
_STRUCK = "No longer right: "
_MOST_ON_RECORD = 200
_KINDS = {
    "condition": Evidence.Kind.CONDITION,
    "state": Evidence.Kind.SOCIAL,
    "medicine": Evidence.Kind.MEDICINE,
}


def on_record(user: User, patient: Patient, *, by_carer: bool) -> tuple[RecordEntry, ...]:
    """The standing history that this user may see, for them to confirm."""
    return _standing_history(evidence_visible_to(user, patient), by_carer=by_carer)


def unseen_history(conversation: Conversation, until: datetime) -> list[RecordEntry]:
    """The standing history that whoever typed could not see, and so could not confirm."""
    assert conversation.patient
    visible = evidence_visible_to(conversation.owner, conversation.patient)
    unseen = (
        current_evidence(conversation.patient)
        .filter(recorded_at__lte=until)
        .exclude(Q(pk__in=visible.values("pk")) | Q(message_id__in=conversation.messages.values("pk")))
    )
    return [entry for entry in _standing_history(unseen, by_carer=False) if not entry.is_denial]


def _standing_history(evidence: QuerySet[Evidence], *, by_carer: bool) -> tuple[RecordEntry, ...]:
    topic_by_kind = {topic.ledger: name for name, topic in history.topics().items() if not topic.answers}
    from_others = Q(kind__in=topic_by_kind, status=Evidence.Status.PRESENT) & ~Q(
        origin=Evidence.Origin.PATIENT_REPORTED
    )
    ended = (Q(kind=Evidence.Kind.MEDICINE, is_past=True) & ~STANDING_HISTORY) | Q(
        value_text__startswith=_STRUCK
    )
    entries = list(evidence.filter(STANDING_HISTORY | from_others).exclude(ended)[:_MOST_ON_RECORD])
    # An answer that is stored whole stands for the concepts that were read from it.
    whole = {(entry.message_id, entry.kind): entry for entry in entries if entry.key.count(":") == 1}
    lines: dict[tuple[str, str], list[Evidence]] = defaultdict(list)
    for entry in entries:
        is_reported = entry.key.startswith((_PATIENTS, _CARERS))
        topic = entry.key.split(":")[1] if is_reported else topic_by_kind[entry.kind]
        shown = whole.get((entry.message_id, entry.kind), entry) if is_reported else entry
        lines[topic, _wording(shown) if is_reported else shown.label].append(entry)
    theirs = (_CARERS,) if by_carer else (_PATIENTS, _CARERS)
    return tuple(
        RecordEntry(
            topic=topic,
            text=text,
            ids=tuple(str(entry.pk) for entry in behind),
            keys=tuple(entry.key for entry in behind if entry.key.startswith(theirs)),
            concepts=tuple(
                entry.concept for entry in behind if entry.concept and entry.status != Status.ABSENT
            ),
            is_past=all(entry.is_past for entry in behind),
            is_denial=all(entry.status == Status.ABSENT for entry in behind),
        )
        for (topic, text), behind in lines.items()
    )


def _wording(entry: Evidence) -> str:
    """The patient's words, where they name what the entry is."""
    names_it = not entry.concept or entry.excerpt.lower() in entry.value_text.lower()
    return (names_it and entry.value_text) or entry.label


def reported(interview: Interview, setting: Setting, conversation_id: object) -> Reported:
    """The ledger entries that the interview amounts to. History is keyed by patient, and the rest by chat."""
    if not interview.is_about_patient:
        return {}
    prefix = _CARERS if setting.typist == "carer" else _PATIENTS
    entries: Reported = dict(_changes_to_record(interview, setting, prefix))
    told = {
        fact.key: name
        for name in history.topics()
        for facts in history.told(interview, name).values()
        for fact in facts
    }
    for fact in interview.facts.values():
        if fact.standing is not Standing.CONFIRMED or fact.message_id == RECORD:
            continue
        if unread.is_only_unticked(interview, fact):
            continue
        if topic := told.get(fact.key):
            key = f"{prefix}{fact.key}" if fact.kind == STATEMENT else f"{prefix}{topic}:{fact.concept}"
            entries[key[:200]] = _from_fact(fact) | {
                "kind": history.topics()[topic].ledger,
                "value_text": fact.words,
            }
        elif not history.topic_of(fact):
            entries[f"intake:{conversation_id}:{fact.key}"[:200]] = _from_fact(fact) | (
                {"limits": f"{_LIMITS} {_BY_MODEL}"} if is_models(interview, fact) else {}
            )
    return entries


def _changes_to_record(
    interview: Interview, setting: Setting, prefix: str
) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """The clinic's own entries are never withdrawn: that the patient disputes one is stored beside it."""
    for entry in setting.on_record:
        topic = history.topics()[entry.topic]
        confirmed = [
            fact
            for facts in history.told(interview, entry.topic).values()
            for fact in facts
            if fact.standing is Standing.CONFIRMED
        ]
        struck = interview.struck.get(entry.ids[0])
        if struck or (confirmed and (entry.is_denial or topic.answers)):
            yield from ((key, None) for key in entry.keys)
        if struck:
            yield (
                f"{prefix}{entry.topic}:struck:{entry.ids[0]}",
                {
                    "kind": Evidence.Kind.NOTE,
                    "label": topic.label,
                    "value_text": (_STRUCK + entry.text)[:500],
                    "excerpt": entry.text,
                    "message_id": struck.message_id,
                },
            )


def _from_fact(fact: Fact) -> dict[str, Any]:
    is_one_entry = fact.kind == STATEMENT and fact.key != fact.topic
    entry = {
        "kind": _KINDS.get(fact.kind, Evidence.Kind.FINDING),
        "concept": fact.concept,
        "label": (fact.words if is_one_entry else fact.label)[:300],
        "status": fact.status,
        "is_past": fact.time is Time.PAST,
        "value_text": fact.value[:500]
        if fact.kind == MEASURE
        else ", ".join(sorted({*fact.qualifiers} - {"known", "allergy"})),
        "excerpt": fact.quote,
        "excerpt_start": fact.start,
        "message_id": fact.message_id,
    }
    if fact.kind == MEASURE and fact.concept in analytes():
        entry |= {
            "kind": Evidence.Kind.OBSERVATION,
            "value": fact.number,
            "unit": fact.unit,
            "comparator": fact.comparator,
        }
    return entry


def ledger_update(
    *, conversation: Conversation, message: Message, before: Reported, after: Reported, source: str
) -> None:
    assert conversation.patient
    if before == after:
        return
    changed = {key: fields for key, fields in after.items() if fields and before.get(key) != fields}
    earlier = {fields["message_id"] for fields in changed.values()} - {str(message.pk)}
    originals = {
        str(one.pk): one for one in [message, *(Message.objects.filter(pk__in=earlier) if earlier else ())]
    }
    entries = []
    for key, fields in changed.items():
        original = originals[fields["message_id"]]
        entry = Evidence(
            key=key, origin=Evidence.Origin.PATIENT_REPORTED, source=source, **{"limits": _LIMITS} | fields
        )
        entry.effective_on, entry.original_sha256 = timezone.localdate(), sha256_of(original.text)
        entry.confidential = original.confidential or not conversation.by_carer or entry.concept == "pregnant"
        entries.append(entry)
    withdrawn = {key for key, fields in after.items() if fields is None and before.get(key, {}) is not None}
    taken_back = before.keys() - after.keys()
    evidence_add(
        patient=conversation.patient,
        entries=entries,
        actor=User(pk=conversation.owner_id),
        withdrawn_keys=withdrawn | taken_back,
    )
    _restore(conversation, taken_back)


def _restore(conversation: Conversation, keys: set[str]) -> None:
    """An earlier intake's entry comes back when what this chat put in its place is taken back."""
    ids = [
        one
        for entry in conversation.context["setting"].get("on_record", ())
        if keys.intersection(entry["keys"])
        for one in entry["ids"]
    ]
    if ids:
        replaced = Evidence.objects.filter(pk__in=ids, key__in=keys, retracted_by=conversation.owner_id)
        replaced.update(retracted_at=None, retracted_by=None, retraction_reason="")
