"""What a chat has been about, so that a follow-up need not say it again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

_MOST_REMEMBERED = 24


@dataclass(frozen=True)
class Thread:
    """Plain values only, since it is stored with the chat."""

    subject: str = ""  # a test's name, or an article's title
    measures: list[str] = field(default_factory=list)
    among: list[str] = field(default_factory=list)  # the tests that "the other one" chooses from
    aim: str = ""  # of the last question, which "and my LDL?" asks again
    side: str = ""  # "low" or "high", where the writer said so
    typed: dict[str, float] = field(default_factory=dict)  # values that they gave, by measure
    article: str = ""  # last quoted
    said: list[str] = field(default_factory=list)  # keys of the passages, values and next steps given
    is_of_everything: bool = False  # the last answer went over the whole record

    def and_said(self, keys: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([*self.said, *keys]))[-_MOST_REMEMBERED:]
