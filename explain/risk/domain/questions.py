"""Reads a question about a risk score: what is asked, and which changes it supposes."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from clinicassist.language.quantities.numbers import fold, in_digits
from explain.risk.domain.inputs import specs
from explain.risk.domain.published import published_scores
from explain.risk.domain.suppositions import Supposition
from explain.risk.domain.vocabulary import any_input, has, inputs_named, named, says, wording
from explain.risk.domain.what_ifs import WhatIf, read_what_if

if TYPE_CHECKING:
    from clinicassist.language.encoder import Encoder

AIMS = Path(__file__).with_name("data") / "aims"
FACETS = AIMS.with_name("facets")
# In cross-validation, adding the runner-up from this chance takes the right aim from 77% of texts to 85%.
_SECOND_AIM_FROM = 0.15
_NEVER_SECOND = ("compare", "out_of_scope", "courtesy")
# A few words that name little tend to go on with these aims. The factor on their chance is an estimate.
_STICKY, _STICKINESS, _FEW_WORDS = ("what_if", "without", "smallest_change", "trend"), 3, 7
_REPEATABLE = ("why", "inputs", "without", "what_if", "trend", "smallest_change")
_PARTS = re.compile(
    r"\? |\b(?:need|want|like)s? to know |,? and (?=(?:how|what|why|when|which|is|do|does|should|can)\b)"
)


@dataclass(frozen=True)
class Question:
    intent: str
    about: list[str] = field(default_factory=list)
    suppositions: list[Supposition] = field(default_factory=list)
    habits: list[str] = field(default_factory=list)
    facet: str = "general"  # which side of the intent is wanted first
    scores: list[str] = field(default_factory=list)  # other diabetes scores that it names
    unmodelled: list[str] = field(default_factory=list)  # factors that it names and no model takes
    goal: float = 0  # a risk to get under, or
    goal_share: float = 0  # a share of the present one
    refers_back: bool = False
    also: Question | None = None  # a second thing that it may be asking
    supposed: WhatIf = field(default_factory=WhatIf)  # each clause, as it was read
    notes: list[str] = field(default_factory=list)  # on the values that it points to
    when: str = ""  # its words for an earlier time

    @property
    def inputs(self) -> list[str]:
        return [name for name in self.about if name in specs()]


def plain(text: str) -> str:
    words = in_digits(" ".join(fold(text).split()))
    return re.sub(r"\b(half )?a (?=stone|kilo|pound)", lambda match: "0.5 " if match[1] else "1 ", words)


def features(words: str) -> dict[str, float]:
    """Which input, and whose, says nothing of the aim. Pieces of words carry it across endings and slips."""
    from clinicassist.language.linear import VECTOR_SCALE, word_features

    marks = {"#input": bool(inputs_named(words)), "#habit": bool(named("habits", words))}
    masked = re.sub(r"\b\d[\d.]*", " # ", any_input().sub("input", words).replace("'", ""))
    masked = re.sub(r"\b(her|his|him|their|my|me)\b", "pts", re.sub(r"\b(she|he|they|i)\b", "pt", masked))
    tokens = re.findall(r"[^\W\d]\w*|#", masked)
    pieces = {"~" + f" {token} "[start : start + 4] for token in tokens for start in range(len(token) - 1)}
    return (
        word_features(tokens)
        | {piece: VECTOR_SCALE / len(pieces) ** 0.5 for piece in pieces}
        | {mark: 1.0 for mark, is_there in marks.items() if is_there}
    )


def _ranked(words: str, encoder: Encoder | None, last_intent: str = "") -> list[tuple[str, str, float]]:
    """Each aim with its likeliest facet and its chance, the likeliest first."""
    from clinicassist.language.linear import chances

    inputs = features(words), encoder.encode([words])[0] if encoder else None
    aims, facets = chances(AIMS, *inputs), chances(FACETS, *inputs)
    if last_intent in _STICKY and len(words.split()) <= _FEW_WORDS:
        aims[last_intent] *= _STICKINESS

    def facet_of(aim: str) -> str:
        own = [name for name in facets if name.startswith(f"{aim}.")]
        best = max(own, key=facets.__getitem__, default="")
        return best.partition(".")[2] if facets.get(best) else "general"

    return [
        (aim, facet_of(aim), aims[aim] / sum(aims.values()))
        for aim in sorted(aims, key=lambda aim: -aims[aim])
    ]


def _only_names_inputs(words: str) -> bool:
    rest, count = any_input().subn(" ", words)
    return bool(count) and all(re.fullmatch(wording()["filler"], word) for word in re.findall(r"\w+", rest))


def _scores_named(words: str) -> list[str]:
    if has(wording()["other_outcomes"], words):
        return []
    ours = [
        name for name, one in published_scores().items() if "_" not in name and has(one.also_called, words)
    ]
    return ours + named("other_scores", words)


def _goal(words: str) -> float:
    """A risk such as "under 10%", which an HbA1c of 6% is not."""
    found = re.search(wording()["goal"], words)
    return float(found[1]) / 100 if found and "hba1c" not in inputs_named(words) else 0


def _is_surely_a_what_if(supposed: WhatIf, words: str, intent: str) -> bool:
    """What the clauses say outweighs the likeliest aim."""
    if intent == "out_of_scope" and (says("other_outcomes", words) or named("unmodelled", words)):
        return False
    is_opened = re.match(rf"(?:\w+,? )?(?:{wording()['opens_a_what_if']})\b", words)
    if supposed.corrects or (supposed.is_definite and is_opened and intent != "smallest_change"):
        return True
    swaps = says("swaps", words) and any(one.to == "earlier" for one in supposed.pointers)
    if intent == "without" and (swaps or (is_opened and says("drifts", words))):
        return True
    has_amount = any(not specs()[one.name].categories and (one.to or one.by) for one in supposed.changes)
    is_open_to_it = intent not in ("out_of_scope", "compare", "smallest_change") and says("supposes", words)
    return has_amount and (intent == "what_if" or is_open_to_it)


def understand(
    text: str,
    units: str = "si",
    *,
    encoder: Encoder | None = None,
    tried: Sequence[Supposition] = (),
    values: Mapping[str, float] = {},
    last: Question | None = None,
) -> Question:
    """`tried` are the last changes, which "and 10 kg?", "what about 38?" or "plus a BMI of 28" goes on from.

    The person's `values` help to say which input a bare number is for.
    """
    words = plain(text)
    ranked = _ranked(words, encoder, last.intent if last else "")
    if last and last.intent in _REPEATABLE and _only_names_inputs(words):
        ranked = [(last.intent, last.facet, 1), *(one for one in ranked[:1] if one[0] != last.intent)]
    facets, intent = {aim: facet for aim, facet, _chance in ranked}, ranked[0][0]
    supposed = read_what_if(words, units, tried, values, is_what_if=intent == "what_if")
    if (is_sure := _is_surely_a_what_if(supposed, words, intent)) and intent != "what_if":
        intent, supposed = "what_if", read_what_if(words, units, tried, values, is_what_if=True)
    suppositions = supposed.changes
    if intent == "what_if" and suppositions and says("adds", words):
        spoken_of = (
            {one.name for one in suppositions} | {one.input for one in suppositions} | {*supposed.kept}
        )
        suppositions = [
            one
            for one in tried
            if spoken_of.isdisjoint((one.name, one.input)) and one != Supposition(one.name)
        ] + suppositions
    if (scores := _scores_named(words)) and intent in _NEVER_SECOND:
        intent = "meaning"
    question = Question(
        intent,
        inputs_named(words) + (habits := named("habits", words)),
        suppositions,
        habits,
        facet=facets.get(intent, "general"),
        scores=scores,
        unmodelled=named("unmodelled", words),
        goal=_goal(words),
        goal_share=0.5 * has(wording()["halve"], words),
        refers_back=has(wording()["refers_back"], words),
        supposed=supposed,
    )
    if says("other_outcomes", words) or (intent == "what_if" and is_sure):
        return question
    return _with_second_aim(question, words, ranked, encoder)


def _with_second_aim(
    question: Question, words: str, ranked: Sequence[tuple[str, str, float]], encoder: Encoder | None
) -> Question:
    """That of another part of the message, or else the runner-up."""
    intent, suppositions = question.intent, question.suppositions
    parts = _PARTS.split(words)[:3]
    of_parts = [_ranked(part, encoder)[0] for part in parts if len(parts) > 1 and len(part.split()) > 2]
    others = [(aim, facet) for aim, facet, chance in of_parts if chance >= 0.5]
    least = 2 * _SECOND_AIM_FROM if intent in _NEVER_SECOND else _SECOND_AIM_FROM
    others += [(aim, facet) for aim, facet, chance in ranked[:2] if chance >= least]
    if any(specs()[one.name].categories for one in suppositions) and has(wording()["supposes"], words):
        others.append(("what_if", "general"))
    second = next(((aim, facet) for aim, facet in others if aim not in (*_NEVER_SECOND, intent)), None)
    return (
        replace(question, also=replace(question, intent=second[0], facet=second[1])) if second else question
    )
