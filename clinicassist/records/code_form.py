"""Two adults may read one mailbox, and its code opens only one of their accounts."""

from typing import Any

from allauth.account.forms import ConfirmLoginCodeForm
from allauth.core import context
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from clinicassist.accounts.sessions import code_sent_to
from clinicassist.clinic.forms import BirthDateField
from clinicassist.records.addresses import is_another_adults_too
from clinicassist.records.grants import SELF
from clinicassist.records.models import Patient


class SharedMailboxCodeForm(ConfirmLoginCodeForm):
    def clean(self) -> dict[str, Any]:
        """Only after the right code, so that the question tells a stranger nothing about an address."""
        user_id = code_sent_to(context.request.session)
        own = Patient.objects.filter(access__user=user_id, access__relationship=SELF)
        if user_id and not self.errors and (patient := own.first()) and is_another_adults_too(patient):
            self.fields["birth_date"] = BirthDateField(label=_("Your own date of birth"), required=False)
            if self._birth_date() != patient.birth_date:
                advice = _(
                    "This address is shared, and signs in only one of you. Give your date of birth. "
                    "If it is refused, ask the clinic for a link of your own."
                )
                self.add_error("birth_date", advice)
        return self.cleaned_data

    def _birth_date(self) -> Any:
        try:
            return self.fields["birth_date"].clean(self["birth_date"].data)
        except ValidationError:
            return None
