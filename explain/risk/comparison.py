"""Why two patients' scores differ, for a clinician who names the second."""

from django.db.models import Q
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from clinicassist.agents.turn import Turn
from clinicassist.audit.services import audit_read
from clinicassist.records.models import Patient
from explain.risk.access import explanations_of
from explain.risk.domain.answers import Subject, percent
from explain.risk.domain.differences import difference
from explain.risk.domain.replies.history import gap_lines
from explain.risk.models import Explanation

COMPARABLE_WITHIN_YEARS = 5
_MOST_NAME_WORDS = 40


def named_patients(text: str, besides: Patient | None) -> list[Patient]:
    words = [
        word.removesuffix("'s").removesuffix("’s")
        for word in text.lower().replace("?", " ").replace(",", " ").rstrip(".").split()
    ][:_MOST_NAME_WORDS]
    scored = (
        Patient.objects.filter(explanations__risk__isnull=False, explanations__withdrawn_at=None)
        .exclude(pk__in=[besides.pk] if besides else [])
        .distinct()
    )
    scored = scored.alias(
        number=Lower("record_number"), given=Lower("given_name"), family=Lower("family_name")
    )
    return list(scored.filter(Q(number__in=words) | Q(given__in=words, family__in=words))[:2])


def compared(turn: Turn, explanation: Explanation, subject: Subject) -> str:
    clinician, others = turn.conversation.owner, named_patients(turn.text, explanation.patient)
    if len(others) != 1:
        return _("Name one other patient who has a score, by full name or record number.")
    other = others[0]
    theirs = explanations_of(clinician, other).exclude(risk=None)[0].inputs["values"]
    turn.when_stored(lambda: audit_read("risk.compare", actor=clinician, patient_id=other.pk))
    gap = difference(
        subject.model, subject.profile.values, theirs, subject.table, subject.units, subject.hba1c_unit
    )
    # The other patient is not named: this chat is filed in the first one's record.
    start = _(
        "By this model, this patient is at %(first)s and the other at %(second)s. From this patient to the other:"
    )
    lines = [
        start % {"first": percent(gap.risks[0]), "second": percent(gap.risks[1])},
        *gap_lines(gap, with_pairs=True),
    ]
    if (years := abs(theirs["age"] - subject.profile.values["age"])) > COMPARABLE_WITHIN_YEARS:
        lines.append(
            _("Take care: they are %d years apart, so age colours the whole comparison.") % round(years)
        )
    return "\n".join(lines)
