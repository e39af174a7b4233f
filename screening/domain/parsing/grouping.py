"""Short lists of one sort, such as "locally advanced or metastatic", joined before the longer list is read."""

from screening.domain import rules, staging
from screening.domain.parsing.items import ABOUT_PREGNANCY, LINKS, Item
from screening.domain.parsing.pieces import Piece
from screening.domain.rules import Has, all_of, any_of, leaves, readings

_OF_A_CANCER = {
    "incurable",
    "recurrent",
    "unresectable",
    "resectable",
    "resected",
    "refractory",
    "newly_diagnosed",
    "invasive",
    "progressive",
}


def group(pieces: list[Piece], *, inclusion: bool) -> list[Piece]:
    pieces = _without_idle_words(pieces)
    for index in reversed(range(len(pieces))):
        piece = pieces[index]
        if piece.kind != "qualifier" and piece.family != "group":
            continue
        following = next((p for p in pieces[index + 1 :] if p.kind not in (*LINKS, "tissueproven")), None)
        before = next(
            (p for p in reversed(pieces[:index]) if p.kind not in (*LINKS, "verb", "qualifier")), None
        )
        of_cancer = (
            following
            and (following.family in ("cancer", "extent", "biomarker") or following.kind == "disease")
        ) or (not following and before and before.family in ("cancer", "extent"))
        if piece.kind == "qualifier" and piece.value[0] in _OF_A_CANCER and of_cancer and inclusion:
            pieces[index] = Piece("atom", piece.start, piece.end, Has("cancer", piece.value), "extent")
        elif piece.family == "group" and all(
            isinstance(leaf, rules.Stage) or (isinstance(leaf, Has) and leaf.concept == "cancer")
            for leaf in leaves(piece.value)
        ):
            piece.family = "extent"
    grouped: list[Piece] = []
    index, denied = 0, False
    while index < len(pieces):
        piece, run, last = pieces[index], [Item([pieces[index]])], index
        if _slashed(pieces, index):  # "pneumonitis/ILD that required steroids" is one item
            pieces[index + 2] = Piece(
                "atom", piece.start, pieces[index + 2].end, any_of(piece.value, pieces[index + 2].value)
            )
            index += 2
            continue
        sort = (
            piece.family
            if piece.family not in ("", "group")
            else piece.kind
            if piece.kind == "qualifier"
            else None
        )
        link = ""
        for position in range(index + 1, len(pieces) if sort else 0):
            following = pieces[position]
            if following.kind in LINKS:
                link = following.kind if link != "or" else link
                link = "slash" if following.value == "/" else link
            elif sort in (following.family, following.kind) and (link or sort in ("extent", "tnm")):
                run.append(Item([following], link)) if link else run[-1].pieces.append(following)
                link, last = "", position
            else:
                break
        between_names = (
            index
            and pieces[index - 1].kind == "atom"
            and last + 1 < len(pieces)
            and pieces[last + 1].kind == "atom"
        )
        last = index if sort == "qualifier" and between_names else last
        denied = denied or piece.kind == "not"
        grouped.append(_joined(run, str(sort), denied, inclusion) if last > index else piece)
        index = last + 1
    return [
        p
        for p in _without_commas_before_a_name(grouped)
        if p.kind != "disease" or not any(q.kind == "atom" for q in grouped) or _stands_alone(p, grouped)
    ]


def _without_idle_words(pieces: list[Piece]) -> list[Piece]:
    found = [leaf for piece in pieces if piece.kind == "atom" for leaf in leaves(piece.value)]
    aged = any(isinstance(leaf, rules.Measure) and leaf.name == "age" for leaf in found)
    women = any(isinstance(leaf, Has) and leaf.concept in ABOUT_PREGNANCY for leaf in found)
    both = {leaf.sex for leaf in found if isinstance(leaf, rules.Sex)} == {"female", "male"}
    kept = []
    for piece in pieces:
        if piece.kind == "adult":
            kept += [] if aged else [Piece("atom", piece.start, piece.end, rules.Measure("age", low=18))]
        elif isinstance(piece.value, rules.Sex) and both:
            kept.append(Piece("word", piece.start, piece.end, "whether"))
        elif not (women and piece.value == rules.Sex("female")):
            kept.append(piece)
    return kept


