"""Each problem's history as a language model drafts it, from what the patient confirmed."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from clinicassist.language import support
from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_extraction import find_quote
from clinicassist.language.model_gates import gated
from clinicassist.language.model_writing import Sentence
from intake.domain.state import Drafted

_DRAFT = Prompt(
    "problem_history",
    "1",
    "The text is what a patient said about one problem. Write its history as a family doctor would, in up to four "
    "short sentences. For each, first copy exactly the patient's words that it rests on. Add no fact and no diagnosis.",
)


class Cited(BaseModel):
    quote: Annotated[str, Field(max_length=200)]
    sentence: Sentence


class History(BaseModel):
    sentences: list[Cited] = Field(max_length=4)


def draft(
    client: ModelClient, problem: str, told: Sequence[tuple[str, str]]
) -> tuple[list[Drafted], dict[str, Any]]:
    """`told` is each thing that was said of the problem, with its message's id."""
    source = source_of(told)
    reply = client.ask(_DRAFT, source, History)
    offered = reply.value.sentences if reply.value else []
    kept, faults = {}, []
    for one in offered:
        cited = ((found[0], message) for words, message in told if (found := find_quote(words, one.quote)))
        place = next(cited, None)
        faults.append(_fault_of(one.sentence, source) if place else "quote not found")
        if place and not faults[-1]:
            kept[one.sentence] = Drafted(
                problem=problem, text=one.sentence, quote=place[0], message_id=place[1], source=source
            )
    return list(kept.values()), reply.record | gated(faults)


def _fault_of(written: str, source: str) -> str:
    parts = support.sentences_in(written)
    faults = (support.support_fault(source, part, is_patients_words=True) for part in parts)
    return next(filter(None, faults), "") if parts else "no sentence"


def source_of(told: Sequence[tuple[str, str]]) -> str:
    return "\n".join(dict.fromkeys(words for words, _message in told))


def told_of(problem: str, rows: Sequence[dict[str, Any]]) -> list[tuple[str, str]]:
    """From a summary's rows. A disclosure is left out, since the draft is not marked as one."""
    return [
        (row.get("passage") or row.get("words") or _stated(row), row["message_id"])
        for row in rows
        if row.get("problem") == problem
        and row["section"] in ("complaint", "details")
        and row.get("message_id")
        and row.get("confirmed", True)
        and row.get("status") != "uncertain"
        and not row.get("private")
    ]


def _stated(row: dict[str, Any]) -> str:
    return ": ".join(filter(None, (row.get("label"), row.get("value"))))


def standing(drafts: Sequence[Drafted], rows: Sequence[dict[str, Any]]) -> list[dict[str, str]]:
    """A draft goes as soon as anything that it was written from changes."""
    return [
        one.model_dump(exclude={"source"})
        for one in drafts
        if one.source == source_of(told_of(one.problem, rows))
    ]
