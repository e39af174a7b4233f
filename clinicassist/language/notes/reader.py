"""A note in, its statements out: the steps, in their order."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date

from clinicassist.language.document import Document
from clinicassist.language.layout import BOX, heading_of, sections
from clinicassist.language.notes.addenda import part_at, parts_of, typed_on
from clinicassist.language.notes.glossary import Glossary
from clinicassist.language.notes.lines import statements_of
from clinicassist.language.notes.standing import Standings
from clinicassist.language.notes.statements import Statement
from clinicassist.language.people import People
from clinicassist.language.quantities.dates import orders_shown
from clinicassist.language.quantities.tables import dated_rows
from clinicassist.language.types import Register

_LONGEST_LABEL = 30
_OWN_SUBJECT = ("he", "she", "patient", "pt")


def read_note(
    text: str, glossary: Glossary, *, day: date | None = None, day_first: bool | None = None
) -> list[Statement]:
    """`day` is when it was written, and `day_first` the order of its dates, unless it shows that itself."""
    if len(shown := orders_shown(text, day)) == 1:
        day_first = shown.pop()
    parts, typed = parts_of(text, day, day_first), typed_on(text, day, day_first)
    statements = []
    for start, words in statements_of(text):
        part = part_at(parts, start + len(words) - 1)
        statement = Statement(words, start, glossary, part.day, day_first)
        statement.as_late_as, statement.typed_on = part.as_late_as, typed if part is parts[0] else None
        statements += [statement] if statement.cues.tokens else []
    _place_under_headings(statements, text)
    _find_rows(statements, text)
    people = People(Document(text, Register.NOTE, sentences=[one.context for one in statements]))
    standings = Standings(text)
    for previous, statement in zip([None, *statements], statements, strict=False):
        statement.previous = previous
        is_a_form = BOX.search(text, max(0, statement.start - 4), statement.start + len(statement.text) + 4)
        statement.standings = None if is_a_form else standings
        statement.is_patients, statement.is_kins = people.describes_patient, people.describes_kin
    return statements


def _place_under_headings(statements: Sequence[Statement], text: str) -> None:
    """A heading that shares its line holds to the line's end, the next label, or a sentence about the patient."""
    spans = list(sections(text))
    inline, previous_end = "", 0
    for statement in statements:
        index = bisect_right(spans, statement.start, key=lambda span: span[0]) - 1
        above = spans[index][2] if index >= 0 and statement.start < spans[index][1] else ""
        labelled = ":" in statement.text[:_LONGEST_LABEL]
        own = heading_of(statement.text) if ":" in statement.text else None
        if own or labelled or "\n" in text[previous_end : statement.start]:
            inline = own or ""
        elif statement.cues.tokens[0].key in _OWN_SUBJECT:
            inline = ""
        statement.heading = inline or ("" if labelled and above == "plan" else above)
        previous_end = statement.start + len(statement.text)


def _find_rows(statements: Sequence[Statement], text: str) -> None:
    for row in dated_rows(text):
        index = bisect_right(statements, row.span[1] - 1, key=lambda one: one.start) - 1
        if index >= 0 and statements[index].start >= row.span[0]:
            statements[index].row = row
