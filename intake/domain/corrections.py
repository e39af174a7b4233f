"""Putting things right: by typing, by answering a query, or with Change beside the chat."""

import re
from dataclasses import replace

from clinicassist.language.concepts import lexicon
from clinicassist.language.frames import with_measure
from clinicassist.language.measured import FEVER_CELSIUS
from clinicassist.language.quantities import find_quantities
from clinicassist.language.stance import Side, is_correcting, says_only_numbers
from clinicassist.language.types import Finding, Quantity, Reading, Status, Subject, Time
from clinicassist.triage.gathering import absorb, absorb_finding, key_of, measure_fact
from clinicassist.triage.picture import (
    CHECK,
    MEASURE,
    OF_ONE_PROBLEM,
    STATUS_WORDS,
    Fact,
    Standing,
    finding_key,
)
from intake.domain import history
from intake.domain.choosing import by_words
from intake.domain.pieces import pieces_of
from intake.domain.problems import clauses_of, measure_key, only_points, problems_of, shortened, sites_in
from intake.domain.questions import Option, Phase, Prompt, Question, ask
from intake.domain.state import Conflict, Grounds, Interview, Said
from intake.domain.symptoms import severity_grades

CONFLICT = "conflict"
STANDS, WITHDRAWN = "stands", "withdrawn"
_MOST_CORRECTIONS = 5
_ONSET = re.compile(r"^(since|start|began|came on)|ago$", re.IGNORECASE)
_INSTEAD_OF = re.compile(r"( ago)?\W+not (?P<wrong>[^,.;]*)", re.IGNORECASE)
_NOT_BUT = re.compile(
    r"(?:\bnot|n.?t) (?P<wrong>[^,.;]*?)(?:,| but| it.?s)(?: (?:but|it.?s|it is|been|for))* $", re.IGNORECASE
)
_A_TEMPERATURE = re.compile(
    r"(?<![\d.,/])(?:3[5-9]|4[0-2])(?P<tenths>[.,]\d)?(?![.,]?\d| ?(?:%|/|kg|years?|yrs?))"
)
_TAKEN_AGAIN = re.compile(
    r"\b(?:check|took it|taken it|measur|thermometer|gone up|up to|down to)", re.IGNORECASE
)
_QUALIFYING = frozenset({"severe", "sudden", "worsening"})


def with_new_temperature(interview: Interview, reading: Reading) -> Reading:
    """Once a temperature is in hand, "just checked again and he's 39.1" gives another."""
    has_one = interview.picture.measure("temperature") or any(
        fact.concept == "fever" and fact.is_true_now for fact in interview.facts.values()
    )
    measured = [one for one in reading.quantities if one.name != "age"]
    number = _A_TEMPERATURE.search(reading.text) if has_one else None
    if not number or any(
        one.name == "temperature" or one.start <= number.start() < one.end for one in measured
    ):
        return reading
    if not (number["tenths"] or _TAKEN_AGAIN.search(reading.text)):
        return reading
    alone = with_measure(Reading(" " * number.start() + number[0]), "temperature")
    ages = [one for one in reading.quantities if one.name == "age" and one.start <= number.start() < one.end]
    return replace(
        reading,
        findings=(*reading.findings, *alone.findings),
        quantities=(*(one for one in reading.quantities if one not in ages), *alone.quantities),
        person=replace(reading.person, age_years=None) if ages else reading.person,
    )


