"""What a page's layout says and its sentences do not: headings, tick boxes, and answers on the next line."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from clinicassist.language.concepts import load_data
from clinicassist.language.document import Document
from clinicassist.language.mentions import Mention
from clinicassist.language.phrases import expand
from clinicassist.language.types import Register, Status, Time

METHOD = "layout"
_LINE = re.compile(r"^.*$", re.MULTILINE)
BOX = re.compile(r"(?P<ticked>\[ ?[x✓✔] ?\]|\(x\)|[☑☒✅])|\[[ _]{0,2}\]|\( \)|[☐□]", re.IGNORECASE)
_LAST_WORD = re.compile(r"(\w+)\W*$")
_REMARK = re.compile(r"(?: \(.*\)|, \w+| as (?:of|at) .*)$")  # "Medications (verified)"
_TRIM = " \t\r#*-•.:?"
_LONGEST_LABEL = 80
_UNANSWERED, _TICKED = "unanswered", "ticked"

Span = tuple[int, int, str]


def read_layout(document: Document) -> None:
    lines = list(_LINE.finditer(document.text))
    spans = [*sections(document.text), *_fields(lines), *(span for line in lines for span in _boxes(line))]
    placed = document.placed_mentions() if spans else []
    for start, end, meaning in spans:
        if meaning == "family":
            document.family_spans.append((start, end))
        first, stop = (bisect_left(placed, edge, key=lambda one: one[0]) for edge in (start, end))
        for _, _, mention in placed[first:stop]:
            _apply(meaning, mention, document.register)


def _apply(meaning: str, mention: Mention, register: Register) -> None:
    if meaning in ("yes", "no"):
        mention.status, mention.method = Status.PRESENT if meaning == "yes" else Status.ABSENT, METHOD
    elif meaning == _TICKED:
        mention.method = METHOD
    elif meaning == _UNANSWERED:
        mention.time, mention.method = Time.HYPOTHETICAL, METHOD  # silence is neither yes nor no
    elif meaning == "allergies" and mention.kind in ("medicine", "allergen"):
        mention.qualifiers.add("allergy")
    elif meaning == "history" and mention.kind == "condition":
        mention.qualifiers.add("known")
    elif meaning == "plan" and mention.kind == "procedure":
        mention.time = Time.HYPOTHETICAL
    # A patient may write on under any heading, so only a clinician's puts a symptom in the past.
    elif meaning in ("history", "allergies") and register is Register.NOTE and mention.kind != "medicine":
        mention.time = Time.PAST if mention.kind in ("symptom", "sign", "event") else mention.time


@cache
def _meanings(group: str) -> dict[str, str]:
    entries = load_data("layout.yaml")[group]
    return {
        wording: meaning for meaning, terms in entries.items() for term in terms for wording in expand(term)
    }


def heading_of(line: str) -> str | None:
    label = " ".join(line.partition(":")[0][:_LONGEST_LABEL].lower().split()).strip(_TRIM)
    return _meanings("headings").get(label) or _meanings("headings").get(_REMARK.sub("", label))


def answer_of(words: str) -> str | None:
    return _meanings("answers").get(words.strip(_TRIM).lower())


def sections(text: str) -> Iterator[Span]:
    """A heading alone on its line governs the lines below it, up to a gap or the next heading."""
    meaning, filled = None, False
    for line in _LINE.finditer(text):
        words = line[0].strip()
        if (heading := heading_of(words)) or words.endswith(":") or words.startswith("# "):
            meaning, filled = None if words.partition(":")[2].strip() else heading, False
        elif not words:
            meaning = None if filled else meaning
        elif meaning:
            filled = True
            yield line.start(), line.end(), meaning


def _fields(lines: Sequence[re.Match[str]]) -> Iterator[Span]:
    """A label alone on its line is answered by the next, or by nothing."""
    written = [line for line in lines if line[0].strip()]
    is_form = sum(":" in line[0] for line in written) > 1
    for number, line in enumerate(written):
        label = line[0].strip()
        below = written[number + 1][0].strip() if number + 1 < len(written) else ""
        if len(label) > _LONGEST_LABEL or re.search(r"[.:?!] +\w", label):
            continue
        if (answer := answer_of(below)) and (label.endswith((":", "?")) or len(label.split()) <= 3):
            yield line.start(), line.end(), answer
        elif (
            is_form and label.rstrip(" _").endswith(":") and len(label.split()) <= 3 and _is_left_blank(below)
        ):
            yield line.start(), line.end(), _UNANSWERED


def _is_left_blank(below: str) -> bool:
    return not below.strip(" _") or heading_of(below) not in (None, "detail")


def _labels(line: re.Match[str], boxes: Sequence[re.Match[str]]) -> tuple[list[tuple[int, int]], bool]:
    """Each box's label, and whether the labels come first. Boxes stand all before or all after them."""
    starts, stops = (
        [line.start(), *(box.end() for box in boxes)],
        [*(box.start() for box in boxes), line.end()],
    )
    gaps = list(zip(starts, stops, strict=True))
    trailing = not line.string[slice(*gaps[-1])].strip(_TRIM) or bool(_yes_and_no(line.string, gaps[:-1]))
    return gaps[:-1] if trailing else gaps[1:], trailing


def _yes_and_no(text: str, labels: Sequence[tuple[int, int]]) -> list[re.Match[str]]:
    """The two words, where the labels are yes and no."""
    last = (_LAST_WORD.search(text, max(first, stop - _LONGEST_LABEL), stop) for first, stop in labels)
    words = [word for word in last if word]
    return words if len(labels) == 2 and {answer_of(word[1]) for word in words} == {"yes", "no"} else []


def _boxes(line: re.Match[str]) -> Iterator[Span]:
    """Where the labels are yes and no, they answer the line."""
    text, boxes = line.string, list(BOX.finditer(line.string, *line.span()))
    if not boxes:
        return
    labels, trailing = _labels(line, boxes)
    if words := _yes_and_no(text, labels):
        ticked = [str(answer_of(word[1])) for word, box in zip(words, boxes, strict=True) if box["ticked"]]
        yield line.start(), boxes[0].start(), max(ticked, default=_UNANSWERED)  # of both, yes is the safer
        return
    for box, (first, stop) in zip(boxes, labels, strict=True):
        if box["ticked"]:
            yield first, stop, _TICKED
        else:
            sentence = re.match(r"[^.!?]*", text[first:stop])
            yield first, stop if trailing or not sentence else first + sentence.end(), _UNANSWERED


def unticked(text: str) -> Iterator[tuple[int, int]]:
    """The boxes, and the words that no tick chose. What is left of a form reads as "Diabetes: No"."""
    for line in _LINE.finditer(text):
        if not (boxes := list(BOX.finditer(text, *line.span()))):
            continue
        yield from (box.span() for box in boxes)
        if words := _yes_and_no(text, _labels(line, boxes)[0]):
            left = [word.span(1) for word, box in zip(words, boxes, strict=True) if not box["ticked"]]
            yield from left if len(left) == 1 else [line.span()]
        else:
            yield from ((start, end) for start, end, meaning in _boxes(line) if meaning != _TICKED)
