"""A summary's rows as the paragraphs of a clinical note: each problem, what they want, the negatives, the history."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from clinicassist.language.types import Status
from intake.domain import history
from intake.domain.problems import FIRST
from intake.domain.state import RecordEntry
from intake.domain.summary import SECTIONS, Row, rows_in

_LONGEST_LINE = 200
_IS_A_TIME = re.compile(r"^(since|started|began|came on|for|this|today|last|yesterday)\b|\bago$")
_LEADING = re.compile(
    r"^((also|and|but|so|then|plus|hi|hello|hey|well|oh|sorry|separately|secondly)\b\W*)+", re.I
)
_TRAILING = re.compile(
    r"(\W+(and|but|also|plus|(?<!\bor )so|because|regarding|about|for|with))*[\s,.;:!-]*$", re.I
)


@dataclass(frozen=True)
class Piece:
    """A few words of the note, and the message that they come from."""

    text: str
    message_id: str = ""
    quote: str = ""
    private: bool = False


@dataclass(frozen=True)
class Paragraph:
    name: str
    heading: str
    sentences: list[list[Piece]]
    urgency: str = ""

    @property
    def text(self) -> str:
        return " ".join(_sentence("; ".join(map(_marked, pieces))) for pieces in self.sentences)


def _marked(piece: Piece) -> str:
    return f"{piece.text} [hide from carers]" if piece.private else piece.text


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def _lower(text: str) -> str:
    """An abbreviation keeps its capitals."""
    return text[:1].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _piece(row: Row, text: str) -> Piece:
    remarks = [
        row.mark,
        row.remark,
        f"corrected from “{row.was[-1]}”" if row.was else "",
        "" if row.confirmed else "not confirmed",
    ]
    remark = "; ".join(filter(None, remarks))
    return Piece(f"{text} ({remark})" if remark else text, row.message_id, row.quote, row.private)


def _opening(pieces: Sequence[Piece], lead: str = "") -> list[Piece]:
    """The pieces as a sentence, with none said twice."""
    texts = [piece.text.lower() for piece in pieces]
    distinct = [
        piece
        for place, piece in enumerate(pieces)
        if texts[place] not in texts[:place]
        and not any(text.startswith(f"{texts[place]} (") for text in texts)
    ]
    if not distinct:
        return []
    first = lead + distinct[0].text
    return [replace(distinct[0], text=first[:1].upper() + first[1:]), *distinct[1:]]


def _detail(row: Row) -> str:
    value = _lower(row.value)
    if row.concept == "duration":
        timed = value if _IS_A_TIME.search(value) else f"for {value}"
        return f"{row.words}: {timed}" if row.words else timed
    if row.concept == "severity" or row.label == "Course":
        return value if value[:1].isalpha() else f"severity {value}"
    if row.concept == "gestation":
        return f"{value} pregnant"
    return f"“{row.value}”" if row.label == "More detail" else _lower(row.text)


def _trimmed(passage: str) -> str:
    return _TRAILING.sub("", _LEADING.sub("", passage)) or passage


def _told(rows: Sequence[Row]) -> list[Piece]:
    """The patient's own sentences. One that runs on through several rows is joined up again."""
    runs: list[list[Row]] = []
    for row in rows:
        last = runs[-1][-1] if runs else None
        follows = last and last.passage and row.passage and last.message_id == row.message_id
        if (
            last
            and follows
            and (last.passage == row.passage or not last.passage.endswith((".", "!", "?", ";")))
        ):
            runs[-1].append(row)
        else:
            runs.append([row])
    return [_run_piece(run) for run in runs]


def _run_piece(run: list[Row]) -> Piece:
    text = " ".join(dict.fromkeys(row.passage or row.words or _lower(row.text) for row in run))
    remarked = next((row for row in run if row.remark or row.was), run[0])
    doubted = [row.label.lower() for row in run if row.status == Status.UNCERTAIN and row.was]
    mark = "; ".join(dict.fromkeys(row.mark for row in run if row.mark))
    shown = remarked.model_copy(update={"confirmed": all(row.confirmed for row in run), "mark": mark})
    return _piece(shown, _trimmed(text) + "".join(f" (not sure of {label})" for label in doubted))


def _problem(rows: list[Row]) -> list[list[Piece]]:
    told = _told([row for row in rows if row.section == "complaint"])
    said = " ".join(piece.text for piece in told)
    details = [
        row
        for row in rows
        if row.section == "details" and (row.was or not row.quote or row.quote not in said)
    ]
    ticked = [row for row in details if row.edit == "status" and row.concept != "pregnant"]
    weeks = any(row.concept == "gestation" for row in rows)
    others = [row for row in details if row not in ticked and not (weeks and row.concept == "pregnant")]
    sentences = [
        _opening(told),
        _opening([_piece(row, _detail(row)) for row in others]),
        _opening(
            [_piece(row, _lower(row.text)) for row in ticked], "also reports: " if told else "reports: "
        ),
    ]
    return [sentence for sentence in sentences if sentence]


def _drafted(summary: dict[str, Any], problem: str) -> list[list[Piece]]:
    own = (one for one in summary.get("drafts", ()) if one["problem"] == problem)
    return [[Piece(one["text"], one["message_id"], one["quote"])] for one in own]