def take_numbers(
    interview: Interview, grounds: Grounds, reading: Reading, message_id: str, in_hand: str
) -> Reading:
    """Apply "sorry, 3 weeks, not 3 days" and "I meant 38.4". Returns the reading without what was applied."""
    correcting = is_correcting(reading.text)
    if correcting and not reading.quantities:
        names = (fact.concept for fact in reversed(interview.facts.values()) if fact.kind == MEASURE)
        reading = next((one for name in names if (one := with_measure(reading, name)).quantities), reading)
    rest = reading.text
    for quantity in reading.quantities:
        rest = rest.replace(quantity.quote, " ")
    is_bare, left, applied = says_only_numbers(rest), [], dict[str, Quantity]()
    for quantity in reading.quantities:
        if wrong := _replaced_by(interview, reading, quantity):
            _remeasure(interview, wrong.key, quantity, message_id, wrong.problem)
            applied[wrong.key] = quantity
    for quantity in (one for one in reading.quantities if one not in applied.values()):
        if quantity.name in OF_ONE_PROBLEM:
            problem = _problem_timed(interview, reading, quantity, in_hand, is_bare=is_bare)
            is_expected = problem == in_hand or measure_key(quantity.name, problem) not in interview.facts
            applies = bool(problem) and (correcting or (is_bare and is_expected))
        else:
            problem, applies = "", correcting and interview.picture.measure(quantity.name) is not None
        key = _target(interview, quantity, problem) if applies and quantity.name != "age" else ""
        if key and key not in applied:
            _remeasure(interview, key, quantity, message_id, problem)
            applied[key] = quantity
        elif key and problem and (part := _part_pointed_at(reading, quantity)):
            # "…and the ear only started last night" times one part of the problem that was just put right.
            beside = measure_fact(quantity, message_id, f"{key}:{quantity.value:g}")
            interview.put(beside.model_copy(update={"problem": problem, "words": part}))
            applied[beside.key] = quantity
        elif not (applied and reading.text[: quantity.start].lower().endswith("not ")):
            left.append(quantity)
    return replace(_without_pointers(interview, reading, list(applied.values())), quantities=tuple(left))


def _part_pointed_at(reading: Reading, quantity: Quantity) -> str:
    piece = next((one for one in pieces_of(reading) if one.start <= quantity.start < one.end), None)
    rest = piece.words.replace(quantity.quote, " ") if piece else ""
    return ", ".join(sorted(sites_in(rest))).replace("_", " ") if only_points(rest) else ""


def _replaced_by(interview: Interview, reading: Reading, quantity: Quantity) -> Fact | None:
    """The Y of "X, not Y" and of "not Y, it's X", if it is a duration or score that they gave."""
    said = _INSTEAD_OF.match(reading.text, quantity.end) or _NOT_BUT.search(reading.text, 0, quantity.start)
    wrong = [one.value for one in find_quantities(said["wrong"]) if one.name == quantity.name] if said else []
    facts = [
        fact
        for fact in interview.facts.values()
        if fact.concept == quantity.name and fact.concept in OF_ONE_PROBLEM and fact.number in wrong[:1]
    ]
    named = _problems_beside(interview, reading, quantity)
    facts = [fact for fact in facts if not named or fact.problem in named]
    return facts[0] if len(facts) == 1 else None


def _problems_beside(interview: Interview, reading: Reading, quantity: Quantity) -> list[str]:
    """Those that the quantity's own part of the message names, by a finding or else a part of the body."""
    piece = next((one for one in pieces_of(reading) if one.start <= quantity.start < one.following), None)
    if piece is None:
        return []
    facts = [fact for problem in problems_of(interview.picture) for fact in problem.standing]
    concepts, sites = {one.concept for one in piece.findings}, sites_in(piece.words)
    return [fact.problem for fact in facts if fact.concept in concepts] or [
        fact.problem for fact in facts if sites & sites_in(fact.words)
    ]


def _without_pointers(interview: Interview, reading: Reading, applied: list[Quantity]) -> Reading:
    """In "the cough is 2 weeks, not 2 days" the cough is not being told again."""
    for piece in pieces_of(reading):
        numbers = [one for one in applied if piece.start <= one.start < piece.end]
        known = [
            one
            for one in piece.findings
            if (fact := interview.facts.get(key_of(one))) and fact.problem and fact.is_true_now
        ]
        rest = piece.words
        for quote in (*(one.quote for one in numbers), *(one.quote for one in known)):
            rest = rest.replace(quote, " ")
        is_plain = all(one.status is Status.PRESENT and not one.qualifiers & _QUALIFYING for one in known)
        if numbers and is_plain and only_points(rest):
            reading = replace(
                reading,
                findings=tuple(one for one in reading.findings if one not in known),
                phrases=tuple(
                    one for one in reading.phrases if not piece.start <= one.start < one.end <= piece.end
                ),
            )
    return reading


