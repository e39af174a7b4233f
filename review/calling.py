from typing import Any

from clinicassist import registry
from clinicassist.records.selectors import number_before_merge
from clinicassist.records.texting.numbers import numbers_to_call
from review.models import ReviewItem


def numbers_for(item: ReviewItem) -> dict[str, bool]:
    """What to call about an item, the best first, each with whether it is a carer's."""
    patient, chat = item.patient, item.conversation
    if chat and chat.is_writer_barred:
        return numbers_to_call(patient)
    given = item.data.get("callback_number") or (chat and number_before_merge(patient, chat.owner_id))
    return numbers_to_call(patient, given or "", carer_wrote=bool(chat and chat.by_carer))


def patients_with_a_new_number() -> set[Any]:
    """Someone else may now answer the one on their record."""
    return {patient_id for source in registry.doubted_numbers for patient_id in source()}
