"""A parent's or carer's access to a child ends at the age that the clinic sets, with notice, unless it is renewed.

Access that is given to the record of someone who has reached that age does not end by itself.
"""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_change
from clinicassist.clinic.mail import mail_send
from clinicassist.clinic.selectors import absolute_url, clinic_today, get_clinic
from clinicassist.errors import Conflict
from clinicassist.records.grants import RENEWAL, SELF, grant_end
from clinicassist.records.models import Patient, PatientAccess

NOTICE = timedelta(days=30)
# For access that is found to be overdue, as when a birth date is corrected or the age is lowered.
SHORTEST_NOTICE = timedelta(days=7)


def _carers() -> QuerySet[PatientAccess]:
    return PatientAccess.objects.filter(revoked_at=None).exclude(relationship=SELF)


def grants_ending() -> QuerySet[PatientAccess]:
    return _carers().filter(ends_on__isnull=False).select_related("patient", "user").order_by("ends_on")


def carers_sweep() -> None:
    today = clinic_today()
    born_by = today - relativedelta(years=get_clinic().carer_access_ends_at_age)
    _carers().filter(is_for_child=False, patient__birth_date__gt=born_by).update(is_for_child=True)
    near = Q(is_for_child=True, patient__birth_date__lte=born_by + 2 * NOTICE) | Q(ends_on__isnull=False)
    _give_notice_or_end(_carers().filter(near))


def carers_review(patient: Patient) -> None:
    """After a birth date is corrected, so that the page shows the day on which access will really end."""
    carers = _carers().filter(patient=patient)
    if patient.age_years() < get_clinic().carer_access_ends_at_age:
        carers.update(is_for_child=True)
    _give_notice_or_end(carers.filter(is_for_child=True))


def _give_notice_or_end(grants: QuerySet[PatientAccess]) -> None:
    today = clinic_today()
    for grant in grants.select_related("patient", "user"):
        if (ends_on := _ends_on(grant, today)) != grant.ends_on:
            _give_notice(grant, ends_on)
        elif ends_on and ends_on <= today:
            _end(grant)


def _ends_on(grant: PatientAccess, today: date) -> date | None:
    if grant.due_on > today + NOTICE:
        return None
    return max(grant.due_on, grant.ends_on or today + SHORTEST_NOTICE)


def _unchanged(grant: PatientAccess) -> QuerySet[PatientAccess]:
    return _carers().filter(pk=grant.pk, ends_on=grant.ends_on, renewed_until=grant.renewed_until)


def _give_notice(grant: PatientAccess, ends_on: date | None) -> None:
    if _unchanged(grant).update(ends_on=ends_on) and ends_on:
        audit_change("access.give_notice", actor=None, patient_id=grant.patient_id, target=grant.user)
        # Until they have signed in, nothing shows that the address is theirs.
        address = grant.user.email if grant.user.last_login else None
        mail_send("access_ending", to=[address] if address else [], day=ends_on, url=absolute_url("/"))


@transaction.atomic
def _end(grant: PatientAccess) -> None:
    grant.patient.lock()
    if _unchanged(grant).exists():
        grant_end(grant=grant, actor=None)


@transaction.atomic
def access_renew(*, grant: PatientAccess, actor: User) -> None:
    """For a year from the day on which it would end. A second click adds nothing."""
    grant.patient.lock()
    grant.refresh_from_db()
    if grant.revoked_at:
        raise Conflict(_("This access has ended. Invite them again."))
    if grant.ends_on:
        grant.renewed_until, grant.ends_on = grant.ends_on + RENEWAL, None
        grant.save(update_fields=["renewed_until", "ends_on"])
        audit_change("access.renew", actor=actor, patient_id=grant.patient_id, target=grant.user)
