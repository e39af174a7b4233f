"""The one place where fired emergency rules meet the model's opinion."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from clinicassist.language.concepts import lexicon, load_data
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.tokens import keys_of, tokenise
from clinicassist.language.types import Phrase, Reading, RedFlag, Role
from clinicassist.language.vocabulary import vocabulary

MODEL_SOURCE = "The trained reader (docs/language.md)"
_NOT_READINGS = ("age", "duration", "gestation", "severity")
_MOST_QUOTES = 3
_NEARLY = 0.8  # as alarming as the worst phrase, for a guess at its meaning to choose the advice
_LONGEST_QUOTE = 200
_SUBJECTS = keys_of(["i he she am is are has have got now . !"])


@dataclass(frozen=True, slots=True)
class Verdict:
    emergencies: tuple[RedFlag, ...] = ()
    doubts: tuple[RedFlag, ...] = ()  # to ask about; empty once there is a clear emergency
    urgent: tuple[str, ...] = ()  # the words for which the model wants a clinician today
    calm: bool = False  # the model all but rules out a need to be seen today
    allows_self_care: bool = False  # where a pathway gives it
    suggests_self_care: bool = False  # even where no pathway knows the illness
    crisis: bool = False  # the words that worry the model are about self-harm


def weigh(reading: Reading, flags: Sequence[RedFlag], told: Collection[str] = ()) -> Verdict:
    """`flags` are the emergency rules that fired, on `reading.with_overruled()` and whatever else is known.

    `told` are the concepts that a chat has heard of already.
    """
    opinion, limits = reading.opinion, thresholds()
    if opinion is None:
        return Verdict(emergencies=tuple(flags))
    worrying = _worrying(reading.phrases)
    own = _own_flag(reading, worrying)
    if not reading.understood:  # it learnt only English, so here it may worry but never reassure
        worried = not flags and opinion.emergency >= limits.emergency_unread
        return Verdict(emergencies=tuple(flags), doubts=(own,) * worried)
    clear = [
        flag
        for flag in flags
        if opinion.emergency
        >= (limits.emergency_if_overruled if _is_overruled(flag, reading) else limits.emergency_with_rule)
        or _is_beyond_dispute(flag, reading)
    ]
    # Where the rules know every word that alarms it and see no emergency, the two readers disagree.
    is_weak = _are_known(worrying, reading) or all(one.alarm < limits.very_alarming for one in worrying)
    sure = limits.emergency_against_rules if is_weak and not flags else limits.emergency_alone
    is_sure = opinion.emergency >= sure and bool(
        flags or own.crisis or not _only_describe(worrying, reading, told)
    )
    if is_sure and (not clear or (own.crisis and not _any_crisis(clear))):
        clear.append(own)
    doubts = [] if clear else list(flags) or [own] * (opinion.emergency >= limits.emergency_doubt)
    urgent = opinion.emergency + opinion.urgent >= limits.urgent
    quiet = not (clear or doubts)
    return Verdict(
        emergencies=tuple(clear),
        doubts=tuple(doubts),
        urgent=own.quotes if urgent else (),
        calm=quiet and opinion.emergency + opinion.urgent < limits.emergency_with_rule,
        allows_self_care=quiet and opinion.self_care >= limits.self_care_with_pathway,
        suggests_self_care=quiet and opinion.self_care >= limits.self_care_alone,
        crisis=own.crisis and (urgent or not quiet),
    )


def _are_known(phrases: Sequence[Phrase], reading: Reading) -> bool:
    by_rules = [one for one in reading.findings if one.method == "lexicon"]
    return bool(phrases) and all(
        any(one.start <= phrase.start and phrase.end <= one.end for one in by_rules) for phrase in phrases
    )


def _only_describe(phrases: Sequence[Phrase], reading: Reading, told: Collection[str]) -> bool:
    """The model sees neither the story nor the patient's age, so more about a known fever can alarm it."""

    def is_told(phrase: Phrase) -> bool:
        named = [one.concept for one in reading.findings if one.start < phrase.end and phrase.start < one.end]
        if not named:
            return any(
                one.name == "severity" and one.start < phrase.end and phrase.start < one.end
                for one in reading.quantities
            )
        return all(any(lexicon().is_a(old, one) for old in told) for one in named)

    return bool(phrases and told) and all(map(is_told, phrases))


def _any_crisis(flags: Sequence[RedFlag]) -> bool:
    return any(flag.crisis for flag in flags)


def _is_overruled(flag: RedFlag, reading: Reading) -> bool:
    return any(finding.quote in flag.quotes for finding in reading.overruled)


def _is_beyond_dispute(flag: RedFlag, reading: Reading) -> bool:
    """The model is no judge of numbers, nor of words that it was not shown or that stand alone."""
    overruled = _is_overruled(flag, reading)
    if not (overruled or (flag.quotes and all(quote in reading.text for quote in flag.quotes))):
        return True
    if not overruled and _is_all_that_was_said(flag, reading.text):
        return True
    measured = [one for one in reading.quantities if one.name not in _NOT_READINGS]
    if any(one.quote in flag.quotes for one in measured if one.name != "temperature"):
        return True
    # A temperature also stands for a fever in rules that turn on other symptoms, and those can be misread.
    symptoms = [
        finding
        for finding in reading.with_overruled().findings
        if finding.quote in flag.quotes and finding.kind in ("symptom", "sign", "event")
    ]
    return any(
        one.name == "temperature" and (symptoms or one.quote in flag.quotes) for one in measured
    ) and all(lexicon().is_a(finding.concept, "fever") for finding in symptoms)


def _is_all_that_was_said(flag: RedFlag, text: str) -> bool:
    """In "he is unresponsive" there is nothing beside the rule's words that could explain them away."""
    if len(text) > _LONGEST_QUOTE:
        return False
    for quote in flag.quotes:
        text = text.replace(quote, " ")
    return (vocabulary().fillers | _SUBJECTS).issuperset(token.key for token in tokenise(text))


def _worrying(phrases: Sequence[Phrase]) -> list[Phrase]:
    """The most alarming phrases, in the order of the text."""
    problems = [phrase for phrase in phrases if phrase.role is Role.PROBLEM] or phrases
    ranked = sorted(problems, key=lambda phrase: -phrase.alarm)[:_MOST_QUOTES]
    alarming = [phrase for phrase in ranked if phrase.alarm >= thresholds().alarming] or ranked[:1]
    return sorted(alarming, key=lambda phrase: phrase.start)


def _own_flag(reading: Reading, worrying: Sequence[Phrase]) -> RedFlag:
    data = load_data("red_flags.yaml")
    loudest = max((phrase.alarm for phrase in worrying), default=0)
    hints = [
        phrase.concept or (phrase.nearest if phrase.alarm >= _NEARLY * loudest else "") for phrase in worrying
    ]
    name, entry = next(
        (name, entry)
        for name, entry in data["model_flags"].items()
        if "about" not in entry
        or any(lexicon().is_a(hint, topic) for hint in hints for topic in entry["about"])
    )
    return RedFlag(
        id=name,
        title=entry["title"],
        advice=data["advice"][entry["advice"]],
        source=MODEL_SOURCE,
        quotes=tuple(phrase.quote for phrase in worrying) or (reading.text.strip()[:_LONGEST_QUOTE],),
        crisis=entry.get("crisis", False),
        ask=entry["ask"],
        stays_urgent=entry.get("stays_urgent", False),
    )
