"""Whether a statement that names something, and does not deny it, really says that the patient has or had it."""

import re
from itertools import pairwise

from clinicassist.language.mentions import JOINERS
from clinicassist.language.notes.cues import NAME, word_list
from clinicassist.language.notes.glossary import Name
from clinicassist.language.notes.statements import Statement
from clinicassist.language.tokens import keys_of

# Without these, the words around a name are a label or a list, as in "Lung, left lower lobe, lobectomy".
_PROSE = keys_of(["be for to of which that in on with about he she we i the my"])
_COUNTED = re.compile(r"\d ?(?:mg|mcg|g|gy|units?|cycles?)\b|\bx ?\d|\bc\d+d\d|\bat \d", re.I)
_NEARBY_WORDS = 6


def is_affirmed(statement: Statement, name: Name) -> bool:
    cues, glossary = statement.cues, statement.glossary
    if statement.heading in ("coded", "medicines", "history", "stopped") or cues.last(
        "a_history", 0, name.start
    ):
        return True
    if cues.before("unreal", name.start, word_list("articles")) or cues.after("unreal_after", name.end):
        return False
    if glossary.is_treatment(name.id):
        return _was_given(statement, name)
    lead = [key for key in cues.keys(0, name.start) if key not in word_list("articles")]
    treated = any(other.end < name.start and glossary.is_treatment(other.id) for other in statement.names)
    return lead[-1:] != ["for"] or treated or bool(cues.last("has_it_for", 0, name.start))


def _was_given(statement: Statement, name: Name) -> bool:
    cues, glossary = statement.cues, statement.glossary
    if _takes_anothers_place(statement, name):
        return True
    other = cues.before(
        "not_this_one", name.start, word_list("articles") | JOINERS - {","} | {NAME, "plus", ":"}
    )
    passed = [one for one in statement.names if other and other.end <= one.start < name.start]
    if other and all(glossary.is_treatment(one.id) for one in passed):
        return False
    if cues.all("only_if", name.end, cues.forward(name.end, 5, ",;")):
        return False
    if not (statement.moments or cues.last("was_given")) and any(
        glossary.is_treatment(one.id)
        and glossary.is_treatment(other.id)
        and cues.keys(one.end, other.start) == ["or"]
        for one, other in pairwise(statement.names)
    ):
        return False  # "FOLFOX or CAPOX, then surgery" is a choice that is still to be made
    first, last = cues.back(name.start, _NEARBY_WORDS), cues.forward(name.end, _NEARBY_WORDS)
    near = [cues.tokens[index] for index in cues.places(cues.back(name.start, 3), cues.forward(name.end, 2))]
    is_prose = any(
        token.key in _PROSE or (token.key != NAME and token.word.endswith(("ed", "ing"))) for token in near
    )
    is_doubted = cues.all("doubt_after", name.end, cues.forward(name.end, 2, ",;"))
    idioms = cues.all("not_given")
    return bool(
        statement.moments
        or statement.heading == "treatments"
        or not (is_prose or is_doubted)
        or any(
            not any(idiom.start <= cue.start < idiom.end for idiom in idioms)
            for cue in cues.all("given", first, name.start)
        )
        or [key for key in cues.keys(first, name.start) if key != "a"][-1:] == ["hav"]
        or cues.all("given_after", name.end, last)
        or _COUNTED.search(statement.text, first, last)
    )


def _takes_anothers_place(statement: Statement, name: Name) -> bool:
    cues, first = statement.cues, statement.clause(name.start, name.end)[0]
    swapped = cues.before("swapped_for", name.start) and cues.last("swapped", first, name.start)
    return bool(swapped) and any(
        first <= other.start < name.start and statement.glossary.is_treatment(other.id)
        for other in statement.names
    )