def _problem_timed(
    interview: Interview, reading: Reading, quantity: Quantity, in_hand: str, *, is_bare: bool
) -> str:
    """The problem that the words name, or whose value they repeat, or else the one that was timed last."""
    if beside := _problems_beside(interview, reading, quantity):
        return beside[0]
    named = (
        interview.facts.get(finding_key(one.concept))
        for clause in clauses_of(reading)
        for one in clause.findings
    )
    # "Sorry, it started on Monday" names nothing, and so is about the problem in hand.
    is_onset = _ONSET.search(quantity.quote) or _INSTEAD_OF.match(reading.text, quantity.end)
    if not (is_bare or (is_onset and is_correcting(reading.text) and not reading.findings)):
        return next((fact.problem for fact in named if fact and fact.problem), "")
    timed = [
        fact for fact in interview.facts.values() if (fact.kind, fact.concept) == (MEASURE, quantity.name)
    ]
    repeated = [fact for fact in timed if fact.quote.lower().removeprefix("for ") in reading.text.lower()]
    repeated = [fact for fact in repeated if fact.number != quantity.value]
    ill = [
        problem.id
        for problem in problems_of(interview.picture)
        if problem.standing and not problem.is_request
    ]
    return next(
        iter(
            [
                *(fact.problem for fact in repeated),
                *filter(None, [in_hand]),
                *(fact.problem for fact in reversed(timed)),
                *ill,
            ]
        ),
        "",
    )


def _target(interview: Interview, quantity: Quantity, problem: str) -> str:
    if problem:
        return measure_key(quantity.name, problem)
    return next(
        key
        for key, fact in reversed(interview.facts.items())
        if (fact.kind, fact.concept) == (MEASURE, quantity.name)
    )


def _remeasure(interview: Interview, key: str, quantity: Quantity, message_id: str, problem: str) -> None:
    earlier = interview.facts.get(key)
    fact = measure_fact(quantity, message_id, key).model_copy(
        update={
            "problem": problem,
            "standing": Standing.CONFIRMED,
            "follows": earlier.follows if earlier else "",
        }
    )
    interview.put(fact)
    if earlier and earlier.start is not None:
        _take_out(interview, earlier)
    if earlier and quantity.name == "duration" and quantity.value < (earlier.number or 0):
        for told in [one for one in interview.facts.values() if one.problem == problem]:
            if told.message_id == earlier.message_id and "chronic" in told.qualifiers:
                interview.mark(
                    [told.key], qualifiers=tuple(one for one in told.qualifiers if one != "chronic")
                )
    if quantity.name == "gestation":
        interview.change_person(gestation_weeks=quantity.value)
    for inferred in _inferred_from(interview, earlier):
        # A fever that was read only from the number follows the number.
        if quantity.value >= FEVER_CELSIUS:
            interview.mark(
                [inferred.key],
                quote=fact.quote,
                start=fact.start,
                end=fact.end,
                message_id=message_id,
                words="",
                passage="",
            )
        else:
            interview.forget(inferred.key)


def _take_out(interview: Interview, measure: Fact) -> None:
    """ "Cough for 3 days" must not go on saying so."""
    stale = re.compile(rf"\s*(\b(for|of|about|around|is|was|a) )*{re.escape(measure.quote)}")
    for told in [one for one in interview.facts.values() if one.words]:
        if told.problem == measure.problem if measure.problem else told.message_id == measure.message_id:
            said = ("words", "passage") if told.concept else ("words", "passage", "label", "quote")
            left = {name: stale.sub("", getattr(told, name)).strip() for name in said}
            interview.mark(
                [told.key],
                **{name: text or told.label for name, text in left.items() if text != getattr(told, name)},
            )


