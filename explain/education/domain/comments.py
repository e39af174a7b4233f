"""Which of a clinician's comments a question is about."""

import re
from collections.abc import Sequence

from explain.education.domain.question import Question, measures_named, panel_named, pattern
from explain.education.domain.record import Comment, Record, Result
from explain.education.domain.words import WORD, plain, terms
from explain.periods import periods_named

_MOST_QUOTED = 3
_QUOTING = re.compile(r"\b(?:by|about|said|says?|wrote|saying|writing) (.+)")


def comments_on(results: Sequence[Result], record: Record) -> list[str]:
    """Those that came with these results, or else the latest."""
    comments = record.comments()
    theirs = [one for one in comments if _came_with(one, results)]
    return [one.quoted for one in theirs[:_MOST_QUOTED] or comments[:1]]


def comments_asked_for(question: Question, record: Record) -> list[Comment]:
    """By the words quoted, the tests named, or the time. Where nothing tells them apart, the last few."""
    comments, text = record.comments(), plain(question.corrected.text)
    named = {*question.measures, *question.panel}
    results = record.results(named) if named and comments else []
    quote = found[1] if (found := _QUOTING.search(text)) else ""
    periods = periods_named(text, record.today)

    def fit(comment: Comment) -> tuple[bool, bool, int, bool]:
        written = plain(comment.text)
        return (
            bool(quote) and f" {' '.join(WORD.findall(quote))} " in f" {' '.join(WORD.findall(written))} ",
            not named.isdisjoint([*measures_named(written), *panel_named(written)]),
            len(set(terms(quote)) & set(terms(written))),
            _came_with(comment, results) or any(one.holds(comment.day) for one in periods),
        )

    best = max(map(fit, comments), default=None)
    fitting = [one for one in comments if fit(one) == best]
    return fitting[-1:] if pattern("first_comment").search(text) else fitting[:_MOST_QUOTED]


def _came_with(comment: Comment, results: Sequence[Result]) -> bool:
    return any(one.latest.evidence_id in comment.evidence_ids for one in results)
