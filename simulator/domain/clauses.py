"""Cuts a typed or spoken message into the things that it says and asks."""

import re
from functools import cache

from simulator.domain.library import library

_STARTS_QUESTION = (
    r"(?:do|does|did|have|has|had|are|is|was|were|can|could|would|will|any|anything|anyone|anybody|"
    r"what|what's|when|where|who|why|which|how|how's|tell|describe)\b"
)
_NEW_CLAUSE = re.compile(
    r"(?:,? (?:and|or)(?: also)?|,) (?=(?:(?:do|does|did|have|has|are|is|was|were|can|could) "
    r"(?:you|it|there|the|that|this|your|he|she|any\w*)|what|when did|where|who do|how|any)\b)"
)
_LEAD_IN = re.compile(
    r"^(?:(?:and|so|but|then|well|now|no|yes|right|good|great|sure|i see|just|like)\b[ ,]*)+"
)
_ECHO = re.compile(r"(?:you (?:said|mentioned|say)|anything like that$|is it$|right$|sorry$|correct$)")


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold().replace("'", "").replace("’", "")))


@cache
def _fillers() -> re.Pattern[str]:
    return re.compile(rf"(?<!do )(?<!feel )\b(?:{'|'.join(library().language['fillers'])})\b,?")


def split_clauses(text: str) -> list[tuple[str, bool]]:
    """Each clause without its ums and repeats, and whether it asks something."""
    clauses = []
    for sentence in re.findall(r"(?:[^.?!;\n]|\.(?=\d))+[.?!;]?", text.casefold().replace("’", "'")):
        words = " ".join(_fillers().sub(" ", sentence).split()).strip(" ,.?!;")
        words = re.sub(r"\b(\w+(?: \w+){0,2}),?(?: \1\b,?)+", r"\1", words)
        # "In the family, any heart trouble?" is about the family to its end.
        pieces = (
            [words]
            if re.search(r"in (?:the|your) family,|family history(?! ?,)", words)
            else _NEW_CLAUSE.split(words)
        )
        parts = [part for one in pieces if (part := _LEAD_IN.sub("", one).strip(" ,"))]
        for part in parts:
            opens = bool(re.match(_STARTS_QUESTION, part))
            asks = opens or (sentence.rstrip().endswith("?") and part is parts[-1])
            clauses.append((part, asks and not _ECHO.match(part)))
    return clauses
