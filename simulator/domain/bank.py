"""The question bank as a matcher: the library's phrasings, those taught, and a case's own questions."""

import threading
from functools import lru_cache
from typing import TYPE_CHECKING

from clinicassist.language.encoder import get_encoder
from simulator.domain.library import library

if TYPE_CHECKING:
    from simulator.domain.matcher import Matcher

Phrasings = tuple[tuple[str, str], ...]  # (question id, wording)

_building = threading.Lock()


@lru_cache(maxsize=4)
def _matcher(extra: Phrasings, _encoder_version: str) -> "Matcher":
    from simulator.domain.matcher import Matcher

    examples, templates = list(extra), library().language["templates"]
    for item in library().of_kind("question"):
        names = item.names if item.group in ("symptom", "background") else ()
        named = [templates[index % len(templates)].format(name) for index, name in enumerate(names)]
        examples += [(item.id, text) for text in (*item.phrasings, *named)]
    return Matcher(examples, get_encoder(), cache="simulator-bank")


def bank_matcher(extra: Phrasings = ()) -> "Matcher":
    with _building:
        encoder = get_encoder()
        return _matcher(extra, encoder.version if encoder else "")
