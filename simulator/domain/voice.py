"""The patient's answer in a language model's words. It is shown that answer and the talk so far, and nothing else."""

from collections.abc import Sequence
from typing import Any

from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_writing import retell
from clinicassist.language.support import numbers_in, sentences_in, supports

_VOICE = Prompt(
    "patient_voice",
    "1",
    "You are the `person`, answering a doctor's `question`. Say all that the text says, and nothing more, as that "
    "person would really speak, in up to three sentences. Do not repeat the wording of what you `said_before`.",
)
_REMEMBERED = 4


def in_character(
    client: ModelClient, answer: str, *, question: str, person: str, said_before: Sequence[str] = ()
) -> tuple[str, dict[str, Any]]:
    """The case's own answer stands unless the model's says the same: the student is marked on having heard it."""
    context = {"person": person, "said_before": list(said_before[-_REMEMBERED:]), "question": question}
    words, call = retell(client, _VOICE, answer, **context)
    if words and not (
        numbers_in(answer) <= numbers_in(words) and all(supports(words, one) for one in sentences_in(answer))
    ):
        return answer, call | {
            "rejected": call["offered"],
            "rejected_because": {"a lost fact": call["offered"]},
        }
    return words or answer, call
