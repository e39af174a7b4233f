"""A line as a row of typed pieces: things that can be checked, words that shape them, and unknown words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any

from clinicassist.language.notes import Name
from clinicassist.language.tokens import Token
from screening.domain import rules, staging
from screening.domain.biomarkers import find_biomarkers
from screening.domain.cancers import find_cancers
from screening.domain.parsing.words import keys_in, protocol_phrases, protocol_words, small_words, split
from screening.domain.rules import Has, Rule
from screening.domain.vocabulary import find_terms

LINKS = ("or", "and", "comma")
_PUNCTUATION = {"(": "open", ")": "close", ",": "comma", ";": "semicolon", ":": "colon", ".": "stop"}
_PUNCTUATION |= {"/": "or", "=": "filler", "-": "dash"}
_BEFORE_AN_EVENT = frozenset({"hour", "day", "week", "month", "year", "live", ")"})
_OPEN_NO_NAME = ("preposition", "verb", "must", "relative", "people", "with", "within", "ago", "ever", "unit")
_METASTATIC = rules.Stage(staging.stages_between("IVA", "IVC"))
_NUMERALS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "A": 1, "B": 2, "C": 3}


@dataclass(slots=True)
class Piece:
    kind: str  # atom, qualifier, measure, number, word, bracket, a time, or a kind in protocol_words.yaml
    start: int
    end: int
    value: Any = None  # of an atom, its rule; of a bracket, its pieces; of a word, its key
    family: str = ""  # of an atom: extent, tnm, cancer, biomarker or limit
    lead: str = ""  # the preposition before it


Row = list[Piece]


def has(row: Sequence[Piece], *kinds: str) -> bool:
    for piece in row:  # noqa: SIM110 - it is the parser's most called function, and any() takes twice as long
        if piece.kind in kinds:
            return True
    return False


def index_of(row: Sequence[Piece], *kinds: str) -> int:
    """Of the first piece of these kinds, or the row's length."""
    for index, piece in enumerate(row):
        if piece.kind in kinds:
            return index
    return len(row)


def cut(row: Row, *kinds: str) -> tuple[Row, Row]:
    """What comes before the first piece of these kinds, and the rest from that piece on."""
    at = index_of(row, *kinds)
    return row[:at], row[at:]


def has_family(row: Sequence[Piece], *families: str) -> bool:
    return any(piece.family in families for piece in row)


def values(row: Sequence[Piece], kind: str) -> list[Any]:
    return [piece.value for piece in row if piece.kind == kind]


def named(row: Sequence[Piece]) -> list[Rule]:
    return [leaf for rule in values(row, "atom") for leaf in rules.leaves(rule)]


def flat(row: Row) -> Row:
    """With each bracket's pieces in its place."""
    return [one for piece in row for one in (flat(piece.value) if piece.kind == "bracket" else [piece])]


def parted(row: Row, kind: str) -> list[Row]:
    parts: list[Row] = [[]]
    for piece in row:
        parts.append([]) if piece.kind == kind else parts[-1].append(piece)
    return [part for part in parts if part]


def words_of(text: str, row: Sequence[Piece]) -> str:
    return text[row[0].start : row[-1].end] if row else ""


def pieces_of(text: str) -> Row:
    """Without the words that only fill a sentence or say how a thing is measured."""
    kept: Row = []
    lead = ""
    for piece in _with_shared_words(_longest(text), text):
        if piece.kind == "filler" and text[piece.start : piece.end] != "A":
            continue
        before = kept[-1].kind if kept else ""
        if text[piece.start : piece.end] in _NUMERALS and _follows_a_scale(kept):
            kept.append(Piece("number", piece.start, piece.end, _NUMERALS[text[piece.start : piece.end]]))
        elif piece.kind == "preposition" and before in ("number", "unit") and piece.value == "to":
            kept.append(replace(piece, kind="dash"))
        elif piece.kind == "preposition":
            lead = piece.value
            continue
        elif piece.kind == "method":
            kept = [*_before_a_method(kept), piece]
        elif piece.kind == "filler":
            continue
        elif piece.kind == "people" and text[piece.start].isupper() and _runs_on(kept, text, piece):
            kept += [replace(piece, kind="stop", end=piece.start), piece]
        elif before == "word" and piece.kind == "number" and text[kept[-1].end : piece.start] in "-":
            kept[-1] = replace(kept[-1], end=piece.end)  # a code, such as CD20
        else:
            piece.lead = lead
            kept.append(piece)
        lead = ""
    return [piece for piece in kept if piece.kind != "method"]


def _before_a_method(row: Row) -> Row:
    """Without the words that lead to it, as in "by CT or MRI"."""
    while row and (row[-1].kind in ("by", "method") or row[-1].value in ("on", "using", "with", "meaning")):
        row = row[:-1]
    return row[:-2] if has(row[-2:-1], "method") and row[-1].kind in LINKS else row


