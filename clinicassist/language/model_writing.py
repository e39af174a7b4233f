"""A language model's own words for what a source says, let through only where the source bears them out."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from clinicassist.language import support
from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_gates import gated

ANSWER = Prompt(
    "answer",
    "1",
    "Answer the `question` from the text alone, in up to four short, plain, kind sentences that speak to the "
    "reader. Add no fact, number, advice or reassurance that the text does not give.",
)
# Words that send someone for help are approved as they stand, and a retelling could leave them out.
_SENDS_FOR_HELP = re.compile(r"(?i)emergency|urgent|\bcall\b|straight away|at once|same day|\btoday\b")


def _with_one_stop(sentence: str) -> str:
    return re.sub(r"([.!?])(?:\s*\.)+", r"\1", sentence.strip())


Sentence = Annotated[str, Field(max_length=300), AfterValidator(_with_one_stop)]


class Sentences(BaseModel):
    sentences: list[Sentence] = Field(max_length=4)


def retell(
    client: ModelClient, prompt: Prompt, source: str, **context: Any
) -> tuple[str | None, dict[str, Any]]:
    """The model's words if each sentence is supported by itself, and the call's record."""
    reply = client.ask(prompt, source, Sentences, context=context)
    written = dict.fromkeys(support.sentences_in("\n".join(reply.value.sentences))) if reply.value else {}
    faults = [support.support_fault(source, sentence) for sentence in written]
    return " ".join(written) if written and not any(faults) else None, reply.record | gated(faults)


def compose_answer(client: ModelClient, question: str, plain: str) -> tuple[str | None, dict[str, Any]]:
    """`plain` is the answer that the rules gave: approved passages, and the person's own values."""
    return (None, {}) if _SENDS_FOR_HELP.search(plain) else retell(client, ANSWER, plain, question=question)
