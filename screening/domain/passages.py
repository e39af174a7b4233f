"""The sentences and coded entries of a patient's records that are most likely to settle a line."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from clinicassist.language.notes.statements import Statement
from clinicassist.language.tokens import name_tokens
from clinicassist.records.importers import Entry
from clinicassist.records.notes import passages_of
from screening.domain import rules
from screening.domain.parsing import Criterion
from screening.domain.parsing.words import small_words
from screening.domain.reading import oncology
from screening.domain.vocabulary import find_terms, lineage

_MOST_NOTES, _MOST_SENTENCES, _MOST_CODED, _MOST_ENCODED = 40, 3000, 1000, 300
_STEM_LETTERS = 7
_OLD_NOTE_DAYS = 60
# Fitted to the sentences that the development charts' labels quote.
_BY_WORDS, _BY_CONCEPTS, _BY_MEANING, _IF_CITED = 0.8, 0.85, 8.0, 2.3
_SHOWN, _NEAR_BY_MEANING, _NEAR_BY_WORDS = 2, 3.8, 0.9
_HEADINGS = {"family": "Family", "allergies": "Allergies", "plan": "Plan", "stopped": "Stopped"}


class Excerpt(NamedTuple):
    entry: Entry  # quotes the record as it was written
    told: str  # the same for a network, with its heading, and its dates as "3 weeks ago"


class PassageIndex:
    """Searches by shared words and concepts, and by meaning too if the encoder is installed."""

    def __init__(self, facts: Sequence[Entry], as_of: date) -> None:
        """`facts` are newest first, and the limits drop the oldest."""
        from clinicassist.language.encoder import get_encoder

        found = [
            *islice(_sentences(facts, as_of), _MOST_SENTENCES),
            *islice(_coded(facts, as_of), _MOST_CODED),
        ]
        newest = {excerpt.entry.excerpt: (excerpt, concepts) for excerpt, concepts in reversed(found)}
        self._texts = list(dict.fromkeys(excerpt.entry.excerpt for excerpt, _concepts in found))
        self._excerpts = [newest[text][0] for text in self._texts]
        self._words = _Postings([_stems(one.told) for one in self._excerpts])
        self._concepts = _Postings(
            [{broader for name in newest[text][1] for broader in lineage(name)} for text in self._texts]
        )
        self._encoder = get_encoder()
        self._vectors = self._encoder.encode(self._texts[:_MOST_ENCODED]) if self._encoder else None

    def nearest(self, criterion: Criterion) -> list[Entry]:
        """The few that are worth showing to a person."""
        least = _NEAR_BY_MEANING if self._encoder else _NEAR_BY_WORDS
        return [one.entry for one in self.search(criterion, (), _SHOWN, least)]

    def search(
        self, criterion: Criterion, cited: Collection[Entry], most: int, least: float = 0
    ) -> list[Excerpt]:
        """Best first. What the rules have `cited` has a head start."""
        concepts = {name.id for name in find_terms(criterion.text)}
        concepts |= {leaf.concept for leaf in rules.leaves(criterion.rule) if isinstance(leaf, rules.Has)}
        concepts |= {leaf.name for leaf in rules.leaves(criterion.rule) if isinstance(leaf, rules.Measure)}
        words, named = self._words.overlap(_stems(criterion.text)), self._concepts.overlap(concepts)
        quotes = [fact.excerpt for fact in cited if fact.excerpt and fact.source != "patient"]
        scores = [
            _BY_WORDS * word + _BY_CONCEPTS * name + _IF_CITED * any(quote in text for quote in quotes)
            for word, name, text in zip(words, named, self._texts, strict=True)
        ]
        if self._encoder and self._vectors is not None:
            for number, likeness in enumerate(self._vectors @ self._encoder.encode([criterion.text])[0]):
                scores[number] += _BY_MEANING * float(likeness)
        best = sorted(range(len(scores)), key=lambda number: -scores[number])[:most]
        return [self._excerpts[number] for number in best if scores[number] > least]


class _Postings:
    def __init__(self, keys_by_text: Sequence[set[str]]) -> None:
        self._keys = keys_by_text
        self._uses = Counter(key for keys in keys_by_text for key in keys)

    def overlap(self, asked: set[str]) -> list[float]:
        """For each text. A key that few texts have counts for more."""
        return [sum(self._uses[key] ** -0.5 for key in sorted(keys & asked)) ** 0.5 for keys in self._keys]


def _stems(text: str) -> set[str]:
    small = small_words()
    return {one.key[:_STEM_LETTERS] for one in name_tokens(text) if len(one.key) > 1 and one.key not in small}


def _sentences(facts: Sequence[Entry], as_of: date) -> Iterator[tuple[Excerpt, set[str]]]:
    for note in islice((fact for fact in facts if fact.kind == "note" and not fact.concept), _MOST_NOTES):
        for passage in passages_of(note, oncology().glossary):
            statement = passage.statement
            if len(statement.text) > 3 and not statement.is_instruction:
                entry = passage.fact("note", "", note.label, 0, 0, id=note.id)
                told = _with_its_age(_retold(statement, len(entry.excerpt), as_of), entry, as_of)
                yield Excerpt(entry, told), {name.id for name in statement.names}


def _coded(facts: Sequence[Entry], as_of: date) -> Iterator[tuple[Excerpt, set[str]]]:
    """Entries from files and forms, as against those that were read from a note."""
    notes = {fact.source for fact in facts if fact.kind == "note"}
    for fact in facts:
        if fact.source not in notes and fact.excerpt and fact.status == "present":
            heading = {"family_history": "Family: ", "allergy": "Allergies: "}.get(fact.kind, "")
            told = f"{heading}{'Past: ' * fact.is_past}{fact.excerpt}"
            yield Excerpt(fact, _with_its_age(told, fact, as_of)), {fact.concept} - {""}


def _retold(statement: Statement, length: int, as_of: date) -> str:
    text = statement.text[:length]
    for moment in sorted(statement.moments, key=lambda one: -one.start):
        if moment.is_written and moment.end <= length:
            first, last = moment.period[:2]
            when = _how_long_ago((as_of - (first + (min(last, max(first, as_of)) - first) / 2)).days)
            before = text[: moment.start].removesuffix("in ").removesuffix("on ")
            before = before if before[-1:].isspace() else text[: moment.start]
            text = f"{before}{when}{text[moment.end :]}"
    heading = _HEADINGS.get(statement.heading) if ":" not in text else None
    return f"{heading}: {text}" if heading else text


def _with_its_age(told: str, entry: Entry, as_of: date) -> str:
    days = (as_of - entry.effective_on).days if entry.effective_on else 0
    return f"{_how_long_ago(days)}: {told}" if days > _OLD_NOTE_DAYS else told


def _how_long_ago(days: int) -> str:
    size = abs(days)
    unit, length = (
        ("days", 1)
        if size < 14
        else ("weeks", 7)
        if size < 63
        else ("months", 30.4)
        if size < 730
        else ("years", 365)
    )
    span = f"{round(size / length)} {unit}"
    return f"{span} ago" if days > 0 else f"in {span}" if days else "today"