def _runs_on(row: Row, text: str, piece: Piece) -> bool:
    """Whether a sentence seems to begin here although the last one had no full stop."""
    before = text[: piece.start].split()[-1:]
    return (
        has(row, "atom")
        and not has(row[-1:], "stop", "colon", "open", "semicolon")
        and not before[0].istitle()
    )


def _follows_a_scale(row: Row) -> bool:
    last = next((one for one in reversed(row) if one.kind not in (*LINKS, "dash", "sign", "open")), None)
    return bool(last and last.kind in ("scale", "measure", "number"))


def _longest(text: str, *, with_synonyms: bool = True) -> Row:
    """Where wordings overlap, the longest wins, and then the first that was found."""
    tokens = split(text)
    found = [*_events(tokens), *_biomarkers(text), *_names(text)]
    for match in protocol_phrases().find(tokens):
        (kind, value), first = match.labels[0], tokens[match.first]
        span = first.start, tokens[match.stop - 1].end
        if kind == "concept":
            found.append(Piece("atom", *span, Has(value)))
        elif kind == "method" or (kind == "synonym" and with_synonyms):
            found.insert(0, Piece(kind, *span, value))
        elif kind != "synonym" and not (kind == "open_end" and text.startswith((" than", " the "), span[1])):
            found.append(Piece(kind, *span, value or first.key))
    taken, row = bytearray(len(text)), Row()
    for piece in sorted(found, key=lambda one: one.start - one.end):
        if taken.find(1, piece.start, piece.end) < 0:
            taken[piece.start : piece.end] = b"\1" * (piece.end - piece.start)
            meant = _meaning(piece.value) if piece.kind == "synonym" else None
            row += [replace(one, start=piece.start, end=piece.end) for one in meant] if meant else [piece]
    small = small_words()
    for token in tokens:
        if not taken[token.start]:
            kind, value = small.get(token.key) or (_PUNCTUATION.get(token.word, "word"), token.key)
            is_number = value[0].isdigit()
            row.append(
                Piece(
                    "number" if is_number else kind,
                    token.start,
                    token.end,
                    float(value) if is_number else value,
                )
            )
    return sorted(row, key=attrgetter("start"))


@lru_cache(maxsize=256)
def _meaning(words: str) -> Row:
    return _longest(words, with_synonyms=False)


def _events(tokens: list[Token]) -> Iterator[Piece]:
    """ "Before the first dose" and the like, after a length of time; "at screening" anywhere."""
    opens, keys = (keys_in(protocol_words("trial_events")[name]) for name in ("opens", "keys"))
    for first, token in enumerate(tokens):
        is_timed = first > 0 and tokens[first - 1].key in _BEFORE_AN_EVENT
        if token.key not in opens or (token.key in ("of", "from") and not is_timed):
            continue
        if token.key == "prior" and not any(
            one.key in ("to", "the") for one in tokens[first + 1 : first + 2]
        ):
            continue
        last, is_event = _end_of_event(tokens, first)
        counts_back = is_timed or token.key in ("prior", "before", "preceding")
        if is_event and (
            counts_back
            or not {"dose", "study", "trial"} >= {one.key for one in tokens[first : last + 1]} & keys
        ):
            yield Piece(
                "ago" if is_timed and token.key not in ("at", "on", "when") else "filler",
                token.start,
                tokens[last].end,
            )


def _end_of_event(tokens: list[Token], first: int) -> tuple[int, bool]:
    """The last token of the words that may name it, and whether they do."""
    keys, padding = (keys_in(protocol_words("trial_events")[name]) for name in ("keys", "padding"))
    last, is_event = first, False
    for at in range(first + 1, len(tokens)):
        key, is_number = tokens[at].key, tokens[at].word[0].isdigit()
        if is_number and tokens[at - 1].key in ("day", "d", "c", "cycle", "step"):
            last, is_event = at, True
        elif key in keys or (key in padding and key not in ("or", "/")):
            last, is_event = at, is_event or key in keys
        elif is_event and tokens[at - 1].key == "of":  # the study drug's name
            return at + (at + 1 < len(tokens) and tokens[at + 1].word[0].isdigit()), True
        elif not (key in padding and at + 1 < len(tokens) and tokens[at + 1].key in keys) and key != "1":
            break
    return last, is_event


