"""Whether a sentence that names something, and does not deny it, really says that the patient has or had it."""

import re

from screening.domain.patterns import any_word
from screening.domain.reading.sentences import Sentence
from screening.domain.reading.times import Moment
from screening.domain.vocabulary import Term, is_treatment, knowledge

_WORDS = knowledge("note_words")
_GIVEN_BEFORE = any_word("|".join(_WORDS["given"]["before"]))
_GIVEN_AFTER = any_word("|".join(_WORDS["given"]["after"]))
_HAS_IT_FOR = any_word("|".join(_WORDS["has_it_for"]))
GENERAL = any_word("|".join(_WORDS["general"]))
WITHDRAWN = any_word("|".join(_WORDS["withdrawn"]))
_NOT_THIS_ONE = re.compile(
    r"\b(?:instead of|in place of|before|prior to|ahead of|for|about|regarding|against|over|to try|sensitive to"
    r"|benefit\w*(?: from)?) (?:(?:a|an|the|any|further|more|starting) )?$",
    re.I,
)
_A_HISTORY = any_word("(?:medical|surgical|treatment|oncologic\\w*) history")
# Without these, the words around a name are a label or a list, as in "Lung, left lower lobe, lobectomy".
_PROSE = any_word(
    "is|are|was|were|be|for|to|of|which|that|in|on|with|about|s?he|we|i|the|her|his|\\w+(?:ed|ing)"
)
_ONLY_IF = re.compile(r"[^,;]{0,30}\b(?:if|in case|should)\b", re.I)
_FOR = re.compile(
    r"\b(?:for|(?P<never>against|evaluate|assess|any (?:signs?|symptoms?) of)) (?:an? |any |possible )?$",
    re.I,
)
# A purpose ("to investigate X"), a liability ("vulnerable to X") or a modal verb ("X cannot be judged").
_UNREAL_BEFORE = re.compile(
    r"(?:\bto (?:treat with|investigate|identify|detect|monitor|reduce|seek|find|get|add|give|use)"
    r"|\b(?:vulnerable|susceptible|liable) to|\b(?:worry|concern|fear|question|aim|goal) (?:is|was)) (?:an? "
    r"|the |any )?$",
    re.I,
)
_UNREAL_AFTER = re.compile(
    r" (?:can(?:not|'t)?|could|would|might|may) (?:not )?(?:be|cause|occur|develop)\b", re.I
)
_NEARBY_WORDS = 6


def is_affirmed(sentence: Sentence, term: Term, terms: list[Term], moments: list[Moment]) -> bool:
    if sentence.heading in ("coded", "medicines", "history") or _A_HISTORY.search(
        sentence.text, 0, term.start
    ):
        return True
    if _UNREAL_BEFORE.search(sentence.text, 0, term.start) or _UNREAL_AFTER.match(sentence.text, term.end):
        return False
    if not is_treatment(term.id):
        if not (governor := _FOR.search(sentence.text, 0, term.start)):
            return True
        treated = any(other.end < term.start and is_treatment(other.id) for other in terms)
        return not governor["never"] and bool(treated or _HAS_IT_FOR.search(sentence.text, 0, term.start))
    lead = _blanked(sentence.text, [other for other in terms if is_treatment(other.id)])[: term.start]
    if _ONLY_IF.match(sentence.text, term.end) or _NOT_THIS_ONE.search(" ".join(_words(lead)) + " "):
        return False
    rest = _blanked(sentence.text, [other for other in terms if other.kind != "qualifier"])
    before, after = _words(rest[: term.start]), _words(rest[term.end :])
    return bool(
        moments
        or not _PROSE.search(" ".join(before[-3:] + after[:2]))
        or _GIVEN_BEFORE.search(" ".join(before[-_NEARBY_WORDS:]) + " ")
        or _GIVEN_AFTER.search(" ".join(after[:_NEARBY_WORDS]))
    )


def _blanked(text: str, names: list[Term]) -> str:
    for name in names:
        text = text[: name.start].ljust(name.end) + text[name.end :]
    return text


def _words(text: str) -> list[str]:
    """Without the links of a list, so that what governs its first name governs them all."""
    return [word for word in re.findall(r"[\w/]+", text) if word.lower() not in ("and", "or", "plus", "/")]
