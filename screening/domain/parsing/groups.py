"""Pieces that belong together, joined before the longer list is read: "locally advanced or metastatic"."""

from dataclasses import replace

from screening.domain import rules, staging
from screening.domain.biomarkers import genes
from screening.domain.parsing.amounts import ANY_THERAPY
from screening.domain.parsing.items import is_a_treatment
from screening.domain.parsing.pieces import LINKS, Piece, Row, has, has_family, named, values
from screening.domain.rules import Has, Rule, all_of, any_of, leaves, readings
from screening.domain.vocabulary import convention, is_a

ABOUT_PREGNANCY = {"pregnant", "breastfeeding", "childbearing_potential", "positive_pregnancy_test"}
_PLANS_A_PREGNANCY = Has("trying_to_conceive")
_OF_A_TUMOUR = ("extent", "cancer", "biomarker", "tnm")


def grouped(row: Row, *, inclusion: bool) -> Row:
    row = _treatments(_people(row, inclusion))
    for at in reversed(range(len(row) * inclusion)):
        if (piece := row[at]).kind == "qualifier" and piece.value[0] in convention("states_of_a_cancer"):
            near = [
                one
                for one in (*row[at + 1 :], *reversed(row[:at]))
                if one.kind not in (*LINKS, "tissue", "verb", "qualifier", "relative", "with")
            ]
            if near and (near[0].family in _OF_A_TUMOUR or near[0].kind == "disease"):
                row[at] = Piece("atom", piece.start, piece.end, Has("cancer", piece.value), "extent")
    joined: Row = []
    at = 0
    while at < len(row):
        stop = _end_of_run(row, at)
        joined.append(_joined(row[at:stop], has(joined, "not"), inclusion) if stop > at + 1 else row[at])
        at = stop
    # In "confirmed, metastatic, EGFR-mutant NSCLC" the commas only part adjectives.
    describes = [one.family in _OF_A_TUMOUR or one.kind == "tissue" for one in joined] + [False]
    return [
        one
        for at, one in enumerate(joined)
        if not (
            one.kind == "comma"
            and describes[at - 1]
            and describes[at + 1]
            and not (joined[at - 1].family == "cancer" and has_family(joined[at:], "cancer"))
        )
    ]


def _people(row: Row, inclusion: bool) -> Row:
    """Words for people become rules, unless the rest of the line says more exactly who is meant."""
    said = {getattr(leaf, "concept", "") or getattr(leaf, "name", "") for leaf in named(row)}
    kept = []
    for piece in row:
        if piece.kind == "adult" and "age" not in said:
            kept.append(replace(piece, kind="atom", value=rules.Measure("age", low=18)))
        elif piece.kind == "male" or (piece.kind == "female" and not said & ABOUT_PREGNANCY):
            kept.append(
                replace(piece, kind="atom", value=rules.Sex("male" if piece.kind == "male" else "female"))
            )
        elif piece.kind == "either_sex" and not said:
            kept.append(replace(piece, kind="atom", value=any_of(rules.Sex("female"), rules.Sex("male"))))
        elif piece.family in ("limit", "again") and {
            getattr(leaf, "name", "") for leaf in leaves(piece.value)
        } == {"ast", "alt"}:
            kept.append(replace(piece, value=(all_of if inclusion else any_of)(*rules.children(piece.value))))
        elif piece.kind not in ("adult", "female", "either_sex", "people") and not (
            piece.kind == "function" and has_family(row, "limit")
        ):
            kept.append(piece)
    return kept


def _treatments(row: Row) -> Row:
    """What a treatment was for and how it ended become its qualifiers."""
    kept: Row = []
    at = 0
    while at < len(row):
        if row[at].value == _PLANS_A_PREGNANCY and not has(row[at + 1 :], "atom"):
            return [*kept, row[at]]  # the rest says for how long
        at += _take_purpose(row[at:], kept) or _take_incurable(row[at:], kept) or _take_one(row[at:], kept)
    return kept


