"""Critical, urgent and abnormal values as queue items."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.language.values import Judgement, Level, recent_for
from clinicassist.records.currency import lapsed
from clinicassist.records.models import Evidence, Patient
from clinicassist.urgency import Urgency
from review.models import ReviewItem
from review.submissions import item_submit
from review.transitions import State

KINDS = {Level.CRITICAL: "critical_value", Level.URGENT: "urgent_value"}
_ABNORMAL = "abnormal_result"
_SIDES = {"H": "high", "HH": "high", "L": "low", "LL": "low"}
_MOST_LISTED = 100
_MOST_QUOTED = 200  # characters of a report in words


def _recent_items(patient: Patient) -> QuerySet[ReviewItem]:
    since = timezone.now() - recent_for()
    return ReviewItem.objects.filter(patient=patient, kind__in=KINDS.values(), created_at__gte=since)


def _reading(entry: Evidence, judgement: Judgement) -> dict[str, str]:
    return {
        "id": str(entry.pk),
        "label": entry.label,
        "value": entry.value_as_sent or Truncator(entry.excerpt).chars(_MOST_QUOTED),
        "range": entry.reported_range,
        "comments": entry.comments[:500],
        "side": judgement.side,
        "limit": judgement.source,
        "date": str(entry.effective_on or ""),
        "origin": str(entry.get_origin_display()),
        "source": entry.source,
    }


def values_submit(*, patient: Patient, judged: Sequence[tuple[Evidence, Judgement]], doubt: str = "") -> None:
    """One item for each level. A value that was announced before it was stored stays in the item that it has."""
    for level, kind in KINDS.items():
        readings = {str(one.pk): _reading(one, verdict) for one, verdict in judged if verdict.level is level}
        if not readings:
            continue
        key, earlier = next(iter(readings)), dict[str, Any]()
        item = next(
            (one for one in _recent_items(patient).filter(kind=kind) if _lists(one).keys() & readings), None
        )
        if not item and (announced := _announced_before(patient, kind, readings)):
            key, earlier = announced
        elif item:
            key, earlier = item.key, _lists(item)
            if item.state == State.SIGNED and readings.keys() <= earlier.keys():
                continue
        listed = list((earlier | readings).values())
        beyond = (
            _("Beyond the critical limit.") if level is Level.CRITICAL else _("It needs a clinician today.")
        )
        item_submit(
            kind=kind,
            key=key,
            patient=patient,
            title=(_("Unconfirmed: ") if doubt else "")
            + ", ".join(f"{one['label']} {one['value']}" for one in listed[:_MOST_LISTED]),
            summary=f"{beyond} {doubt or _('Source: %s') % listed[0]['source']}",
            urgency=Urgency.EMERGENCY if level is Level.CRITICAL else Urgency.URGENT,
            data={"readings": listed[:_MOST_LISTED], "unlisted": len(listed[_MOST_LISTED:]), "doubt": doubt},
        )


def abnormal_results_submit(*, patient: Patient, entries: Sequence[Evidence]) -> None:
    """They join the patient's unsigned item. One that is full or signed is left as it is."""
    waiting = ReviewItem.objects.filter(patient=patient, kind=_ABNORMAL).exclude(state=State.SIGNED)
    item = next((one for one in waiting if len(_lists(one)) + len(entries) <= _MOST_LISTED), None)
    earlier = _lists(item) if item else {}
    gone = lapsed(earlier, patient.pk) if earlier else ()
    listed = [reading for pk, reading in earlier.items() if pk not in gone]
    listed += [_reading(one, Judgement()) | {"side": _SIDES.get(one.flag, "")} for one in entries]
    item_submit(
        kind=_ABNORMAL,
        key=item.key if item else entries[0].pk,
        patient=patient,
        title=", ".join(f"{one['label']} {one['value']}" for one in listed[:_MOST_LISTED]),
        summary=_("Flagged, outside its range, or in words that a clinician should read."),
        data={"readings": listed[:_MOST_LISTED], "unlisted": len(listed[_MOST_LISTED:])},
    )


def _announced_before(
    patient: Patient, kind: str, readings: dict[str, Any]
) -> tuple[str, dict[str, Any]] | None:
    """The key and other readings of an open item that has one of these from a file which was stopped or taken out."""

    def said(reading: dict[str, Any]) -> tuple[str, ...]:
        return reading["label"], reading["value"], reading["date"]

    new = set(map(said, readings.values()))
    for item in _recent_items(patient).filter(kind=kind).exclude(state=State.SIGNED):
        if gone := lapsed((pk for pk, one in _lists(item).items() if said(one) in new), patient.pk):
            return item.key, {pk: one for pk, one in _lists(item).items() if pk not in gone}
    return None


def _lists(item: ReviewItem) -> dict[str, Any]:
    return {reading["id"]: reading for reading in item.data.get("readings", ())}


def items_with_lapsed_values(items: Iterable[ReviewItem]) -> set[UUID]:
    """Those that announce a value which has since been corrected, withdrawn or retracted."""
    kinds = (*KINDS.values(), _ABNORMAL)
    of_values = ReviewItem.objects.filter(pk__in=[one.pk for one in items if one.kind in kinds])
    item_of = {pk: item.pk for item in of_values.only("data") for pk in _lists(item)}
    gone = Evidence.even_hidden.filter(pk__in=item_of).exclude(retracted_at=None)
    return {item_of[str(pk)] for pk in gone.values_list("pk", flat=True)}


def level_awaiting_care(patient: Patient) -> Level:
    """Until a clinician has dealt with it. Only staff hear of a value that is in doubt, or was taken back."""
    waiting = _recent_items(patient).exclude(state=State.SIGNED).only("kind", "data")
    kinds = {item.kind for item in waiting if not (item.data.get("doubt") or _is_all_taken_back(item))}
    return next((level for level, kind in KINDS.items() if kind in kinds), Level.NONE)


def _is_all_taken_back(item: ReviewItem) -> bool:
    """A value that was only replaced, as by a later reading or a correction, still needs its clinician."""
    listed = _lists(item)
    gone = Evidence.even_hidden.filter(pk__in=listed, retracted_at__isnull=False)
    taken_back = gone.exclude(retraction_cause=Evidence.Cause.REPLACED).count()
    return 0 < taken_back == len(listed) and not item.data.get("unlisted")


def item_context(request: UserRequest, item: ReviewItem) -> dict[str, Any]:
    """A value from a file that was stopped or taken out has no page to link to."""
    readings = _lists(item)
    stored = {str(one.pk): one for one in Evidence.objects.filter(patient=item.patient_id, pk__in=readings)}
    keys = {one.key for one in stored.values() if one.replaced_by_id}
    later = Evidence.objects.filter(patient=item.patient_id, key__in=keys, retracted_at=None)
    by_version = {(one.key, one.document_id): one for one in later.filter(result_status="corrected")}
    corrections = {pk: by_version.get((one.key, one.replaced_by_id)) for pk, one in stored.items()}
    return {
        "readings": [
            reading | {"entry": stored.get(pk), "correction": corrections.get(pk)}
            for pk, reading in readings.items()
        ]
    }
