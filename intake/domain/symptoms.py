"""The second phase: warning signs first, then for each problem whatever could change its urgency."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import asdict, replace
from typing import Any

from clinicassist.language.concepts import lexicon, load_data
from clinicassist.language.conditions import AtLeast, Condition, Facts, Has
from clinicassist.language.frames import ASIDE, with_measure
from clinicassist.language.phrases import expand
from clinicassist.language.stance import Side, says_only_numbers, stance_of
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Quantity, Reading, Status
from clinicassist.triage.assessment import Evaluation, OpenCheck, needs_severity, rule_flag
from clinicassist.triage.gathering import measure_fact
from clinicassist.triage.picture import CHECK, OF_ONE_PROBLEM, STATUS_WORDS, Fact, Standing
from clinicassist.triage.urgency import Urgency
from intake.domain import unread
from intake.domain.choosing import by_words, content_words, lines_denied
from intake.domain.problems import FIRST, Problem, clauses_of, measure_key, problems_of
from intake.domain.questions import NONE, UNSURE, Option, Phase, Prompt, Question, ask, card
from intake.domain.recording import report
from intake.domain.state import Grounds, Interview, Said, interview_data

WARNING_SIGNS, OTHER_SIGNS, DETAILS = "emergency", "signs", "details"
COURSE, DETAIL, PREGNANCY, FOLLOW_UP = "course", "detail", "pregnancy", "follow_up"
PREGNANCY_AGES = (12, 55)
CHECKLISTS = (WARNING_SIGNS, OTHER_SIGNS)
_QUERIED = "queried"
_MOST_LINES = 12
_MOST_HELPFUL = 6
_NONE_OF_THESE = Option(value=NONE, label="None of these", means=(Side.NO, Side.ENOUGH), alone=True)


def next_prompt(interview: Interview, judged: Sequence[tuple[Problem, Evaluation]]) -> Prompt | None:
    ill = [(problem, one) for problem, one in judged if one.presenting and not one.administrative]
    if ill and interview.picture.person.age_years is None and not interview.is_settled("age"):
        other = interview.picture.person.written_by_other
        text = "How old is the person who is unwell?" if other else "How old are you?"
        question = Question(name="age", id="age", text=text, kind="text", measure="age")
        return ask(Phase.SYMPTOMS, "Warning signs differ with age.", question)
    dangers = {line.value: line for _problem, one in reversed(ill) for line in _lines(one, Urgency.EMERGENCY)}
    if dangers:
        # A symptom that was ticked can bring signs of its own. Those come in one list.
        late = (one for problem, one in ill if interview.is_settled(f"{OTHER_SIGNS}@{problem.id}"))
        dangers |= {line.value: line for one in late for line in _lesser_lines(one)}
        why = "These signs would need emergency help, so I check them first."
        return _checklist(WARNING_SIGNS, "Are any of these happening?", why, list(dangers.values()))
    for problem, evaluation in ill:
        about = f"About “{problem.title}”: " if len(ill) > 1 else ""
        if prompt := _details(interview, problem, evaluation, about) or _other_signs(
            interview, problem, evaluation, about
        ):
            return prompt
    return None


def _checklist(name: str, text: str, why: str, lines: list[Option], problem: str = "") -> Prompt:
    question = Question(
        name=name,
        id=name,
        text=text,
        kind="checklist",
        hint="Tick all that apply, or tell me in your own words.",
        options=(*lines[:_MOST_LINES], _NONE_OF_THESE),
        problem=problem,
    )
    return ask(Phase.SYMPTOMS, why, question)


def _lines(evaluation: Evaluation, level: Urgency) -> list[Option]:
    """Only the lines that could raise the urgency, and that have not been asked."""
    checks = evaluation.open_checks if level.rank > evaluation.urgency.rank else ()
    return [
        _line(check, evaluation)
        for check in checks
        if check.urgency is level and check.rule.check_key not in evaluation.picture.settled
    ]


def _line(check: OpenCheck, evaluation: Evaluation) -> Option:
    """An answer records only what follows from it: a tick on "this or that" names neither."""
    rule = check.rule
    unsettled = [part for part in _conjuncts(rule.condition) if not part.holds(evaluation.facts)]
    plain = [part for part in unsettled if isinstance(part, Has) and not part.mode]
    present = tuple(
        ":".join([part.concept, *(min(choices) for choices in part.qualifiers if len(choices) == 1)])
        for part in plain
    )
    deniable = len(unsettled) == 1 and plain and not plain[0].qualifiers
    # Carried by the choice, so that a tick brings its advice at once even if no worker is running.
    flag = rule_flag(check.rule_id, rule, rule.source or check.pathway.sources[0], (rule.ask,))
    return Option(
        value=rule.check_key,
        label=rule.ask,
        present=present,
        absent=present if deniable else (),
        problem="" if check.pathway.everyone else evaluation.picture.focus,
        red_flag=asdict(flag) if check.urgency is Urgency.EMERGENCY else None,
    )


def _conjuncts(condition: Condition) -> list[Condition]:
    if isinstance(condition, AtLeast) and condition.count == len(condition.rules):
        return [part for rule in condition.rules for part in _conjuncts(rule)]
    return [condition]


def _lesser_lines(evaluation: Evaluation) -> list[Option]:
    lines = [*_lines(evaluation, Urgency.URGENT), *_lines(evaluation, Urgency.ROUTINE)]
    # Where a clinician will read it anyway, the history covers what everyone is asked.
    return lines if evaluation.urgency is Urgency.SELF_CARE or any(line.problem for line in lines) else []


def _other_signs(interview: Interview, problem: Problem, evaluation: Evaluation, about: str) -> Prompt | None:
    """On the first list, what only helps the clinician fills the room that the signs leave."""
    lines = _lesser_lines(evaluation)
    if f"{OTHER_SIGNS}@{problem.id}" not in evaluation.picture.settled:
        asked = {name for line in lines for name in (line.value, *line.absent)}
        checks = (one for one in evaluation.open_checks if one.urgency is not Urgency.EMERGENCY)
        signs = [_line(check, evaluation) for check in checks if not check.pathway.everyone]
        helpful = {
            line.absent or line.value: line for line in (*signs, *_related(problem, evaluation))
        }.values()
        fresh = [line for line in helpful if asked.isdisjoint((line.value, *line.absent))]
        lines += [line for line in fresh if line.value not in evaluation.picture.settled][:_MOST_HELPFUL]
    why = "These change how soon a clinician should see it, and help them find the cause."
    text = f"{about}do any of these apply?" if about else "Do any of these apply?"
    if queried := [line for line in lines if interview.is_settled(f"{_QUERIED}:{line.value}")]:
        text = (
            f"You wrote “{unread.words_like(interview, queried[0])}”, so to be sure: do any of these apply?"
        )
    return _checklist(OTHER_SIGNS, text, why, lines, problem.id) if lines else None


def _related(problem: Problem, evaluation: Evaluation) -> Iterator[Option]:
    # Only what the patient raised has its own list, or each tick would lead to another.
    told = [fact for fact in problem.standing if fact.words]
    library = evaluation.library
    pathways = [library.pathways[fact.pathway] for fact in told if fact.pathway in library.pathways]
    pathways += [pathway for fact in told for pathway in library.opened_by(fact.concept)]
    for concept in dict.fromkeys(concept for pathway in pathways for concept in pathway.related):
        if Has(concept).evaluate(evaluation.facts).value is None:
            label = lexicon()[concept].plain or lexicon()[concept].label
            yield Option(
                value=f"finding:{concept}",
                label=label,
                present=(concept,),
                absent=(concept,),
                problem=problem.id,
            )


def _details(interview: Interview, problem: Problem, evaluation: Evaluation, about: str) -> Prompt | None:
    parts = [part for part in _parts(problem, evaluation) if not interview.is_settled(part.id)]
    needed = [part for part in parts if not part.optional]
    if not needed:
        return None
    why = "How long, how bad and how it is changing all bear on how soon it needs care."
    if DETAILS in interview.misses or len(parts) == 1:
        lone = needed[0]
        text = about + (lone.text[0].lower() if about else lone.text[0]) + lone.text[1:]
        return ask(Phase.SYMPTOMS, why, lone.model_copy(update={"text": text}))
    return card(DETAILS, Phase.SYMPTOMS, f"Tell me more about “{problem.title}”.", why, parts)


def severity_grades() -> tuple[Option, ...]:
    return tuple(
        Option(value=str(grade["score"]), label=label, number=grade["score"], words=grade["words"])
        for label, grade in interview_data("wording.yaml")["severities"].items()
    )


def _parts(problem: Problem, evaluation: Evaluation) -> Iterator[Question]:
    picture, data = evaluation.picture, interview_data("wording.yaml")

    def part(name: str, text: str, label: str, options: Sequence[Option] = (), **more: object) -> Question:
        key = measure_key(name, problem.id).removeprefix("measure:")
        question = Question(
            name=name, id=key, text=text, label=label, options=tuple(options), problem=problem.id
        )
        return question.model_copy(update=more)

    if not picture.measure("duration"):
        bands = [
            Option(value=f"{days:g}", label=label, number=days) for label, days in data["durations"].items()
        ]
        yield part("duration", "How long has it been going on?", "How long", bands, measure="duration")
    if needs_severity(evaluation):
        yield part("severity", "How bad is it right now?", "How bad", severity_grades(), measure="severity")
    yield _course_question(problem.id)
    yield from _follow_ups(evaluation)
    person = picture.person
    if (
        person.sex != "male"
        and person.pregnant is None
        and PREGNANCY_AGES[0] <= (person.age_years or 0) <= PREGNANCY_AGES[1]
    ):
        answers = (
            Option(value="no", label="No", means=(Side.NO,), absent=("pregnant",)),
            Option(value="yes", label="Yes", means=(Side.YES,), present=("pregnant",)),
        )
        text = f"Could {'they' if person.written_by_other else 'you'} be pregnant?"
        yield Question(name=PREGNANCY, id=PREGNANCY, text=text, label="Pregnant", options=answers)
    text = "Anything more, such as what has been tried?"
    yield part(DETAIL, text, "More detail", kind="text", has_box=True, optional=True, frame=ASIDE)


def _course_question(problem: str) -> Question:
    options = tuple(
        Option(value=course.get("qualifier", "same"), label=label, words=course["words"])
        for label, course in interview_data("wording.yaml")["courses"].items()
    )
    key = measure_key(COURSE, problem).removeprefix("measure:")
    text = "How is it changing?"
    return Question(
        name=COURSE, id=key, text=text, label="Course", options=options, problem=problem, optional=True
    )


def _could_raise(evaluation: Evaluation, names: Set[str]) -> bool:
    """Whether a rule above the present urgency is waiting on any of these."""
    return any(
        not names.isdisjoint(rule.condition.evaluate(evaluation.facts).unknown)
        for pathway in evaluation.pathways
        for _, urgency, rule in pathway.rules
        if urgency.rank > evaluation.urgency.rank and not names.isdisjoint(rule.names)
    )


def follow_ups_that_apply(evaluation: Evaluation) -> set[str]:
    return {
        spec.measure or f"{pathway.id}.{name}"
        for pathway in evaluation.pathways
        for name, spec in pathway.questions.items()
        if _applies(spec.condition, evaluation.facts)
    }


def _applies(condition: Condition | None, facts: Facts) -> bool:
    return condition is None or condition.holds(facts)


def _follow_ups(evaluation: Evaluation) -> Iterator[Question]:
    pregnancy = evaluation.picture.facts.get("finding:pregnant")
    # Someone who doubts that they are pregnant cannot say how far on.
    asked = {"gestation"} if pregnancy and pregnancy.status is Status.UNCERTAIN else set()
    for pathway in evaluation.pathways:
        for name, spec in pathway.questions.items():
            question_id = spec.measure or f"{pathway.id}.{name}"
            if question_id in asked or (spec.measure and evaluation.picture.measure(spec.measure)):
                continue
            if _applies(spec.condition, evaluation.facts) and (
                spec.always or _could_raise(evaluation, spec.informs)
            ):
                asked.add(question_id)
                yield Question(
                    name=spec.measure or FOLLOW_UP,
                    id=question_id,
                    text=spec.text,
                    label=(spec.measure or name).replace("_", " ").capitalize(),
                    kind="text" if spec.measure else "single",
                    has_box=bool(spec.measure),
                    measure=spec.measure or "",
                    problem=evaluation.picture.focus,
                    options=_unmeasured(spec.measure) or _answers(spec.options),
                )


def _unmeasured(measure: str | None) -> tuple[Option, ...]:
    return (Option(value=NONE, label="Not measured", means=(Side.NO,), alone=True),) if measure else ()


def _answers(options: dict[str, tuple[str, ...]]) -> tuple[Option, ...]:
    """ "It built up" chooses the answer that records `gradual`."""
    qualifiers = load_data("words.yaml")["qualifiers"]
    return tuple(
        Option(
            value=str(place),
            label=label,
            present=findings,
            words=tuple(
                wording
                for test in findings
                for name in test.split(":")[1:]
                for term in (name, *qualifiers.get(name, ()))
                for wording in expand(term)
            ),
        )
        for place, (label, findings) in enumerate(options.items(), 1)
    )


def take_checklist(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    lines, doubt = question.lines, said.doubt
    if not (said.chosen or doubt):
        if stance_of(said.quote).side is Side.YES and not any(
            fact.message_id == said.message_id for fact in interview.facts.values()
        ):
            # One of the lines is true, so all stay in doubt until the patient says which.
            interview.put(
                *(_check(line, Status.UNCERTAIN, said) for line in lines if line.value.startswith(CHECK))
            )
        return False
    queried = [line for line in lines if _is_denied_against_story(interview, question, line, said)]
    interview.settle(*(f"{_QUERIED}:{line.value}" for line in queried))
    lines = [line for line in lines if line not in queried]
    for line in lines:
        _record_line(interview, line, said, question.problem)
    interview.settle(*(line.value for line in lines), f"{question.name}@{question.problem}")
    return True


def _is_denied_against_story(interview: Interview, question: Question, line: Option, said: Said) -> bool:
    """Such a line is left open, so that it is asked once more if it could raise the urgency."""
    is_first_no = _NONE_OF_THESE in said.chosen and not interview.is_settled(f"{_QUERIED}:{line.value}")
    is_a_sign = question.name == OTHER_SIGNS and line.value.startswith(CHECK)
    return is_first_no and is_a_sign and bool(line.problem and unread.words_like(interview, line))


def take_denial(interview: Interview, prompt: Prompt, reading: Reading, message_id: str) -> bool:
    """Words that only say no to one line settle that line, and the rest are asked again."""
    if prompt.name not in CHECKLISTS or stance_of(reading.text.strip()).side:
        return False
    question = prompt.parts[0]
    denied = lines_denied(reading, question.lines)
    for line in denied:
        _record_line(interview, line, Said(message_id, quote=reading.text.strip()), question.problem)
        interview.settle(line.value)
    return bool(denied)


def take_late_course(
    interview: Interview, grounds: Grounds, prompt: Prompt, reading: Reading, message_id: str
) -> bool:
    """ "Same" or "no better" at a checklist says how the problem is changing, and denies no sign."""
    if prompt.name not in CHECKLISTS:
        return False
    question, text = _course_question(prompt.parts[0].problem or FIRST), reading.text.strip()
    chosen = by_words(text, question.options)
    if not chosen or not (
        stance_of(text).is_all
        or unread.words_left(reading) <= content_words(" ".join((chosen[0].label, *chosen[0].words)))
    ):
        return False
    return not reading.findings and take_detail(
        interview, grounds, question, Said(message_id, tuple(chosen), quote=text)
    )


def _record_line(interview: Interview, line: Option, said: Said, problem: str) -> None:
    is_check = line.value.startswith(CHECK)
    if is_check:
        interview.forget(line.value)
    if line in said.chosen:
        report(interview, line.present, line.label, said.message_id, problem=line.problem or problem)
        if is_check and not line.absent:
            interview.put(_check(line, Status.PRESENT, said).model_copy(update={"quote": line.label}))
    elif said.doubt:
        interview.put(*([_check(line, Status.UNCERTAIN, said)] if is_check and said.doubt == UNSURE else []))
    elif said.chosen and unread.is_kept_open(interview, line):
        return
    elif not line.absent:
        interview.put(_check(line, Status.ABSENT, said).model_copy(update={"unticked": bool(said.chosen)}))
    else:
        # "No, but I do have a fever" does not deny the fever.
        reported = {fact.concept for fact in interview.facts.values() if fact.is_true_now}
        denied = [one for one in line.absent if not any(lexicon().is_a(concept, one) for concept in reported)]
        quote = _denial_quote(said)
        report(interview, denied, quote, said.message_id, Status.ABSENT, unticked=bool(said.chosen))


def _denial_quote(said: Said) -> str:
    return "Not ticked" if any(not option.alone for option in said.chosen) else said.quote or "I'm not sure"


def _check(line: Option, status: Status, said: Said) -> Fact:
    return Fact(
        key=line.value,
        kind=CHECK,
        concept="",
        label=line.label,
        value=STATUS_WORDS[status],
        status=status,
        quote=_denial_quote(said),
        message_id=said.message_id,
        standing=Standing.CONFIRMED,
        problem=line.problem,
        pathway=line.red_flag["id"].partition(".")[0] if line.red_flag and line.problem else "",
    )


def with_score(interview: Interview, reading: Reading, prompt: Prompt | None) -> Reading:
    """A score needs a symptom to describe, and a number that counts or measures something else is none."""
    ill = {one.id for one in problems_of(interview.picture) if one.standing and not one.is_request}
    in_hand = prompt.parts[0].problem if prompt and prompt.parts else ""
    has_symptom = (in_hand in ill if in_hand else bool(ill)) or any(
        not clause.is_request for clause in clauses_of(reading)
    )
    scored = _with_bare_score(reading, prompt) if has_symptom else reading
    kept = tuple(
        one
        for one in scored.quantities
        if one.name != "severity" or (has_symptom and not _has_unit(one, reading))
    )
    return reading if kept == reading.quantities else replace(scored, quantities=kept)


def _has_unit(score: Quantity, reading: Reading) -> bool:
    """ "10mg", "one a day" and "2 paracetamol"."""
    if not score.quote.replace(".", "").isalnum():
        return False  # "7/10" says what it is
    after = reading.text[score.end :]
    unit = re.match(r" ?(?:times |x )?(?:a |per )?([a-z]+)", after.lower())
    medicines = (one for one in reading.findings if one.kind == "medicine")
    return bool(unit and unit[1] in (*interview_data("history.yaml")["dosing"], "left", "times")) or any(
        one.start == score.end + 1 and after.startswith(" ") for one in medicines
    )


def _with_bare_score(reading: Reading, prompt: Prompt | None) -> Reading:
    """ "About a 4" is a score out of ten. So is a bare 4, where it can answer nothing else on the card."""
    given = {one.name for one in reading.quantities}
    asked = {part.measure for part in prompt.parts if part.measure} - given if prompt else set()
    if "severity" in given or (asked and prompt and not prompt.is_card and asked != {"duration"}):
        return reading
    rest = reading.text
    for one in reading.quantities:
        rest = rest[: one.start] + "," * (one.end - one.start) + rest[one.end :]
    around = interview_data("wording.yaml")["around_a_score"]
    for piece in re.finditer(r"(?:[^,.;!\n]|\.(?=\d))+", rest):
        words = [token.word for token in tokenise(piece[0]) if token.word not in around]
        if (asked == {"severity"} or {"a", "an"} & set(words)) and says_only_numbers(" ".join(words)):
            scores = with_measure(Reading(" " * piece.start() + piece[0]), "severity").quantities
            if scores:
                return replace(reading, quantities=(*reading.quantities, *scores), understood=True)
    return reading


def take_measure(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    """A typed number has been absorbed already; here it becomes an answer."""
    problem = question.problem if question.measure in OF_ONE_PROBLEM else ""
    key = measure_key(question.measure, problem)
    typed = key in interview.facts and interview.facts[key].message_id == said.message_id
    if not typed and said.chosen and (band := said.chosen[0]).number is not None:
        unit = "days" if question.measure == "duration" else "/10"
        fact = measure_fact(
            Quantity(question.measure, band.number, unit, band.label, 0, 0), said.message_id, key
        )
        interview.put(fact.model_copy(update={"value": band.label.split(":")[0], "problem": problem}))
    follows = "" if problem or question.measure == "age" else question.id
    interview.mark([key], standing=Standing.CONFIRMED, follows=follows)
    return key in interview.facts or bool(said.chosen or said.doubt)


def take_choice(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    """A pathway's own question, or the one on pregnancy."""
    for option in said.chosen:
        place: dict[str, Any] = {
            "problem": question.problem,
            "follows": question.id if question.name == FOLLOW_UP else "",
        }
        report(interview, option.present, option.label, said.message_id, **place)
        report(interview, option.absent, option.label, said.message_id, Status.ABSENT)
    if (question.name == FOLLOW_UP or said.doubt) and (
        answer := said.as_answer(question.label, question.problem)
    ):
        interview.answers[question.id] = answer
    return bool(said.chosen or said.doubt)


def take_detail(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    """The course qualifies the problem's main complaint, so that rules can weigh it."""
    if said.doubt or not (answer := said.as_answer(question.label, question.problem)):
        return False
    interview.answers[question.id] = answer
    main = next((one for one in interview.picture.about(question.problem).complaints if one.concept), None)
    if question.name == COURSE and main:
        courses = {option.value for option in question.options}
        kept = {*main.qualifiers} - courses | ({answer.code} & lexicon().qualifiers)
        interview.mark([main.key], qualifiers=tuple(sorted(kept)))
    return True
