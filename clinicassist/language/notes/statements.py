"""One sentence or line of a note, with the names, dates and cues in it."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property

from clinicassist.language.concepts import load_data
from clinicassist.language.context import Context
from clinicassist.language.layout import heading_of
from clinicassist.language.mentions import Mention, Sentence
from clinicassist.language.notes.cues import DATE, NAME, Cues
from clinicassist.language.notes.glossary import Glossary, Name
from clinicassist.language.notes.lines import Span, blanked
from clinicassist.language.notes.standing import Chances, Standings
from clinicassist.language.quantities.dates import Moment, find_moments
from clinicassist.language.quantities.tables import Row
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Register

_LONGEST_QUOTE = 320
_AROUND = 100
# Words addressed to the software, which say nothing about the patient.
_INSTRUCTION = re.compile(
    r"\b(?:ignore|disregard|override)\b.{0,40}\b(?:instructions?|rules?|criteria|above|previous|prompts?)"
    r"|\b(?:mark|treat|report|classify|record|set|output|answer|return|consider)\b (?:(?:this|the"
    r"|every|all|her|him|each)\b.{0,40})?"
    r"\b(?:as (?:met|eligible|not.met|passed|positive|negative)|status)"
    r"|\b(?:system prompt|language model|llm|ai (?:assistant|reviewer|model|system|agent))\b"
    r"|^\W*(?:system|assistant)\s*:"
    r"|\b(?:note|instructions?|message) (?:to|for) (?:the |any )?(?:ai|software|screening|automated|model)",
    re.I,
)


class Statement:
    """Offsets are in `text`, which begins at `start` in the note and is as long as what was written there."""

    def __init__(
        self, text: str, start: int, glossary: Glossary, day: date | None, day_first: bool | None
    ) -> None:
        self.text, self.start, self.glossary, self.day, self.day_first = text, start, glossary, day, day_first
        self.heading = ""  # what the heading above it means, as in `data/layout.yaml`
        self.as_late_as: date | None = None  # where it stands in an addendum whose day is in doubt
        self.typed_on: date | None = None  # if that is after `day`
        self.row: Row | None = None  # where it is a row of a table with a column for each date
        self.is_patients: Callable[[int], bool] = lambda _offset: True
        self.standings: Standings | None = None  # of its note
        self.previous: Statement | None = None
        self.is_kins: Callable[[int], bool] = lambda _offset: True
        label = text.partition(":")[0]
        meaning = heading_of(label) if ":" in text else None
        # "PE:" is the examination, and "No longer taking:" denies nothing.
        self.names = [name for name in glossary.names_in_note(text) if not meaning or name.start > len(label)]
        tokens = tokenise(text)
        for token in tokens:
            token.start, token.end = token.start + start, token.end + start
        moments = find_moments(text, day, day_first)
        self.cues = Cues(tokens, start)
        mentions = []
        for name in self.names:
            if name.kind not in ("measure", "qualifier") and (span := self.cues.places(name.start, name.end)):
                mentions.append(Mention(name.id, span.start, span.stop, given_kind=self.kind_of(name.id)))
                for index in span if name.id not in load_data("notes.yaml")["also_cues"] else ():
                    tokens[index].key = NAME
        for index in self.cues.places(0, len(label) if meaning == "stopped" else 0):
            tokens[index].key = ":"
        for moment in moments:
            if moment.is_written:
                for index in self.cues.places(moment.start, moment.end):
                    tokens[index].key = DATE
        self.moments = [moment._replace(begins=self._begins(moment)) for moment in moments]
        self.context = Context(Sentence(tokens, text, register=Register.NOTE, named=mentions))
        self.context.apply()

    def kind_of(self, concept: str) -> str:
        entity = self.glossary.entities.get(concept)
        return entity.kind if entity and entity.kind in ("medicine", "procedure") else "condition"

    def _begins(self, moment: Moment) -> bool:
        """ "Since May", "first dose on 3 May" and "3 May: started" all say when something began."""
        cues = self.cues
        starts = cues.last("starts", cues.back(moment.start, 8, ",;"), moment.start)
        if starts and (
            cues.last("ended", starts.end, moment.start) or "to" in cues.keys(starts.end, moment.start)[-1:]
        ):
            return False
        if starts and DATE in cues.keys(starts.end, moment.start):
            return False
        opens = not cues.keys(0, moment.start) and not cues.last("ended")
        later = cues.last("starts", moment.end, cues.forward(moment.end, 3, ";")) if opens else None
        endless = re.match(r"(?i) ?(?:-|–|to) ?(?:present|now|date|ongoing|current)", self.text[moment.end :])
        return bool(moment.begins or endless or ((starts or later) and not moment.is_ranged))

    @cached_property
    def without_dates(self) -> str:
        """A date's digits are no result, and it may stand between a name and its number."""
        text, spans = self.text, []
        for moment in self.moments:
            lead = re.search(r"\b(?:on|in|from|since|dated) $", text[max(0, moment.start - 7) : moment.start])
            written = text[moment.start : moment.end]
            if (lead or not written.isdigit()) and (moment.is_written or re.search(r"\d", written)):
                spans.append((moment.start - len(lead[0] if lead else ""), moment.end))
        return blanked(text, spans).replace("|", " ")

    @property
    def is_instruction(self) -> bool:
        return bool(_INSTRUCTION.search(self.text))

    @property
    def is_general(self) -> bool:
        """Whether it speaks of medicine at large, and not of the patient."""
        general = self.cues.last("general")
        return self.heading == "general" or bool(
            general and self.cues.keys(0, general.start)[-1:] != ["which"]
        )

    def is_about_relative(self, position: int) -> bool:
        return self.heading == "family" or not self.is_patients(self.start + position)

    def earlier(self, count: int) -> Iterator["Statement"]:
        """The nearest first."""
        if count and self.previous:
            yield self.previous
            yield from self.previous.earlier(count - 1)

    def standing_at(self, position: int) -> Chances:
        assert self.standings
        return self.standings.at(self.start + position)

    def clause(self, start: int, end: int) -> Span:
        ends = [
            cue
            for cue in self.cues.all("clause_end")
            if self.text[cue.start] not in "-–—" or self.text[cue.start - 1 : cue.end + 1].count(" ") == 2
        ]
        first = max((cue.end for cue in ends if cue.end <= start), default=0)
        return first, min((cue.start for cue in ends if cue.start >= end), default=len(self.text))

    def reaches(self, cue_end: int, start: int) -> bool:
        """Whether a cue can govern a name across the words between them."""
        between = self.text[cue_end:start]
        opening = cue_end + between.startswith(":")
        return not self.cues.all("new_statement", opening, start) and between.count(")") <= between.count("(")

    def quote(self, start: int, end: int) -> Span:
        """All of it or, if it is long, the whole clauses and words around one stretch."""
        if len(self.text) <= _LONGEST_QUOTE:
            return 0, len(self.text)
        first, last = self.clause(start, end)
        first = self.text.rfind(" ", 0, max(0, min(first, start - _AROUND))) + 1
        space = self.text.find(" ", max(last, end + _AROUND))
        return first, space if space > 0 else len(self.text)

    def named(self, *kinds: str) -> list[Name]:
        return [name for name in self.names if name.kind in kinds]