def _take_purpose(rest: Row, kept: Row) -> int:
    """ "For metastatic disease", after a treatment. Like the next two, it says how many pieces it took."""
    size, is_purpose = 0, rest[0].lead in ("for", "in", "of") and _follows_a_treatment(rest[0], kept)
    while is_purpose and size < len(rest) and _describes_a_cancer(rest[size], rest[size + 1 : size + 2]):
        size += 1
    if not (has_family(rest[:size], *_OF_A_TUMOUR) or has(rest[:size], "disease")):
        return 0
    if kept[-1].kind == "treatment" and not any(is_a_treatment(one.value) for one in kept[-2:]):
        kept[-1] = replace(kept[-1], kind="atom", value=Has("cancer_treatment"))
    name = "advanced_setting" if has_family(rest[:size], "extent") else "this_cancer"
    kept.append(Piece("qualifier", rest[0].start, rest[size - 1].end, (name,)))
    return size


def _take_incurable(rest: Row, kept: Row) -> int:
    """The treatments that follow "not amenable to curative" are those that cannot cure it."""
    if rest[0].kind != "incurable":
        return 0
    size = 1
    while any(
        map(_is_local_treatment, rest[size : size + 1 + has(rest[size : size + 1], "or", "and", "with")])
    ):
        size += 1
    del kept[len(kept) - has(kept[-1:], "comma", "and") :]
    kept.append(Piece("atom", rest[0].start, rest[size - 1].end, Has("cancer", ("incurable",))))
    return size


def _take_one(rest: Row, kept: Row) -> int:
    piece = rest[0]
    if _is_only_a_reason(rest, kept):
        kept.append(replace(piece, kind="word"))
    elif piece.kind == "progressed":
        on = values(rest, "atom")[:1]
        is_on_a_drug = on and all(map(is_a_treatment, leaves(on[0])))
        kind, value = (
            ("qualifier", ("progressed",)) if is_on_a_drug else ("atom", Has("progression", when="ever"))
        )
        kept.append(replace(piece, kind=kind, value=value))
    elif piece.kind == "naive" and kept and is_a_treatment(kept[-1].value):
        kept[-1] = replace(kept[-1], value=rules.Not(replace(kept[-1].value, when="ever")), end=piece.end)
    elif (
        piece.kind == "treatment"
        and has(kept[-1:], "ever")
        and has(kept, "not")
        and not has(rest, "atom", "word")
    ):
        kept.append(replace(piece, kind="atom", value=Has("cancer_treatment")))
    elif not (has_family(kept[-1:], "lines") and piece.value in ANY_THERAPY):
        kept.append(piece)
    return 1


def _is_only_a_reason(rest: Row, kept: Row) -> bool:
    """Being treated for an illness is more than having it, and "steroids for radiotherapy" names one treatment."""
    if rest[0].kind == "treatment":
        return any(one.lead == "for" and isinstance(one.value, Has) for one in rest[1:2])
    leads = {rest[0].lead, *(one.lead for one in kept[-1:] if one.kind != "atom")}
    follows = any(is_a_treatment(one.value) for one in kept[-2:]) and not has(kept[-1:], *LINKS)
    return is_a_treatment(rest[0].value) and follows and not leads.isdisjoint(("for", "of"))


def _follows_a_treatment(piece: Piece, before: Row) -> bool:
    is_named = any(
        one.kind == "treatment" or one.family == "lines" or is_a_treatment(one.value) for one in before[-2:]
    )
    return is_named or bool(before and piece.lead == "for" and piece.family == "extent")


def _is_local_treatment(piece: Piece) -> bool:
    is_local = any(is_a(getattr(piece.value, "concept", ""), name) for name in ("surgery", "radiotherapy"))
    return (
        is_local
        or piece.kind == "treatment"
        or piece.value in (("curative",), "surgical", "resection", "concurrent")
    )


