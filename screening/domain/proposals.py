"""What a connected language model may suggest. A proposal is shown to a person, and changes no status."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from clinicassist.language import support
from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_extraction import find_quote
from clinicassist.language.model_gates import gated
from clinicassist.language.model_writing import Sentence
from clinicassist.language.notes import Statement
from clinicassist.records.importers import Entry
from clinicassist.records.notes import interpret, passages_of
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.verdict import NOT_APPLICABLE
from screening.domain.model_gates import status_fault, wording_fault
from screening.domain.parsing import Criterion
from screening.domain.reading import oncology
from screening.domain.suggestions import Suggestion

STATUS = Prompt(
    "criterion_status",
    "1",
    "The text is one patient's dated notes. First copy exactly the few words that best settle the `criterion`. "
    "Then say whether its sentence is true of the patient on the day `today` (met), is false (not_met), is only "
    "about other patients (not_applicable), or is not settled (unknown). Silence is unknown. A relative's "
    "illness, a planned treatment and a listed side effect are not the patient's history.",
)
_WORDING = Prompt(
    "criterion_wording",
    "1",
    "The text is one trial eligibility criterion. Rewrite it as one short, plain sentence with the same meaning, "
    "such as 'Platelets >= 100 x 10^9/L within 14 days'. Keep every condition. Leave it empty if you cannot.",
)
_SUMMARY = Prompt(
    "oncology_summary",
    "1",
    "The text is one clinical note. List what it says of this patient's cancer, stage, sites of spread, "
    "biomarkers, anticancer treatments given, and performance status. For each, copy the note's words exactly as "
    "the quote, then restate them as one plain sentence with no abbreviations. Add nothing.",
    patience=5,
)
_NOTE_CHARACTERS = 12_000  # about 4,000 tokens, which a small local model can hold
_MOST_STATEMENTS = 12
LONGEST_QUOTE = 200

Quote = Annotated[str, Field(max_length=LONGEST_QUOTE)]


class Reading(BaseModel):
    quote: Quote
    status: Literal["met", "not_met", "not_applicable", "unknown"]


class Wording(BaseModel):
    sentence: Sentence


class Restated(BaseModel):
    quote: Quote
    sentence: Sentence


class Draft(BaseModel):
    statements: list[Restated] = Field(max_length=_MOST_STATEMENTS)


def cited(quote: str, notes: Iterable[Entry]) -> Entry | None:
    """The whole statement in which the words stand, so that a "no" beside them cannot be left out."""
    return _located(quote, notes)[0]


def _located(quote: str, notes: Iterable[Entry]) -> tuple[Entry | None, list[tuple[Statement, int, int]]]:
    for note in notes:
        if found := find_quote(note.excerpt, quote):
            spanned = [
                passage.statement
                for passage in passages_of(note, oncology().glossary)
                if passage.statement.start < found.end()
                and found.start() < passage.statement.start + len(passage.text)
            ]
            if not spanned or any(statement.is_instruction for statement in spanned):
                break
            start, end = spanned[0].start, spanned[-1].start + len(spanned[-1].text)
            place = None if note.excerpt_start is None else note.excerpt_start + start
            quoted = [(one, found.start() - one.start, found.end() - one.start) for one in spanned]
            return replace(note, excerpt=note.excerpt[start:end], excerpt_start=place), quoted
    return None, []


def _shown(chart: Chart, nearest: Sequence[Entry]) -> str:
    """The newest notes that fit, whole, and then the nearest passages of the others."""
    shown, room = [], _NOTE_CHARACTERS
    for note in chart.notes:
        if len(note.excerpt) <= room:
            shown.append(note)
            room -= len(note.excerpt)
    shown += [passage for passage in nearest if not any(passage.excerpt in note.excerpt for note in shown)]
    return dated_text((note.effective_on, note.excerpt) for note in shown)


def dated_text(notes: Iterable[tuple[date | str | None, str]]) -> str:
    return "\n\n".join(f"[{day or 'undated'}]\n{words}" for day, words in notes)


def propose_status(
    client: ModelClient, criterion: Criterion, chart: Chart, nearest: Sequence[Entry] = ()
) -> tuple[Suggestion | None, dict[str, Any]]:
    """The suggestion, if its quote is in the notes and does not go against it, and the call's record for the trace."""
    context = {"today": str(chart.as_of), "criterion": criterion.text}
    reply = client.ask(STATUS, _shown(chart, nearest), Reading, context=context)
    if reply.value is None or reply.value.status == "unknown":
        return None, reply.record
    quote, quoted = _located(reply.value.quote, chart.notes)
    fault = status_fault(criterion, reply.value.status, quoted) if quote else "quote not found"
    suggestion = Suggestion(reply.value.status, (quote,), is_by_model=True) if quote and not fault else None
    return suggestion, reply.record | gated([fault])


def weighed(
    by_rules: Suggestion | None, by_model: Suggestion | None, criterion: Criterion
) -> Suggestion | None:
    """The model's quote beats silence. It never hides a record that the rules think rules the patient out."""
    if not (by_rules and by_model):
        return by_rules or by_model
    passing = (criterion.passes_when, NOT_APPLICABLE)
    if not by_rules.status:
        return by_model._replace(evidence=by_model.evidence + by_rules.evidence)
    agree = (by_rules.status in passing) == (by_model.status in passing)
    return by_rules if by_rules.status not in passing or (agree and by_rules.evidence) else by_model


def propose_wording(client: ModelClient, criterion: str, kind: str) -> tuple[str, dict[str, Any]]:
    """A simpler sentence, only if our own parser wholly understands it and it keeps the criterion's terms."""
    reply = client.ask(_WORDING, criterion, Wording)
    if not (sentence := reply.value.sentence.strip() if reply.value else ""):
        return "", reply.record
    fault = wording_fault(criterion, sentence, kind)
    return "" if fault else sentence, reply.record | gated([fault])


def facts_restated(sentence: str, quote: Entry, chart: Chart) -> list[Entry]:
    """What our own reader finds in a model's sentence and the ledger lacks. Each entry quotes the note."""
    [_note, *found] = interpret([replace(quote, excerpt=sentence, is_read=False)], oncology())
    return [
        replace(
            fact,
            excerpt=quote.excerpt,
            excerpt_start=quote.excerpt_start,
            key="",
            limits=fact.limits or f"A language model read this as: {sentence}",
        )
        for fact in found
        if fact.concept
        and not any(
            (known.status, known.value, known.source) == (fact.status, fact.value, fact.source)
            for known in chart.exactly(fact.concept)
        )
    ]


def draft_summary(
    client: ModelClient, note: Entry, chart: Chart
) -> tuple[list[tuple[str, Entry]], dict[str, Any]]:
    """Each sentence that its quote bears out and that adds to the summary, with that quote."""
    reply = client.ask(_SUMMARY, note.excerpt[:_NOTE_CHARACTERS], Draft)
    offered = reply.value.statements if reply.value else []
    supported, faults = {}, []
    for one in offered:
        quote = cited(one.quote, [note])
        faults.append(support.support_fault(quote.excerpt, one.sentence) if quote else "quote not found")
        if quote and not faults[-1]:
            supported[one.sentence] = quote
    new = [
        (sentence, quote) for sentence, quote in supported.items() if facts_restated(sentence, quote, chart)
    ]
    return new, reply.record | gated(faults)