def _biomarkers(text: str) -> Iterator[Piece]:
    by_place: dict[tuple[int, int], list[Rule]] = {}
    for one in find_biomarkers(text):
        if one.result != "uncertain":
            rule = rules.Biomarker(one.gene, one.variant, "" if one.variant else one.alteration)
            by_place.setdefault((one.start, one.end), []).append(
                rules.Not(rule) if one.result == "absent" else rule
            )
    reached = 0
    for (start, end), parts in by_place.items():
        join = rules.all_of if isinstance(parts[0], rules.Not) else rules.any_of
        yield Piece("atom", min(max(start, reached), end - 1), end, join(*parts), "biomarker")
        reached = end


def _names(text: str) -> Iterator[Piece]:
    terms = find_terms(text)
    for term in terms:
        if term.id == "systemic_treatment" and not any(
            one.kind != "qualifier" for one in terms if one.end < term.start
        ):
            cut = text.index(" ", term.start)  # nothing stands before "requiring steroids" for it to qualify
            yield from (
                replace(one, start=one.start + cut, end=one.end + cut) for one in _names(text[cut : term.end])
            )
        elif term.kind == "concept":
            yield Piece("atom", term.start, term.end, Has(term.id))
        elif term.kind in ("measure", "qualifier"):
            yield Piece(term.kind, term.start, term.end, (term.id,) if term.kind == "qualifier" else term.id)
    cancers = find_cancers(text, terms)
    for name in cancers:
        is_marked = text[name.start] == "m" and text[name.start + 1].isupper()  # mCRPC is metastatic
        if is_marked:
            yield Piece("atom", name.start, name.start + 1, _METASTATIC, "extent")
        if name.site == "cancer" and not name.histology and not name.malignant:
            yield Piece("disease", name.start, name.end, "tumor")
        else:
            yield Piece(
                "atom", name.start + is_marked, name.end, rules.Cancer(name.site, name.histology), "cancer"
            )
    yield from _extents(text, terms, names_a_cancer=bool(cancers))


def _extents(text: str, terms: list[Name], *, names_a_cancer: bool) -> Iterator[Piece]:
    """Beside another illness, "stage 3" and "advanced" are not about a cancer."""
    lowered = text.lower()
    may_be_of_one = not terms or "metasta" in lowered or "advanced" in lowered or lowered.startswith("stage")
    is_of_another = any(term.kind == "measure" or "kidney" in term.id for term in terms)
    if "stage" in lowered and (names_a_cancer or (may_be_of_one and not is_of_another)):
        for match in staging.STAGE_LIST.finditer(text):
            yield Piece("atom", *match.span(), rules.Stage(staging.stages_in(match)), "extent")
    if names_a_cancer or "metasta" in lowered or "advanced disease" in lowered:
        for match in staging.EXTENT.finditer(text):
            extent = staging.EXTENTS[match.lastgroup]
            asked = rules.Stage(staging.stages_between(*extent["asks"]), tuple(extent.get("doubtful", ())))
            yield Piece("atom", *match.span(), asked, "extent")
    for one in staging.find_categories(text):
        if not one.names[0].endswith("X"):
            yield Piece("atom", one.start, one.end, rules.Tnm(one.names, one.prefix), "tnm")


def _is_name(piece: Piece) -> bool:
    return piece.kind == "atom" and piece.value.type in ("has", "cancer")


@lru_cache(maxsize=20_000)
def _one_name(words: str) -> Piece | None:
    row = _longest(words)
    return row[0] if len(row) == 1 and _is_name(row[0]) else None


def _with_shared_words(row: Row, text: str) -> Row:
    """A list may say once what its names share: "brain or liver metastases", "hepatitis B or C"."""
    for name in [piece for piece in row if _is_name(piece) and " " in text[piece.start : piece.end]]:
        for step in (-1, 1):
            at: int | None = row.index(name)
            while at is not None:
                at = _complete_next(row, at, step, text, text[name.start : name.end].split())
    return row


def _complete_next(row: Row, at: int, step: int, text: str, shared: list[str]) -> int | None:
    """Make a name of the words beyond the next link in this direction, if the shared words complete one."""
    edge = at + step
    while 0 <= edge < len(row) and row[edge].kind in LINKS:
        edge += step
    for size in (3, 2, 1) if edge != at + step and 0 <= edge < len(row) else ():
        first = edge if step == 1 else max(0, edge - size + 1)
        own = row[first : edge + size if step == 1 else edge + 1]
        if has(own, *_PUNCTUATION.values(), *LINKS) or any(map(_is_name, own)):
            continue
        if (own[0] if step == -1 else own[-1]).kind in _OPEN_NO_NAME:
            continue
        written = words_of(text, own)
        for dropped in range(1, len(shared)):
            words = [*shared[:-dropped], written] if step == 1 else [written, *shared[dropped:]]
            if name := _one_name(" ".join(words)):
                row[first : first + len(own)] = [replace(name, start=own[0].start, end=own[-1].end)]
                return first
    return None
