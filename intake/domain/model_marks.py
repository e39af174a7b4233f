"""The words that mark a language model's reading, on each fact, reason and flag that rests on it."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from clinicassist.language.types import BY_LANGUAGE_MODEL, RedFlag
from clinicassist.triage.assessment import Assessment, Reason
from clinicassist.triage.picture import Fact
from intake.domain.state import Interview

TRANSLATED = "from a language model's translation"


def is_models(interview: Interview, fact: Fact) -> bool:
    """A line that they ticked later has no span, and is their own word."""
    return fact.key in interview.model_facts and fact.start is not None


def is_translated(interview: Interview, message_id: str, words: str) -> bool:
    """A message can also hold taps, which nobody translated."""
    english = interview.translations.get(message_id)
    return english is not None and words.lower() in english.lower()


def mark_of(interview: Interview, facts: Iterable[Fact]) -> str:
    """Empty where no language model had a part in any of them."""
    marks = []
    for fact in facts:
        if is_models(interview, fact):
            marks.append(f"a language model read “{fact.quote}” as {fact.label.lower()}")
        if is_translated(interview, fact.message_id, fact.quote):
            marks.append(TRANSLATED)
    return "; ".join(dict.fromkeys(marks))


def with_mark(text: str, mark: str) -> str:
    return f"{text} ({mark})" if mark else text


def marked(interview: Interview, assessment: Assessment, unaided: Collection[str]) -> Assessment:
    """`unaided` are the rules that fire without the model's findings too."""

    def grounds(rule: str, quotes: Collection[str], keys: Collection[str] = ()) -> list[Fact]:
        quoted = (one for one in interview.facts.values() if one.quote in quotes or one.key in keys)
        return [one for one in quoted if not (rule in unaided and is_models(interview, one))]

    def reason(one: Reason) -> Reason:
        mark = mark_of(interview, grounds(one.rule, one.quotes, one.fact_keys))
        return one.model_copy(update={"text": with_mark(one.text, mark)})

    if not (interview.model_facts or interview.translations):
        return assessment
    flags = (
        marked_flag(one, mark_of(interview, grounds(one.id, one.quotes))) for one in assessment.red_flags
    )
    return assessment.model_copy(
        update={"reasons": tuple(map(reason, assessment.reasons)), "red_flags": tuple(flags)}
    )


def marked_flag(flag: RedFlag, mark: str) -> RedFlag:
    return replace(flag, title=with_mark(flag.title, mark), source=BY_LANGUAGE_MODEL) if mark else flag


def is_models_guess(interview: Interview, flag: RedFlag) -> bool:
    """Whether the flag needs a finding that only the model read."""
    return flag.source == BY_LANGUAGE_MODEL and any(
        is_models(interview, fact) and fact.quote in flag.quotes for fact in interview.facts.values()
    )