def _inferred_from(interview: Interview, measure: Fact | None) -> list[Fact]:
    if measure is None or measure.concept != "temperature" or measure.start is None:
        return []
    return [
        fact
        for fact in interview.facts.values()
        if fact.concept == "fever"
        and fact.message_id == measure.message_id
        and fact.start is not None
        and fact.start < (measure.end or 0)
        and measure.start < (fact.end or 0)
    ]


def hold_back_denials(interview: Interview, reading: Reading, message_id: str) -> Reading:
    """A denial of something said earlier is a correction only if it says so. Otherwise it is asked about."""
    if is_correcting(reading.text):
        return reading
    kept = []
    for finding in reading.findings:
        contradicted = [fact for fact in interview.facts.values() if _contradicts(finding, fact)]
        for fact in contradicted:
            conflict = Conflict(quote=shortened(reading.text), message_id=message_id)
            interview.conflicts.setdefault(fact.key, conflict)
        kept += [] if contradicted else [finding]
    return replace(reading, findings=tuple(kept))


def _contradicts(denial: Finding, fact: Fact) -> bool:
    if denial.status is not Status.ABSENT or denial.qualifiers & _QUALIFYING or not fact.problem:
        return False
    if (denial.subject, denial.time) != (Subject.PATIENT, Time.CURRENT) or not fact.is_true_now:
        return False
    is_broader = denial.concept in lexicon().ancestors(fact.concept) and not lexicon()[denial.concept].generic
    return fact.concept == denial.concept or is_broader


def next_prompt(interview: Interview, grounds: Grounds) -> Prompt | None:
    for key, conflict in interview.conflicts.items():
        fact = interview.facts.get(key)
        asked = conflict.outcome or interview.is_settled(f"{CONFLICT}:{key}")
        if fact and fact.is_true_now and not (asked or interview.is_hidden(fact, grounds.setting)):
            label = (lexicon()[fact.concept].plain or fact.label).lower()
            options = (
                Option(value=STANDS, label="Yes, it is there", means=(Side.YES,)),
                Option(value=WITHDRAWN, label="No, it is not", means=(Side.NO,)),
            )
            told = f"Earlier you wrote “{fact.words or fact.quote}”, and then “{conflict.quote}”."
            text = f"{told} To be sure: {label}, yes or no?"
            question = Question(
                name=CONFLICT, id=f"{CONFLICT}:{key}", text=text, options=options, keys=(key,)
            )
            return ask(Phase.SYMPTOMS, "The clinician will see both.", question)
    return None


