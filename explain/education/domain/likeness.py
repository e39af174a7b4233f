"""The part of an article whose heading asks the same thing as a question, in other words."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter

from clinicassist.language.units import analytes
from explain.education.domain.clauses import asking_part
from explain.education.domain.index import Index
from explain.education.domain.passages import heading_likeness
from explain.education.domain.question import Question
from explain.education.domain.ranges import measures_in_order
from explain.education.domain.topics import Passage

_OWN_TEST = 0.03  # settles a near tie against a part on any test


@cache
def _test_names() -> re.Pattern[str]:
    names = {name.lower() for one in measures_in_order() if one != "weight" for name in analytes()[one].names}
    names |= {analytes()[one].label.lower() for one in measures_in_order() if one != "weight"}
    name = f"(?:(?:my|the) )?(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})s?"
    return re.compile(rf"\b{name}(?:(?:,| or| and) {name})*\b")


@lru_cache(maxsize=4096)
def _without_tests(text: str) -> str:
    """A test's name would make any two questions about it alike."""
    return _test_names().sub("it", text.lower())


def closest_part(question: Question, parts: Sequence[Passage], index: Index) -> tuple[float, Passage | None]:
    """With its likeness."""
    if not (index.encoder and parts):
        return 0, None
    text = question.corrected.text
    vector = index.encoder.encode([_without_tests(asking_part(text) or text)])[0]
    likenesses = (
        (
            heading_likeness(_without_tests(one.section.heading), vector, index.encoder)
            + _OWN_TEST * bool(one.article.measure_ids),
            one,
        )
        for one in parts
        if one.section.heading
    )
    return max(likenesses, key=itemgetter(0), default=(0, None))