def paragraphs_of(summary: dict[str, Any], *, for_patient: bool = False) -> Iterator[Paragraph]:
    """The patient is about to confirm it all, and is spared the remarks that are for the clinician."""
    rows = _rows_to_tell(summary, for_patient=for_patient)
    if not for_patient and (translated := _within(rows, "translated")):
        yield Paragraph(
            "translated", SECTIONS["translated"], [[_piece(row, row.value)] for row in translated]
        )
    yield from _problem_paragraphs(summary, rows, with_drafts=not for_patient)
    yield from _request_paragraphs(rows)
    yield from _denial_paragraphs(summary, rows, for_patient=for_patient)
    for name in (*history.topics(), "basics"):
        if pieces := _opening([_piece(row, _lower(row.text)) for row in _within(rows, name)]):
            yield Paragraph(name, SECTIONS[name], [pieces])
    if unknown := summary.get("unknown"):
        yield Paragraph("unknown", "Not known", [_opening([Piece(_lower(line)) for line in unknown])])


def _within(rows: Sequence[Row], *sections: str) -> list[Row]:
    return [row for row in rows if row.section in sections]


def _rows_to_tell(summary: dict[str, Any], *, for_patient: bool) -> Sequence[Row]:
    rows = rows_in(summary)
    if for_patient:
        rows = [
            row.model_copy(update={"confirmed": True, "private": False, "remark": ""})
            for row in rows
            if row.edit != "restore"
        ]
    if summary.get("urgency") == "emergency" and not any(row.confirmed for row in _within(rows, "complaint")):
        # The chat stopped for the emergency, so nobody has said whether these are several problems.
        rows = [row.model_copy(update={"problem": FIRST}) if row.problem else row for row in rows]
    return rows


def _problem_paragraphs(
    summary: dict[str, Any], rows: Sequence[Row], *, with_drafts: bool
) -> Iterator[Paragraph]:
    names = list(dict.fromkeys(row.problem for row in _within(rows, "complaint")))
    clinical, is_single = _within(rows, "complaint", "details"), len(names) == 1
    for place, name in enumerate(names, 1):
        # What describes the whole patient goes with the only problem, where there is just one.
        own = [row for row in clinical if is_single or row.problem == name]
        heading = "Problem" if is_single else f"Problem {place}"
        urgency = "" if is_single else summary.get("problems", {}).get(name, "")
        if not any(row.confirmed for row in own):
            heading += " (not confirmed)"
            own = [row.model_copy(update={"confirmed": True}) for row in own]
        yield Paragraph("complaint", heading, _problem(own), urgency)
        if with_drafts and (drafted := _drafted(summary, name)):
            yield Paragraph("drafted", f"{heading}, as a language model drafted it", drafted)
    if not is_single and (rest := _problem([row for row in clinical if row.problem not in names])):
        yield Paragraph("details", "Other findings", rest)


def _request_paragraphs(rows: Sequence[Row]) -> Iterator[Paragraph]:
    requests, wants = _within(rows, "requests"), _within(rows, "wants")
    asked = _told([row for row in requests if not row.value])
    lists = {
        "requests": [*asked, *(_piece(row, f"“{row.value}”") for row in requests if row.value)],
        "removed": [_piece(row, row.words or _lower(row.label)) for row in _within(rows, "removed")],
        "wants": [_piece(row, _lower(row.text if row.key == "callback" else row.value)) for row in wants],
    }
    return (Paragraph(name, SECTIONS[name], [_opening(pieces)]) for name, pieces in lists.items() if pieces)


def _denial_paragraphs(
    summary: dict[str, Any], rows: Sequence[Row], *, for_patient: bool
) -> Iterator[Paragraph]:
    # A sign that was denied on a checklist may be the very one that they typed later.
    denies = "Denies, apart from the red flag" if summary.get("urgency") == "emergency" else "Denies"
    for name, heading, plainly in (
        ("negatives", denies, "Not there"),
        ("unticked", "Not ticked (their own words come first)", "Not ticked"),
    ):
        denied = _within(rows, name)
        if denied and for_patient:
            yield Paragraph(name, plainly, [_opening([_piece(row, _lower(row.label)) for row in denied])])
        elif denied:
            yield Paragraph(name, heading, [_negatives(denied)])


def unseen_paragraph(entries: Sequence[RecordEntry], *, private: bool) -> Paragraph:
    """So that a parent's "no allergies" never stands alone beside a record that has one."""
    sentences = [
        _opening(pieces, f"{SECTIONS[name]}: ")
        for name in history.topics()
        if (pieces := [Piece(_lower(one.text), private=private) for one in entries if one.topic == name])
    ]
    return Paragraph("unseen", "On record, not shown to them", sentences)


def _negatives(rows: list[Row]) -> list[Piece]:
    """One line: what they denied unasked, then what was asked first. The transcript lists the rest."""
    pieces: list[Piece] = []
    room = _LONGEST_LINE
    for row in sorted(rows, key=lambda row: (not row.concept, row.concept == "pregnant")):
        piece = _piece(row, "pregnancy" if row.concept == "pregnant" else _lower(row.label))
        always = row.remark or row.was or row.concept == "pregnant"
        if always or (len(piece.text) <= room and not row.is_general):
            pieces.append(piece)
            room -= len(piece.text)
    if len(pieces) < len(rows):
        pieces.append(
            Piece("all else on the checklists" if pieces else "all on the checklists", rows[-1].message_id)
        )
    return _opening(pieces)
