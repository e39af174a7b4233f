"""A note's sentences, each with its place in the note and the heading above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from clinicassist.records.importers import Entry

_LONGEST_SENTENCE = 1500
_LONGEST_QUOTE = 320
_WRAPPED = re.compile(
    r"(?<![.:\n])\n(?= ?[a-z(])|(?:(?<=,)|(?<= of)|(?<= no)|(?<= or)|(?<= and)|(?<= for)|(?<= not))\n(?!\n)"
)
_BREAK = re.compile(
    r"(?<!\b[Dd]r)(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\b[pcE])(?<!\bSt)(?<!approx)[.!]+(?=\s|$)|\?(?=\s|$)|\n"
)
_HEADINGS = {
    "family": r"family (?:medical )?(?:history|hx)|fhx?",
    "allergy": r"(?:drug |medication )?allerg(?:y|ies)(?: and \w+)?",
    "plan": r"plan|recommendations?|orders?|to do|differentials?(?: diagnos[ie]s)?",
    "medicines": r"(?:current |home |active |regular )?(?:medications?|medicines|meds)(?: list)?",
    "history": r"past (?:medical |surgical )?history|pmhx?|psh|medical history",
}
_HEADING = re.compile(
    r"[#*\s]*(?:(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _HEADINGS.items()) + r")\s*(?::|$)"
    r"|(?P<other>(?<=# )|[\w /]{2,30}:))",
    re.I,
)
_PLAIN = str.maketrans(
    {
        "≧": "≥",
        "≦": "≤",
        "⩾": "≥",
        "⩽": "≤",
        "‐": "-",
        "‑": "-",
        "’": "'",
        "\xa0": " ",
        "\t": " ",
        "\r": " ",
        "μ": "µ",
    }
)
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


@dataclass(slots=True)
class Sentence:
    text: str  # the same length as what was written, with plain spaces and signs
    start: int
    note: Entry
    heading: str = ""

    @property
    def day(self) -> date | None:
        return self.note.effective_on

    @property
    def is_instruction(self) -> bool:
        return bool(_INSTRUCTION.search(self.text))

    def fact(self, kind: str, concept: str, label: str, start: int, end: int, **fields: Any) -> Entry:
        """An entry that quotes this sentence or, if it is long, the words around one stretch of it."""
        first, last = 0, len(self.text)
        if last > _LONGEST_QUOTE:
            first = self.text.rfind(" ", 0, max(0, start - 100)) + 1
            last = space if (space := self.text.find(" ", end + 100)) > 0 else last
        note, offset = self.note, self.note.excerpt_start
        fields = {"effective_on": note.effective_on, "date_precision": note.date_precision} | fields
        fact = Entry(kind, label, concept, source=note.source, origin=note.origin, key=note.key, **fields)
        fact.excerpt = note.excerpt[self.start + first : self.start + last]
        fact.excerpt_start = None if offset is None else offset + self.start + first
        if note.status == "uncertain":
            fact.status, fact.limits = "uncertain", note.limits
        return fact


def sentences(note: Entry) -> Iterator[Sentence]:
    text = _WRAPPED.sub(" ", re.sub(r"\r(?!\n)", "\n", note.excerpt).translate(_PLAIN))
    start, section, inline = 0, "", ""
    for end in (*(match.end() for match in _BREAK.finditer(text)), len(text)):
        piece = text[start:end]
        if not (words := piece.strip()):
            section = (
                "" if piece == "\n" and text[start - 1 : start] == "\n" and inline != "empty" else section
            )
            inline = inline if inline == "empty" else ""
        else:
            inline = ""
            if heading := _HEADING.match(words):
                name = "" if heading.lastgroup == "other" else str(heading.lastgroup)
                alone = heading.end() >= len(words) or words.startswith("#")
                section, inline = (
                    (name, "empty") if alone else (section if section != "plan" and not name else "", name)
                )
            at = start + piece.index(words)
            for cut in range(0, len(words), _LONGEST_SENTENCE):
                own = inline if inline not in ("", "empty") else section
                yield Sentence(words[cut : cut + _LONGEST_SENTENCE], at + cut, note, own)
        start = end
