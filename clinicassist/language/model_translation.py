"""A language model's translations. One that changes a number is not used."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_gates import gated
from clinicassist.language.support import numbers_in

_INTO_ENGLISH = Prompt(
    "into_english",
    "1",
    "The text is a patient's message to a clinic. Name its language in English, and translate all of it into "
    "plain English. Add nothing, leave nothing out, and keep each number in digits as it is.",
)
_FROM_ENGLISH = Prompt(
    "from_english",
    "1",
    "Translate each of the `lines` into the language that the text names, in the same order. Add nothing, "
    "and keep each number in digits as it is.",
)


class English(BaseModel):
    language: Annotated[str, Field(max_length=30)]
    english: Annotated[str, Field(max_length=4000)]


class Lines(BaseModel):
    lines: list[Annotated[str, Field(max_length=600)]] = Field(max_length=60)


def into_english(client: ModelClient, text: str) -> tuple[English | None, dict[str, Any]]:
    reply = client.ask(_INTO_ENGLISH, text, English)
    if not (read := reply.value):
        return None, reply.record
    fault = _fault_of(read, text)
    return None if fault else read, reply.record | gated([fault])


def _fault_of(read: English, text: str) -> str:
    if not (read.english.strip() and read.language.replace(" ", "").isalpha()):
        return "no translation"
    # A number that was spelt out in the other language may be new here, but none may be lost.
    return "" if _digits(text) <= numbers_in(read.english) else "a lost number"


def from_english(
    client: ModelClient, lines: Sequence[str], language: str
) -> tuple[dict[str, str], dict[str, Any]]:
    """The translation of each line that has a usable one."""
    reply = client.ask(_FROM_ENGLISH, language, Lines, context={"lines": list(lines)})
    written = reply.value.lines if reply.value else []
    pairs = zip(lines, written, strict=True) if len(written) == len(lines) else ()
    kept = {
        line: words.strip()
        for line, words in pairs
        if words.strip() and _digits(line) <= _digits(words) <= numbers_in(line)
    }
    fault = "an empty line or a changed number" if len(written) == len(lines) else "lines out of step"
    return kept, reply.record | gated([""] * len(kept) + [fault] * (len(written) - len(kept)))


def _digits(text: str) -> set[float]:
    return numbers_in("".join(" " if letter.isalpha() else letter for letter in text))
