"""What a patient is allergic to, read from their own answer, and whether a student's words run into it."""

import re

from clinicassist.language import lexicon, read
from clinicassist.language.types import Finding
from simulator.domain.clauses import split_sentences, statements
from simulator.domain.engine import Run
from simulator.domain.intents import respelt
from simulator.domain.subject import has_it
from simulator.domain.wording import cue, keys

QUESTION = "allergies"
_WORDS_THAT_SPARE = 5  # how far before a drug's name "avoid" or "instead of" can stand


def _substances(text: str) -> list[Finding]:
    return [one for one in read(text, use_encoder=False).findings if one.kind in ("medicine", "allergen")]


def allergens(run: Run) -> list[str]:
    """The first that the answer names, and any others that it calls an allergy. The rest may be the cure."""
    answer = run.respond(QUESTION)[1].say
    found: list[str] = []
    for part in () if re.match(r"no\b", answer, re.I) else re.split(r"[.;]|\b(?:but|though|so)\b", answer):
        if not cue("negative", part) and (not found or cue("allergy", part)):
            found += [one.concept for one in _substances(part)]
    return found


def _reacts_to(run: Run, substance: str) -> bool:
    """An allergy to one penicillin, or one anti-inflammatory, is an allergy to them all."""
    known, classes = lexicon(), set(run.scenario.library.language["cross_reacting"])
    avoided = {key for one in allergens(run) for key in (one, *known.ancestors(one) & classes)}
    return any(known.is_a(substance, one) for one in avoided)


def _is_ruled_out(sentence: str, substance: Finding) -> bool:
    """As in "instead of amoxicillin", "your penicillin allergy", or "since penicillin upsets you, we'll use…"."""
    before, after = keys(sentence[: substance.start].rpartition(",")[2]), sentence[substance.end :]
    nearest = " ".join(before[-_WORDS_THAT_SPARE:])
    is_the_reason = cue("reason", " ".join(before[:1])) and "," in after and not cue("giving", nearest)
    return is_the_reason or cue("sparing", nearest) or after.startswith(" allerg")


def offers_an_allergen(run: Run, text: str) -> bool:
    return bool(allergens(run)) and any(
        _reacts_to(run, one.concept) and not _is_ruled_out(sentence, one)
        for sentence in split_sentences(respelt(text.casefold()))
        for one in _substances(sentence)
    )


def allergy_claims(run: Run, summary: str) -> list[bool]:
    """Whether each thing that a summary says of allergies is true."""
    truths = []
    for part in statements(summary):
        if not cue("allergy", part):
            continue
        denies, is_partial = cue("negative", part) or cue("no_allergy", part), cue("some_allergies", part)
        if named := _substances(part):
            truths += [_reacts_to(run, one.concept) == (is_partial or not denies) for one in named]
        elif not is_partial:
            truths.append((bool(allergens(run)) or has_it(run, QUESTION)) != denies)
    return truths