def _joined(run: list[Item], sort: str, denied: bool, inclusion: bool) -> Piece:
    start, end = run[0].pieces[0].start, run[-1].pieces[-1].end
    links = {item.link for item in run[1:]}
    if sort == "qualifier":
        names = tuple(name for item in run for name in item.pieces[0].value)
        if names[:2] in (("moderate", "severe"), ("mild", "moderate")) or links & {"or", "slash"}:
            return Piece("qualifier", start, end, names)
        return Piece("qualifiers", start, end, names)
    parts = [all_of(*item.values("atom")) for item in run]
    negative = all(isinstance(part, rules.Not) for part in parts)
    if sort == "tnm" and len({part.categories[0][0] for part in parts if isinstance(part, rules.Tnm)}) == len(
        parts
    ):
        rule = all_of(*parts) if "or" not in links else any_of(*parts)
    elif sort == "biomarker" and (negative or any(isinstance(part, rules.Not) for part in parts)):
        rule = (
            readings(all_of(*parts), any_of(*parts))
            if "or" in links and negative
            else any_of(*parts)
            if "or" in links
            else all_of(*parts)
        )
    elif (
        links & {"or", "slash"}
        or sort == "cancer"
        or denied
        or all(isinstance(part, rules.Stage) for part in parts)
    ):
        rule = any_of(*parts)
        if (
            sort == "cancer"
            and links == {"comma"}
            and any(isinstance(p, rules.Cancer) and p.site == "cancer" for p in parts)
        ):
            rule = all_of(*parts)  # "NSCLC, non-squamous"
    else:
        rule = (
            all_of(*parts) if inclusion or sort != "biomarker" else readings(all_of(*parts), any_of(*parts))
        )
    if (
        isinstance(rule, rules.AnyOf)
        and len(stages := [part for part in rule.rules if isinstance(part, rules.Stage)]) > 1
    ):
        sure = tuple(stage for stage in staging.STAGES if any(stage in part.stages for part in stages))
        doubtful = tuple(
            stage
            for stage in staging.STAGES
            if stage not in sure and any(stage in p.doubtful for p in stages)
        )
        rule = any_of(rules.Stage(sure, doubtful), *(part for part in rule.rules if part not in stages))
    return Piece("atom", start, end, rule, sort)


def _slashed(pieces: list[Piece], index: int) -> bool:
    three = pieces[index : index + 3]
    return (
        len(three) == 3
        and three[1].value == "/"
        and all(
            p.kind == "atom" and all(isinstance(leaf, Has) for leaf in leaves(p.value)) for p in three[::2]
        )
    )


def _stands_alone(piece: Piece, pieces: list[Piece]) -> bool:
    """Whether a word such as "disease" is an item of its own, as in "cardiac disease or hypertension"."""
    index = pieces.index(piece)
    sides = (reversed(pieces[:index]), pieces[index + 1 :])
    nearest = [next((p for p in side if p.kind == "atom" or p.kind in LINKS), None) for side in sides]
    return not any(p and p.kind == "atom" for p in nearest)


def _without_commas_before_a_name(pieces: list[Piece]) -> list[Piece]:
    """In "confirmed, metastatic, EGFR-mutant NSCLC" the commas only part adjectives."""
    kept = []
    for index, piece in enumerate(pieces):
        parts_adjectives = (
            piece.kind == "comma"
            and 0 < index < len(pieces) - 1
            and all(
                p.family in ("extent", "cancer", "biomarker", "tnm") or p.kind == "tissueproven"
                for p in (pieces[index - 1], pieces[index + 1])
            )
        )
        if not parts_adjectives:
            kept.append(piece)
    return kept
