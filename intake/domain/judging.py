"""The urgency: each problem is judged on its own, the highest wins, and only a correction lowers it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from clinicassist.language import read
from clinicassist.language.alarm import MODEL_SOURCE, Verdict, weigh
from clinicassist.language.types import Reading, RedFlag, Status
from clinicassist.triage.assessment import Assessment, Evaluation, Reason, assess, assessment_of, policy
from clinicassist.triage.gathering import absorb
from clinicassist.triage.picture import (
    CHECK,
    MEASURE,
    NOTE,
    OF_ONE_PROBLEM,
    RECORD,
    STATEMENT,
    Picture,
    Standing,
)
from clinicassist.triage.urgency import Urgency
from intake.domain import closing, model_marks, safety, story, symptoms
from intake.domain.problems import REQUEST, Problem, problems_of
from intake.domain.state import Grounds, Interview

_PASSING = ("policy.not_understood", "policy.doubt")  # each stands only until its question is answered
# Rules read these without quoting them.
_DESCRIBING = (story.SUBJECT, symptoms.COURSE, "measure:age", "measure:severity")
_MOST_KEPT = 10


@dataclass(frozen=True)
class Doubt:
    """An emergency that was asked about, and is open or was denied."""

    flag: RedFlag
    is_open: bool


@dataclass(frozen=True)
class Judgement:
    assessment: Assessment
    evaluations: list[tuple[Problem, Evaluation]]  # of the problems that stand

    def urgency_of(self, problem: str) -> Urgency | None:
        levels = (reason.urgency for reason in self.assessment.reasons if reason.problem == problem)
        return max(levels, key=lambda urgency: urgency.rank, default=None)


def evaluations_of(interview: Interview, grounds: Grounds) -> list[tuple[Problem, Evaluation]]:
    standing = (problem for problem in problems_of(interview.picture) if problem.standing)
    return [(one, Evaluation(interview.picture.about(one.id), grounds.library)) for one in standing]


def drop_follow_ups(interview: Interview, grounds: Grounds) -> None:
    """An answer that was changed takes with it the questions that it led to."""
    evaluations = [evaluation for _problem, evaluation in evaluations_of(interview, grounds)]
    applying = set().union(*map(symptoms.follow_ups_that_apply, evaluations))
    lines = {
        rule.check_key
        for one in evaluations
        for pathway in one.pathways
        for _id, _level, rule in pathway.rules
    }
    for fact in list(interview.facts.values()):
        if fact.follows and fact.follows not in applying:
            interview.forget(fact.key, fact.follows)
        elif fact.kind == CHECK and fact.key not in lines and fact.status is not Status.PRESENT:
            interview.forget(fact.key)
    interview.forget(*(name for name in interview.answers if "." in name and name not in applying))


def revise_worries(interview: Interview, before: Interview, corrected: Sequence[str]) -> None:
    """What the model found urgent is weighed again without the words that were taken back, and never quotes them."""
    for old in (before.facts[key] for key in corrected if key in before.facts):
        new = interview.facts.get(old.key)
        if old.start is None or not (old.kind == MEASURE or (new and new.status is Status.ABSENT)):
            continue
        now = new if new and new.kind == MEASURE else None
        was_in_story = old.kind == MEASURE and old.quote in interview.story
        if was_in_story:
            value = "" if not now else now.value if now.concept == "duration" else f"{now.label} {now.value}"
            interview.story = interview.story.replace(old.quote, value)
        for worry in list(interview.worries):
            stale = [quote for quote in worry.quotes if old.quote in quote or quote in old.quote]
            if not stale:
                continue
            interview.worries.remove(worry)
            is_about_story = was_in_story and all(quote in before.story for quote in worry.quotes)
            if is_about_story and not weigh(read(interview.story), []).urgent:
                # Held on the old value alone, it is let go and shown as what the urgency was.
                interview.held.append(worry.model_copy(update={"fact_keys": (old.key,)}))
            else:
                quotes = (*(one for one in worry.quotes if one not in stale), *([now.quote] if now else []))
                interview.worries.append(worry.model_copy(update={"quotes": quotes}))


def weigh_message(
    interview: Interview, grounds: Grounds, readings: Sequence[Reading], judgement: Judgement, message_id: str
) -> tuple[list[RedFlag], list[RedFlag]]:
    """The rules that have newly fired, set against the model: those that are clear, and those in doubt."""
    fired = {flag.id: flag for flag in judgement.assessment.red_flags}
    overruled: list[Reason] = []
    for reading in (reading for reading in readings if reading.overruled):
        picture = absorb(
            interview.picture, reading.with_overruled(), message_id=message_id, library=grounds.library
        )
        wary = assess(picture, grounds.library, interactive=True)
        quotes = {finding.quote for finding in reading.overruled}
        fired |= {flag.id: flag for flag in wary.red_flags if quotes.intersection(flag.quotes)}
        overruled += [
            one for one in wary.reasons if one.urgency is Urgency.URGENT and quotes.intersection(one.quotes)
        ]
    new = [flag for flag in fired.values() if flag.id not in interview.emergencies]
    # "Sorry, I meant 38.4" is a measurement only here, where it is known what it corrects.
    corrected_numbers = {fact.quote for fact in interview.facts.values() if fact.kind == MEASURE} - {
        one.quote for reading in readings for one in reading.quantities
    }
    corrected_numbers = {quote for quote in corrected_numbers if any(quote in one.text for one in readings)}
    doubtful = []
    for reading in readings:
        own = [flag for flag in new if any(quote in reading.text for quote in flag.quotes)]
        own = [flag for flag in own if corrected_numbers.isdisjoint(flag.quotes)]
        verdict = weigh(reading, own)
        doubtful += [flag for flag in own if flag in verdict.doubts]
        _keep_worry(interview, verdict, message_id)
        # Words that the model set aside still count for a same-day rule, unless it is sure that all is well.
        interview.worries += (
            [] if verdict.calm else [one.model_copy(update={"fact_keys": ()}) for one in overruled]
        )
    _weigh_each_problem(interview, message_id)
    return [flag for flag in new if flag not in doubtful], doubtful


def _weigh_each_problem(interview: Interview, message_id: str) -> None:
    """Among several problems, the model can overlook one that it would find urgent alone."""
    told = {
        problem.id: [fact for fact in problem.standing if fact.message_id == message_id and fact.words]
        for problem in problems_of(interview.picture)
    }
    told = {name: facts for name, facts in told.items() if facts}
    worrying = {worry.problem for worry in interview.worries}
    for name, facts in told.items() if len(told) > 1 else ():
        if name not in worrying and facts[0].kind != REQUEST:
            words = " ".join(dict.fromkeys(fact.passage or fact.words for fact in facts))
            _keep_worry(interview, weigh(read(words), []), message_id, name)


def _keep_worry(interview: Interview, verdict: Verdict, message_id: str, problem: str = "") -> None:
    keys = tuple(
        key
        for key, fact in interview.facts.items()
        if fact.message_id == message_id
        and fact.is_true_now
        and fact.problem
        and problem in ("", fact.problem)
    )
    is_kept = f"{NOTE}:{message_id}" in interview.facts
    if verdict.urgent and (
        keys or is_kept
    ):  # a no to the doubt rules out an emergency, and no more than that
        named = tuple(
            key
            for key in keys
            if any(
                interview.facts[key].quote in quote or quote in interview.facts[key].words
                for quote in verdict.urgent
            )
        )
        worry = Reason(
            rule="model_urgent",
            urgency=Urgency.URGENT,
            text="A clinician should hear about this today",
            source=MODEL_SOURCE,
            fact_keys=named or keys,
            quotes=verdict.urgent,
            crisis=verdict.crisis,
            problem=interview.facts[(named or keys)[0]].problem if keys else "",
        )
        interview.worries = [*interview.worries, worry][-_MOST_KEPT:]


def judge(
    interview: Interview, grounds: Grounds, doubts: Sequence[Doubt] = (), corrected: Sequence[str] = ()
) -> Judgement:
    """Call `hold` with the last judgement of a turn."""
    evaluations = evaluations_of(interview, grounds)
    judged = [(problem.id, evaluation) for problem, evaluation in evaluations]
    judged = judged or [("", Evaluation(interview.picture, grounds.library))]
    parts = [(name, assessment_of(evaluation, interactive=True)) for name, evaluation in judged]
    others = [
        (name, assess(picture.about(name), grounds.library, interactive=True))
        for picture in _at_typed_age(interview)
        for name, _evaluation in judged
    ]
    # A language model's finding may explain a sign away, so the picture is also judged without it.
    guessed = [key for key, fact in interview.facts.items() if model_marks.is_models(interview, fact)]
    unaided = [
        (name, assess(interview.picture.without(*guessed).about(name), grounds.library, interactive=True))
        for name, _evaluation in (judged if guessed else ())
    ]
    fired = {
        one.rule for _name, part in unaided for one in part.reasons if not one.rule.startswith("policy.")
    }
    parts, others = (
        [(name, model_marks.marked(interview, part, fired)) for name, part in some]
        for some in (parts, others + unaided)
    )
    reasons = [reason.model_copy(update={"problem": name}) for name, part in parts for reason in part.reasons]
    reasons += [
        reason.model_copy(update={"problem": name})
        for name, part in others
        for reason in part.reasons
        if not reason.rule.startswith("policy.") and reason.urgency is not Urgency.SELF_CARE
    ]
    reasons += [*_standing(interview, corrected), *_from_doubts(doubts)]
    if interview.emergencies and all(reason.urgency is not Urgency.EMERGENCY for reason in reasons):
        reasons.append(
            policy(
                "emergency_stands",
                Urgency.EMERGENCY,
                "An emergency was reported, and only a clinician can clear it",
            )
        )
    if all(reason.urgency is Urgency.SELF_CARE for reason in reasons):
        reasons += [
            policy(name, Urgency.ROUTINE, text) for name, text in _objections(interview, evaluations)
        ][:1]
    assessments = [part for _name, part in (*parts, *others)]
    return Judgement(_together(interview, [part for _name, part in parts], assessments, reasons), evaluations)


def _at_typed_age(interview: Interview) -> Iterator[Picture]:
    """An age that was typed can only raise the urgency."""
    picture = interview.picture
    if interview.typed_age not in (None, picture.person.age_years):
        yield picture.model_copy(update={"person": replace(picture.person, age_years=interview.typed_age)})


def _standing(interview: Interview, corrected: Sequence[str]) -> list[Reason]:
    """Earlier reasons, less those whose grounds the patient has corrected."""
    facts = interview.facts

    def is_let_go(reason: Reason) -> bool:
        if any(key in facts and facts[key].standing is Standing.REMOVED for key in reason.fact_keys):
            return False
        retimed = any(
            key in facts and facts[key].concept in OF_ONE_PROBLEM and facts[key].problem == reason.problem
            for key in corrected
        )
        about_answers = any(key.startswith(_DESCRIBING) for key in corrected)
        return bool(set(reason.fact_keys) & set(corrected)) or retimed or about_answers

    def is_withdrawn(worry: Reason) -> bool:
        gone = (key not in facts or facts[key].status is Status.ABSENT for key in worry.fact_keys)
        return bool(worry.fact_keys) and all(gone)

    held = [reason for reason in interview.held if not is_let_go(reason)]
    return [*held, *(worry for worry in interview.worries if not is_withdrawn(worry))]


def _from_doubts(doubts: Sequence[Doubt]) -> Iterator[Reason]:
    for doubt in doubts:
        flag = doubt.flag
        stays = doubt.is_open or flag.stays_urgent
        yield Reason(
            rule="policy.doubt",
            urgency=Urgency.URGENT if stays else Urgency.ROUTINE,
            text=f"{flag.title}: {'asked, and not yet answered' if doubt.is_open else 'asked, and denied'}",
            source=flag.source,
            quotes=flag.quotes,
            crisis=flag.crisis,
            confidential=flag.confidential,
        )


def _objections(
    interview: Interview, evaluations: list[tuple[Problem, Evaluation]]
) -> Iterator[tuple[str, str]]:
    """Home care must be earned. These are the ways in which it is not, beyond what the pathways say."""
    facts = interview.facts.values()
    if not interview.acknowledged:
        yield "unfinished", "The intake is not finished"
    if any(fact.problem and fact.is_true_now and fact.standing is Standing.HEARD for fact in facts):
        yield "unconfirmed", "Not everything was confirmed"
    if any(fact.problem and fact.standing is Standing.REMOVED for fact in facts):
        yield "removed", "Something was taken off the list, so a person will read it"
    unread_history = (
        fact.kind == STATEMENT and fact.status is Status.PRESENT and fact.topic in ("conditions", "medicines")
        for fact in facts
    )
    if any(fact.kind == NOTE for fact in facts) or any(unread_history):
        yield "unread_note", "Something was added that a person needs to read"
    if interview.has_photo:
        yield "photo", "A photo or document was sent, which only a person can read"
    if any(not conflict.outcome for conflict in interview.conflicts.values()):
        yield "conflict", "Two answers disagree"
    if safety.low_spirits(interview):
        yield "low_spirits", "A clinician should hear how they are feeling"
    if (wanted := interview.answers.get(closing.HELP)) and wanted.code != closing.ADVICE:
        yield "help_wanted", "They asked for more than advice"
    for _problem, evaluation in evaluations:
        always = (
            spec for pathway in evaluation.pathways for spec in pathway.questions.values() if spec.always
        )
        for spec in (
            spec for spec in always if spec.condition is None or spec.condition.holds(evaluation.facts)
        ):
            if spec.measure and not evaluation.picture.measure(spec.measure):
                yield "not_measured", f"The {spec.measure} is not known"
    if not _model_agrees(_account(interview)):
        yield "model_disagrees", "A clinician should look into this"


def _account(interview: Interview) -> str:
    """The story, with what the answers added to it."""
    added = [
        fact.value
        if fact.concept == "severity"
        else f"For {fact.value.lower()}"
        if fact.concept == "duration"
        else fact.words or fact.label
        for fact in interview.facts.values()
        if fact.problem
        and fact.status is Status.PRESENT
        and fact.message_id != RECORD
        and fact.quote not in interview.story
    ]
    return ". ".join([interview.story.rstrip(". "), *added]) + "."


@lru_cache(maxsize=16)
def _model_agrees(account: str) -> bool:
    return weigh(read(account), []).allows_self_care


def _together(
    interview: Interview, parts: list[Assessment], every: list[Assessment], reasons: list[Reason]
) -> Assessment:
    urgency = max((reason.urgency for reason in reasons), key=lambda one: one.rank)
    at_home = urgency is Urgency.SELF_CARE
    distinct: dict[tuple[str, str, str], Reason] = {}
    for reason in reasons:
        distinct.setdefault((reason.rule, reason.text, reason.problem), reason)
    ranked = sorted(distinct.values(), key=lambda reason: -reason.urgency.rank)

    def joined(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line for part in parts for line in getattr(part, name)))

    return Assessment(
        urgency=urgency,
        reasons=tuple(reason for reason in ranked if at_home or reason.urgency is not Urgency.SELF_CARE),
        red_flags=tuple({flag.id: flag for part in every for flag in part.red_flags}.values()),
        time_frame=urgency.time_frame,
        warning_signs=() if urgency is Urgency.EMERGENCY else joined("warning_signs"),
        advice=joined("advice") if at_home else (),
        unknown=joined("unknown"),
        pathways=joined("pathways"),
        administrative=urgency is Urgency.ROUTINE and all(part.administrative for part in parts),
        not_understood=interview.picture.unreadable,
        confidential=joined("confidential"),
        crisis_line=any(reason.crisis for reason in reasons) or bool(safety.low_spirits(interview)),
    )


def hold(interview: Interview, assessment: Assessment) -> None:
    """Keep this turn's reasons for the next, and note any higher one that a correction has let go."""
    kept = [
        reason
        for reason in assessment.reasons
        if reason.rule not in _PASSING
        and reason not in interview.worries
        and (
            reason.urgency is Urgency.URGENT
            or (reason.urgency is Urgency.ROUTINE and not reason.rule.startswith("policy."))
        )
    ]
    earlier = (*interview.held, *interview.worries)
    gone = [
        one for one in earlier if one.urgency.rank > assessment.urgency.rank and one not in interview.lowered
    ]
    interview.lowered = [*interview.lowered, *gone][-_MOST_KEPT:]
    interview.held = kept
