"""Genes, variants and the result that the words around give them, in protocols and reports alike."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from screening.domain.vocabulary import knowledge

_AMINO_ACIDS = dict(
    zip(
        "Ala Arg Asn Asp Cys Gln Glu Gly His Ile Leu Lys Met Phe Pro Ser Thr Trp Tyr Val".split(),  # noqa: SIM905
        "ARNDCQEGHILKMFPSTWYV",
        strict=True,
    )
)
_RESIDUE = rf"(?:{'|'.join(_AMINO_ACIDS)}|[A-Z])"
_VARIANT = (
    r"(?i:(?:ex(?:on)?|e)[ -]?(?P<exon>1[489]|2[01])(?:[ -]?(?:in-frame )?(?P<change>del|ins|skip)[a-z]*)?(?![a-z\d])"
    r"|(?P<change_first>del|ins|skip)[a-z]*(?: mutations?)?(?: (?:in|of))?[ -]?(?:exon ?)?(?P<exon_last>14|19|20)\b"
    r"|(?P<exon_first>19|20)[ -]?(?P<change_last>del|ins)[a-z]*)"
    rf"|(?:p\.\(?)?(?:del)?{_RESIDUE}(?P<first_residue>\d{{3}})[_-]{_RESIDUE}?\d{{3}}(?P<indel>del|ins|dup)\w*"
    rf"|(?:p\.\(?)?(?P<old>{_RESIDUE})(?P<codon>[1-9]\d{{1,3}})(?P<new>{_RESIDUE}(?:/[A-Z]\b)?)?(?![A-Za-z\d])"
)
_ALTERATIONS = {
    "mutation": r"mutat\w+|mutant|mut\b|variants?|substitutions?",
    "fusion": r"fusions?|re-?arrange\w+|translocat\w+",
    "amplification": r"amplif\w+|copy number gain",
    "expression": r"(?:over-?)?express\w+",
    "deletion": r"deletions?|deleted|loss",
    "alteration": r"alterations?|aberrations?|abnormalit\w+|altered",
}
_KIND = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _ALTERATIONS.items()), re.I)
_GROUPS = r"(?P<group>sensiti[sz]ing|sensitive|activating|uncommon|common|classical)"
_PADDING = (
    r"(?:[ ()\[\]-]|\b(?:gene|genes|genomic|tumou?r|driver|protein|somatic|germline|tki"
    r"|pathogenic)\b|c\.[\w>+-]+)*"
)
_KIND_AFTER = re.compile(rf"{_PADDING}(?:{_GROUPS}{_PADDING})?(?:{_KIND.pattern})(?: mutations?)?", re.I)
_KIND_BEFORE = re.compile(
    rf"(?:{_GROUPS} )?(?:{_KIND.pattern})(?:(?: (?:was|were))?(?: detected| found| identified)? (?:in"
    r"|of|involving)(?: the)?)? $",
    re.I,
)
_GROUP_BEFORE = re.compile(rf"{_GROUPS} $", re.I)
_RESULT = re.compile(
    r"(?:[ :=()\[\]]|-(?=[ a-z]*[a-z])|\b(?:status|results?|test(?:ing|ed)?|analysis|by|on|ihc|fish|ish|pcr|ngs|is|was|"
    r"are|were|both|all|also|remains?|now|gene|mutations?|fusions?|rearrangements?"
    r"|immunohistochemistry|came back|score|"
    r"in|plasma|tissue|strongly|d5f3|must be)\b|\d+ ?%)*"
    r"(?:(?P<absent>neg(?:ative)?\b|no (?:\w+ )?(?:mutation|variant|alteration|fusion|amplification)s?\b"
    r"|wild[- ]?types?|wt\b|not (?:been )?(?:detected|found|identified"
    r"|present|seen|mutated|"
    r"amplified|rearranged)|non-?(?:amplified|mutated)|un(?:detect|mutat)ed|absent|none\b|normal\b"
    r"|(?<=[ :])(?:0|1\+)(?![\d%.])|"
    r"(?<=[:=] )no\b(?! (?:result|call))|(?<![ :])[-−](?=$|[ ,;/.)]))"
    r"|(?P<uncertain>pending|awaited|ordered|requested|sent|unknown|equivocal|indeterminate|inconclusive|insufficient|"
    r"failed|not (?:yet )?(?:been )?(?:tested|done|performed|known|available|assessed|reported"
    r"|evaluable)|no (?:result|call)|"
    r"2\+|to be|will be|vus\b|low\b|of (?:unknown|uncertain))"
    r"|(?P<present>pos(?:itive)?\b|detected|present|found|identified|confirmed|3\+|\+|(?<=[EP]R )[1-9]\d{1,2} ?%))\)?",
    re.I,
)
_JOINED = re.compile(r"[ )]*(?P<comma>,)? ?(?P<word>/|and/or|and|or|nor|&)? ?(?:an? )?", re.I)
_BESIDE = re.compile(
    r"[\s:,()\[\]-]*(?:(?:gene|mutations?|mutant|mutated|positive|in|of|the|with|c\.[\w>+-]+)[\s:,()-]*)*",
    re.I,
)


@dataclass(slots=True)
class Mention:
    gene: str
    start: int
    end: int
    variant: str = ""
    alteration: str = ""
    result: str = ""  # present, absent or uncertain, where words after it say so


def genes() -> dict[str, dict[str, Any]]:
    return knowledge("biomarkers")["genes"]


@cache
def _patterns() -> tuple[re.Pattern[str], dict[str, str]]:
    names = {name: gene for gene, entry in genes().items() for name in (gene, *entry.get("names", ()))}
    spelled = (
        re.escape(name)
        if genes()[names[name]].get("capitals") and len(name) < 6
        else f"(?i:{re.escape(name)})"
        for name in sorted(names, key=len, reverse=True)
    )
    whole = "|".join(
        f"(?P<whole{n}>(?i:{words}))\\b" for n, words in enumerate(knowledge("biomarkers")["results"])
    )
    gene = (
        rf"(?:[A-Z][A-Z\d]{{2,6}}(?:-|::)(?=ALK|ROS1|RET"
        rf"|NTRK))?g?(?P<gene>{'|'.join(spelled)})(?:(?P<m>m)\b|(?![a-z\d])(?![A-Z])|(?=ex))"
    )
    pattern = re.compile(rf"(?:(?<![A-Za-z\d])|(?<=MET)|(?<=EGFR))(?:{whole}|{gene}|{_VARIANT})")
    return pattern, {name.lower(): gene for name, gene in names.items()}


def variant_groups(gene: str, variant: str) -> set[str]:
    """Everything that a variant is a kind of, itself included: V600E is a V600, and activating."""
    codon = match[0] if (match := re.match(r"[A-Z]\d+", variant)) else variant
    known = genes()[gene].get("variants", {})
    return {variant, codon, *known.get(variant, ()), *known.get(codon, ())}


def is_named_variant(variant: str) -> bool:
    """One change, rather than a group such as "exon 20" or "activating"."""
    return bool(re.fullmatch(r"[A-Z]\d+[A-Z]|exon \d+ \w+", variant))


def find_biomarkers(text: str) -> list[Mention]:
    pattern, by_name = _patterns()
    found: list[Mention] = []
    for match in pattern.finditer(text):
        if (match.lastgroup or "").startswith("whole"):
            results = list(knowledge("biomarkers")["results"].values())[int(str(match.lastgroup)[5:])]
            found += [Mention(gene, *match.span(), result=result) for gene, result in results.items()]
        elif match["gene"]:
            if match["gene"] != "eGFR" and not _is_kidney_function(text, match):
                fused = match.start("gene") > match.start() + 1 and not pattern.match(match[0][:4])
                kind = "mutation" if match["m"] else "fusion" if fused else ""
                start = match.start() if fused else match.start("gene")
                found.append(Mention(by_name[match["gene"].lower()], start, match.end(), alteration=kind))
        else:
            for variant in _variants(match):
                _add_variant(found, variant, match, text)
    for mention, following in zip(found, [*found[1:], None], strict=False):
        _read_around(mention, text, max(following.start, mention.end) if following else len(text))
    _share(found, text)
    return found


def _is_kidney_function(text: str, match: re.Match[str]) -> bool:
    measured = r"[ :=)]*(?:of |is |was )?(?:[<>≥≤] ?\d|\d+(?:\.\d)? ?(?:ml|$|[,.;]))"
    return match["gene"].lower() == "egfr" and bool(re.compile(measured, re.I).match(text, match.end()))


def _variants(match: re.Match[str]) -> list[str]:
    if exon := match["exon"] or match["exon_last"] or match["exon_first"]:
        change = (match["change"] or match["change_first"] or match["change_last"] or "").lower()
        return [
            f"exon {exon} {({'del': 'deletion', 'ins': 'insertion', 'skip': 'skipping'}).get(change, '')}".strip()
        ]
    if match["indel"]:
        exons = knowledge("biomarkers")["egfr_exons"].items()
        named = (name for name, (first, last) in exons if first <= int(match["first_residue"]) <= last)
        return [name for name in named if ("deletion" in name) == (match["indel"] == "del")]
    codon = _AMINO_ACIDS.get(match["old"], match["old"]) + match["codon"]
    return [codon + _AMINO_ACIDS.get(new, new).replace("X", "") for new in (match["new"] or "").split("/")]


def _add_variant(found: list[Mention], variant: str, match: re.Match[str], text: str) -> None:
    last = found[-1] if found else None
    owners = [
        gene
        for gene, entry in genes().items()
        if variant_groups(gene, variant) & {*entry.get("variants", ())}
        or any(variant in groups for groups in entry.get("variants", {}).values())
    ]
    if (
        last
        and _BESIDE.fullmatch(text, last.end, max(match.start(), last.end))
        and not is_named_variant(last.variant)
    ):
        last.variant, last.end, last.alteration = variant, match.end(), "mutation"
    elif last and last.variant == variant:
        last.end = match.end()
    elif last and last.variant and (last.gene in owners or match.start() - last.end < 6):
        found.append(Mention(last.gene, *match.span(), variant, "mutation"))
    elif owners and (is_named_variant(variant) or (last and last.gene in owners)):
        found.append(Mention(owners[0], *match.span(), variant, "mutation"))


def _read_around(mention: Mention, text: str, limit: int) -> None:
    if mention.result:
        return
    reach = max(0, mention.start - 40)
    kind = _KIND_AFTER.match(text, mention.end, limit) or _KIND_BEFORE.search(text, reach, mention.start)
    group = _GROUP_BEFORE.search(text, reach, mention.start)
    if kind:
        mention.alteration = mention.alteration or next(name for name in _ALTERATIONS if kind[name])
    for words in filter(None, (kind, group)):
        mention.start, mention.end = min(mention.start, words.start()), max(mention.end, words.end())
        if (
            (name := (words["group"] or "").lower())
            and not mention.variant
            and "variants" in genes()[mention.gene]
        ):
            mention.variant = (
                "sensitising" if name.startswith("sens") else name.replace("classical", "common")
            )
    if (result := _RESULT.match(text, mention.end, limit)) and not text.startswith(" for ", result.end()):
        mention.result, mention.end = str(result.lastgroup), result.end()


def _share(found: list[Mention], text: str) -> None:
    """In "EGFR, ALK and ROS1 negative" and "ROS1 or RET fusion", the last words speak for the whole list."""
    for mention, following in reversed(list(pairwise(found))):
        link = _JOINED.fullmatch(text, mention.end, max(following.start, mention.end))
        if not link or mention.result:
            continue
        bare = not (mention.variant or mention.alteration)
        alike = bool(following.alteration) and (link["word"] or not mention.variant)
        if bare or alike or (following.result == "absent" and not mention.alteration):
            mention.result = following.result
        usual = genes()[mention.gene].get("usual")
        if bare and following.variant.startswith("exon 20") and link["word"]:
            mention.variant, mention.alteration = following.variant, "mutation"
        if (
            bare
            and not following.variant
            and following.alteration in (usual or following.alteration, "alteration")
        ):
            mention.alteration = following.alteration