def _describes_a_cancer(piece: Piece, following: Row) -> bool:
    if piece.kind in LINKS:
        return (
            bool(following)
            and following[0].family in ("extent", "cancer", "")
            and following[0].kind in ("atom", "qualifier")
            and _describes_a_cancer(following[0], [])
        )
    is_state = piece.kind == "qualifier" and piece.value[0] in convention("states_of_a_cancer")
    return (
        is_state
        or piece.family in ("extent", "cancer")
        or piece.kind == "disease"
        or piece.value in ("current", "setting", "treatment")
    )


def _sort(piece: Piece) -> str:
    return piece.family if piece.family in _OF_A_TUMOUR else "qualifier" * (piece.kind == "qualifier")


def _end_of_run(row: Row, at: int) -> int:
    """Past the last of some linked pieces of one sort. A slash joins any two names."""
    sort, stop = _sort(row[at]), at + 1
    if not (sort or row[at].kind == "atom"):
        return stop
    while (
        all(isinstance(one.value, Has) for one in row[stop - 1 : stop + 2 : 2])
        and stop + 1 < len(row)
        and row[stop].value == "/"
    ):
        stop += 2
    for after in range(stop, len(row) if sort else 0):
        if _sort(row[after]) == sort and (after > stop or sort in ("extent", "tnm")):
            stop = after + 1
        elif row[after].kind not in LINKS:
            break
    if sort != "qualifier":
        return stop
    before = [one for one in row[:at] if one.kind not in ("relative", "verb")]
    between_names = has(before[-1:], "atom") and has(row[stop : stop + 1], "atom")
    return at + 1 if between_names else stop


def _are_variants(parts: list[Rule]) -> bool:
    """ "Exon 19 deletion, L858R" are alternatives, since a tumour has one of them."""
    return all(
        isinstance(part, rules.Biomarker)
        and part.variant
        and part.variant not in genes()[part.gene].get("acquired", ())
        for part in parts
    )


def _joined(run: Row, denied: bool, inclusion: bool) -> Piece:
    sort, is_choice = _sort(run[0]), has(run, "or")
    whole = replace(run[0], end=run[-1].end)
    if sort == "qualifier":
        names = tuple(name for each in values(run, "qualifier") for name in each)
        is_scale = names[:2] in (("moderate", "severe"), ("mild", "moderate"))
        return replace(whole, kind="qualifier" if is_choice or is_scale else "qualifiers", value=names)
    parts: list[Rule] = []
    for before, piece in zip([None, *run], run, strict=False):
        if piece.kind == "atom":
            parts.append(
                all_of(parts.pop(), piece.value) if before and before.kind == "atom" else piece.value
            )
    negative = [isinstance(part, rules.Not) for part in parts]
    either = readings(all_of(*parts), any_of(*parts))
    if sort == "tnm" and len({leaf.categories[0][0] for leaf in parts if isinstance(leaf, rules.Tnm)}) == len(
        parts
    ):
        rule = any_of(*parts) if "or" in values(run, "or") else all_of(*parts)
    elif sort == "biomarker" and any(negative):
        rule = (
            all_of(*parts) if "or" not in values(run, "or") else either if all(negative) else any_of(*parts)
        )
    elif (
        sort == "cancer"
        and not has(run, "or", "and")
        and any(getattr(part, "site", "") == "cancer" for part in parts)
    ):
        rule = all_of(*parts)  # "NSCLC, non-squamous"
    elif (
        is_choice
        or denied
        or sort == "cancer"
        or _are_variants(parts)
        or all(isinstance(part, rules.Stage) for part in parts)
    ):
        stages = [part for part in parts if isinstance(part, rules.Stage)]
        sure = tuple(stage for stage in staging.STAGES if any(stage in part.stages for part in stages))
        doubtful = {stage for part in stages for stage in part.doubtful} - set(sure)
        rule = any_of(
            *[rules.Stage(sure, tuple(sorted(doubtful)))] * bool(stages),
            *(part for part in parts if part not in stages),
        )
    else:
        rule = all_of(*parts) if inclusion or sort != "biomarker" else either
    return replace(whole, value=rule)
