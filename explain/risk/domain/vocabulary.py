"""The words that questions about a risk score use, from `data/questions.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clinicassist.language.vocabulary import any_relative


@cache
def wording() -> dict[str, Any]:
    text = (Path(__file__).with_name("data") / "questions.yaml").read_text(encoding="utf-8")
    return yaml.load(text.replace("{relative}", any_relative()), yaml.CSafeLoader)


def has(pattern: str, text: str) -> bool:
    return re.search(rf"(?<![a-z])(?:{pattern})\b", text) is not None


def says(kind: str, text: str) -> bool:
    return has(wording()[kind], text)


def words_beyond(text: str, *kinds: str) -> list[str]:
    """Those that are no input, habit, amount or small word, and of none of these kinds."""
    known = [*(wording()[kind] for kind in kinds), *wording()["habits"].values(), any_input().pattern]
    # A relative is a word for family history, but not in "before the baby".
    people = [one[0] for one in re.finditer(rf"\b(?:{wording()['someone_else']})\b", text)]
    for pattern in (*known, wording()["opens_a_what_if"], wording()["small_words"], wording()["filler"]):
        text = re.sub(rf"(?<![a-z])(?:{pattern})\b", " ", text)
    return people + re.findall(r"[a-z]{2,}", text)


def named(kind: str, words: str) -> list[str]:
    return [name for name, pattern in wording()[kind].items() if has(pattern, words)]


def inputs_named(words: str) -> list[str]:
    """Each name is taken out as it is found, so "good cholesterol" is not also "cholesterol"."""
    found, whole = [], words
    for name, pattern in wording()["inputs"].items():
        words, count = re.subn(rf"(?<![a-z])(?:{pattern})\b", " ", words)
        found += [name] if count else []
    panels = [name for panel, names in wording()["panels"].items() if has(panel, whole) for name in names]
    return list(dict.fromkeys([*found, *panels]))


@cache
def any_input() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{'|'.join(wording()['inputs'].values())})\b")
