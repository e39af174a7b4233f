from collections.abc import Iterator
from typing import Any

from clinicassist.agents.models import Message
from clinicassist.records.fhir_export import reference, without_empties
from clinicassist.records.models import Patient


def communications(patient: Patient) -> Iterator[dict[str, Any]]:
    cautions = {
        chat.pk: chat.caution
        for chat in patient.conversations.filter(is_writer_in_doubt=True).only("is_writer_in_doubt")
    }
    spoken = (
        Message.objects.filter(conversation__patient=patient)
        .exclude(text="")
        .select_related("conversation__owner")
    )
    for message in (
        spoken.defer("data", "conversation__checkpoint", "conversation__view")
        .order_by("created_at")
        .iterator()
    ):
        senders = {
            Message.Author.PERSON: message.conversation.writer,
            Message.Author.ASSISTANT: "Automated assistant",
        }
        restricted = {"system": "http://terminology.hl7.org/CodeSystem/v3-Confidentiality", "code": "R"}
        yield without_empties(
            {
                "resourceType": "Communication",
                "id": str(message.pk),
                "meta": {"security": [restricted] if message.confidential else []},
                "status": "completed",
                "subject": reference(patient.pk),
                "topic": {"text": str(message.conversation)},
                "sent": message.created_at.isoformat(),
                "sender": {"display": senders.get(Message.Author(message.author), message.sender_name)},
                "note": [{"text": cautions.get(message.conversation_id, "")}],
                "payload": [{"contentString": message.text}],
            }
        )