def take_conflict(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    key = question.keys[0]
    if said.chosen and key in interview.facts:
        outcome = said.chosen[0].value
        interview.conflicts[key] = interview.conflicts[key].model_copy(update={"outcome": outcome})
        if outcome == WITHDRAWN:
            _set_status(interview, interview.facts[key], Status.ABSENT, said.message_id)
    return bool(said.chosen or said.doubt)


def take_edit(
    interview: Interview, grounds: Grounds, key: str, status: str, reading: Reading | None, message_id: str
) -> bool:
    """A new status, new words, or with neither a removal. Says whether the words were used."""
    fact, answer = interview.facts.get(key), interview.answers.get(key)
    if interview.struck.pop(key.removeprefix("record:"), None):
        return True
    if key.startswith("record:"):
        history.strike(interview, grounds.setting, [key.removeprefix("record:")], message_id)
    elif fact and status:
        _set_status(interview, fact, Status(status), message_id)
    elif fact and (name := history.topic_of(fact)):
        same = next((facts for facts in history.told(interview, name).values() if fact in facts), [fact])
        interview.forget(
            *(one.key for one in same),
            *([name] if fact.key == name or history.topics()[name].answers else []),
        )
        if reading:
            history.add_words(interview, name, reading, message_id)
            interview.settle(name)
    elif fact and fact.kind == MEASURE:
        return _edit_measure(interview, grounds, fact, reading, message_id)
    elif fact and fact.problem:
        interview.mark([key], standing=Standing.REMOVED)
        return reading is None
    elif answer and reading:
        words = reading.text.strip()
        interview.answers[key] = answer.model_copy(
            update={"code": "typed", "text": words, "quote": words, "message_id": message_id}
        )
    else:
        interview.forget(key, *(one.key for one in interview.facts.values() if one.follows == key))
        return reading is None
    return True


def _edit_measure(
    interview: Interview, grounds: Grounds, fact: Fact, reading: Reading | None, message_id: str
) -> bool:
    """Words that hold no such value leave the measure as it was."""
    if reading is None:
        interview.forget(fact.key, *(one.key for one in _inferred_from(interview, fact)))
        return True
    quantity = next((one for one in reading.quantities if one.name == fact.concept), None)
    quantity = quantity or (_graded(reading.text) if fact.concept == "severity" else None)
    if quantity is None:
        return False
    _remeasure(interview, fact.key, quantity, message_id, fact.problem)
    if fact.concept == "age":
        interview.picture = absorb(interview.picture, reading, message_id=message_id, library=grounds.library)
    return True


def _graded(text: str) -> Quantity | None:
    """A severity in the words of the answers on offer."""
    grades = severity_grades()
    chosen = by_words(text, grades)
    return Quantity("severity", chosen[0].number or 0, "/10", text.strip(), 0, len(text)) if chosen else None


def _set_status(interview: Interview, fact: Fact, status: Status, message_id: str) -> None:
    word = STATUS_WORDS[status]
    if fact.kind == CHECK or not fact.concept:
        quote = fact.label if status is Status.PRESENT else fact.quote
        interview.mark(
            [fact.key], status=status, value=word, quote=quote, message_id=message_id, unticked=False
        )
    else:
        facts = dict(interview.facts)
        finding = Finding(
            fact.concept, fact.kind, f"{fact.label}: {word}", 0, 0, status, fact.subject, fact.time
        )
        absorb_finding(facts, fact.key, finding, message_id)
        interview.change_picture(facts=facts)
    interview.mark([fact.key], standing=Standing.CONFIRMED)
    if fact.concept == "pregnant":
        pregnant = {Status.PRESENT: True, Status.ABSENT: False}.get(status)
        interview.change_person(pregnant=pregnant, gestation_weeks=None)


def note_corrections(interview: Interview, before: Interview) -> list[str]:
    """Keep what each changed fact or answer said before. Returns the keys of those changed or gone."""
    earlier, now = _statements(before), _statements(interview)
    changed = [key for key, text in earlier.items() if now.get(key) != text]
    for key in changed:
        was_asked = key in before.facts and (before.facts[key].kind, before.facts[key].status) == (
            CHECK,
            Status.UNCERTAIN,
        )
        if key in now and earlier[key] and not was_asked:
            interview.corrections[key] = [*interview.corrections.get(key, []), earlier[key]][
                -_MOST_CORRECTIONS:
            ]
    reworded = (key for key, was in interview.corrections.items() if was != before.corrections.get(key))
    return list(dict.fromkeys([*changed, *reworded]))


def says_the_same(interview: Interview, before: Interview) -> bool:
    """Whether a message only repeated what was known."""
    is_reworded = interview.corrections != before.corrections
    return (
        interview.facts != before.facts and _statements(interview) == _statements(before) and not is_reworded
    )


def _statements(interview: Interview) -> dict[str, str]:
    # A finding that only gains detail has not been corrected, so it is compared by its status.
    facts = {
        key: STATUS_WORDS[fact.status] if fact.is_finding else fact.value
        for key, fact in interview.facts.items()
    }
    return {key: answer.text for key, answer in interview.answers.items() if answer.text} | facts
