"""The first phase: what they need in their own words, whom it is about, and the list that they confirm."""

import re
from typing import Any

from clinicassist.language.concepts import lexicon
from clinicassist.language.frames import ASIDE, STORY
from clinicassist.language.stance import Side
from clinicassist.language.types import Reading
from clinicassist.triage.picture import NOTE, OF_ONE_PROBLEM, RECORD, Fact, Standing
from intake.domain.choosing import content_words, lines_named
from intake.domain.model_marks import mark_of, with_mark
from intake.domain.problems import (
    REQUEST,
    Problem,
    clauses_of,
    in_words,
    next_problem,
    problems_of,
    shortened,
)
from intake.domain.questions import Option, Phase, Prompt, Question, ask, card
from intake.domain.recording import report
from intake.domain.state import Answer, Grounds, Interview, Said, Setting

COMPLAINT, CONFIRM, ADD, REMOVE, SEARCH = "complaint", "confirm", "add", "remove", "search"
SUBJECT, LANGUAGE, INTERPRETER = "subject", "language", "interpreter"
_ENGLISH = "english"
_AGE_TOLERANCE_YEARS = 2
_STRIKING = re.compile(
    r"(?:(?:no|yes|but|please)\W+)*"
    r"(?:not|remove|delete|forget(?: about)?|take (?:off|out)|take(?=.* off$)) (.{1,60}?)(?: off)?\W*",
    re.IGNORECASE,
)
_FORGETTING = re.compile(
    r"(?:(?:actually|oh|sorry|please|you can)\W+)*(?:forget(?: about)?|ignore|never ?mind) (.{1,60}?)"
    r"(?:\W+(?:it|that|they)\W?(?:s|has|is|ve|re|have|are)?(?: nearly| almost| much| all)?"
    r" (?:gone|fine|better|cleared)(?: up| now| away)*)?\W*",
    re.IGNORECASE,
)
_NO_PROBLEM = re.compile(
    r"(?:(?:actually|oh|sorry|no)\W+)*(.{1,60}?)(?: (?:is|are)n.?t| is not| are not|.s not) (?:really )?(?:an?|the) "
    r"(?:problem|issue)(?:\W+(?:it.?s|it is|i) (?:just|only) .{1,40})?\W*",
    re.IGNORECASE,
)
_AGREEING = (Side.YES, Side.ENOUGH, Side.THANKS)
_SEARCH = Option(value=SEARCH, label="Choose from a list of topics")
_BACK = Option(value="none", label="Go back", means=(Side.NO, Side.ENOUGH), alone=True)


def next_prompt(interview: Interview, grounds: Grounds) -> Prompt | None:
    setting, problems = grounds.setting, problems_of(interview.picture)
    if interview.picture.unreadable and (prompt := _language_prompt(interview)):
        return prompt
    if interview.detour:
        return _detour(interview, grounds)
    told = any(problem.standing for problem in problems) or interview.picture.unreadable
    if not (told or interview.acknowledged or interview.is_settled(COMPLAINT)):
        return _story_prompt(COMPLAINT, "What do you need help with today?", _SEARCH)
    must_ask_who = interview.doubted_subject or setting.typist == "staff"
    if setting.name and must_ask_who and not interview.is_settled(SUBJECT):
        return _subject_prompt(interview, setting)
    unconfirmed = [fact for fact in _listed(interview, setting) if fact.standing is Standing.HEARD]
    if any(not interview.is_settled(f"listed:{fact.key}") for fact in unconfirmed):
        return _list_prompt(interview, setting)
    return None


def _story_prompt(name: str, text: str, *options: Option) -> Prompt:
    hint = "Use your own words. You can tell me about several things, or ask for a prescription or a form."
    question = Question(name=name, id=name, text=text, kind="text", hint=hint, frame=STORY, options=options)
    return ask(Phase.BASICS, "It tells me which questions matter.", question, allows_doubt=False)


def _listed(interview: Interview, setting: Setting) -> list[Fact]:
    facts = (fact for problem in problems_of(interview.picture) for fact in problem.standing)
    return [fact for fact in facts if not interview.is_hidden(fact, setting)]


def _lines(facts: list[Fact]) -> dict[str, list[Fact]]:
    """The facts that each clause was read as."""
    lines: dict[str, list[Fact]] = {}
    for fact in facts:
        lines.setdefault(fact.words or fact.label.lower(), []).append(fact)
    return lines


def with_reading(words: str, facts: list[Fact]) -> str:
    """Their words, and what they were taken to mean where that is not plain."""
    said = content_words(words)
    labels = [lexicon()[fact.concept].plain or fact.label for fact in facts if fact.concept in lexicon()]
    meant = [label.lower() for label in labels if not content_words(label) <= said]
    return f"{words} ({'; '.join(meant)})" if meant else words


def _timing(interview: Interview, problem: Problem) -> list[Fact]:
    return [
        one for one in interview.facts.values() if one.problem == problem.id and one.concept in OF_ONE_PROBLEM
    ]


def _list_prompt(interview: Interview, setting: Setting) -> Prompt:
    listed, bullets, keys = _listed(interview, setting), [], []
    for problem in problems_of(interview.picture):
        if facts := [fact for fact in listed if fact.problem == problem.id]:
            told = ", ".join(with_reading(words, some) for words, some in _lines(facts).items())
            timing = _timing(interview, problem)
            told = ", ".join(
                [told, *(fact.value for fact in timing if fact.start is not None and fact.quote not in told)]
            )
            told = with_mark(told, mark_of(interview, (*facts, *timing)))
            bullets.append(f"• {'A request: ' if problem.is_request else ''}{told[0].upper()}{told[1:]}")
            keys += [fact.key for fact in (*facts, *timing)]
    asks_who = setting.name and SUBJECT not in interview.answers
    opening = f"For {setting.name}, born {setting.born}, I understood:" if asks_who else "I understood:"
    options = (
        Option(value="yes", label="Yes, that is right", means=_AGREEING),
        Option(value=ADD, label="Add something"),
        Option(value=REMOVE, label="Take something off", means=(Side.NO, Side.WRONG)),
        *([Option(value=SUBJECT, label="It is about someone else")] if asks_who else []),
    )
    text = "\n".join([opening, *bullets, "Is that right?"])
    question = Question(name=CONFIRM, id=CONFIRM, text=text, options=options, keys=tuple(keys), frame=STORY)
    return ask(
        Phase.BASICS, "I can misread, so only what you confirm is recorded.", question, allows_doubt=False
    )


def _detour(interview: Interview, grounds: Grounds) -> Prompt:
    if interview.detour == ADD:
        return _story_prompt(ADD, "What else?", _SEARCH, _BACK)
    if interview.detour == REMOVE:
        text, why = "Which should come off the list?", "The clinician will still see what you wrote."
        options = [
            Option(
                value=str(place), label=words[0].upper() + words[1:], keys=tuple(fact.key for fact in facts)
            )
            for place, (words, facts) in enumerate(_lines(_listed(interview, grounds.setting)).items(), 1)
        ]
    else:
        text, why = "Which of these is it about?", "A topic tells me which questions matter."
        options = sorted(_topics(grounds), key=lambda option: option.label)
    question = Question(
        name=interview.detour,
        id=interview.detour,
        text=text,
        kind="checklist",
        options=(*options, _BACK),
        frame=STORY,
    )
    return ask(Phase.BASICS, why, question, allows_doubt=False, searchable=interview.detour == SEARCH)


def _topics(grounds: Grounds) -> list[Option]:
    pathways = (pathway for pathway in grounds.library.pathways.values() if not pathway.everyone)
    requests = (concept for concept in lexicon().values() if concept.kind == REQUEST)
    return [
        *(Option(value=f"topic:{pathway.id}", label=pathway.title) for pathway in pathways),
        *(Option(value=f"finding:{one.id}", label=one.label, present=(one.id,)) for one in requests),
    ]


def take_story(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    """Problems in the words have been filed already. Words that named none are a problem as they stand."""
    interview.detour = SEARCH if _SEARCH in said.chosen or said.doubt else ""
    if said.words and said.reading and said.reading.understood and said.message_id not in interview.story_ids:
        tell_whole(interview, said.words, said.message_id)
    return bool(said.chosen or said.words or said.doubt)


def tell_whole(interview: Interview, text: str, message_id: str) -> None:
    interview.put(
        in_words(shortened(text), message_id, f"words:{message_id}", problem=next_problem(interview))
    )
    note_story(interview, text, message_id)


def note_story(interview: Interview, text: str, message_id: str) -> None:
    interview.story = interview.story or text.strip()
    interview.story_ids = list(dict.fromkeys([*interview.story_ids, message_id]))[:20]


def take_list(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    choice = said.chosen[0].value if said.chosen else ""
    if choice == SUBJECT:
        interview.doubted_subject = True
        interview.forget(SUBJECT)
    elif choice == "yes":
        heard = [
            key
            for key in question.keys
            if key in interview.facts and interview.facts[key].standing is Standing.HEARD
        ]
        interview.mark(heard, standing=Standing.CONFIRMED)
        if grounds.setting.name and SUBJECT not in interview.answers and not interview.doubted_subject:
            usual = "for_patient" if grounds.setting.typist == "carer" else "patient"
            _settle_subject(
                interview, grounds.setting, Answer(code=usual, text="", message_id=said.message_id)
            )
    elif said.message_id not in interview.story_ids:
        interview.detour = choice
    return bool(choice)


def take_striking(interview: Interview, prompt: Prompt, reading: Reading) -> bool:
    """ "Not the heartburn" and "take off the knee" name a line of the list, and say nothing else."""
    text = reading.text.strip()
    asked = (prompt.name == CONFIRM and _STRIKING.fullmatch(text)) or _FORGETTING.fullmatch(text)
    if not (named := asked or _as_no_problem(reading)):
        return False
    # "The gym isn't a problem" leaves the letter for the gym on the list.
    problems = (one for one in problems_of(interview.picture) if asked or not one.is_request)
    shown = [fact for problem in problems for fact in problem.standing]
    lines = [
        Option(value=words, label=with_reading(words, facts), keys=tuple(fact.key for fact in facts))
        for words, facts in _lines([fact for fact in shown if fact.is_finding]).items()
    ]
    struck = [
        line for line in lines_named(named[1], lines) if content_words(named[1]) <= content_words(line.label)
    ]
    interview.mark((key for line in struck for key in line.keys), standing=Standing.REMOVED)
    return bool(struck)


def _as_no_problem(reading: Reading) -> re.Match[str] | None:
    """ "The knee isn't the problem, it's just my hip" names another, and so is read as any message is."""
    named = _NO_PROBLEM.fullmatch(reading.text)
    troubles = (clause for clause in clauses_of(reading) if not clause.is_request)
    after = reading.text.find(" ", named.end(1) + 1) if named else 0
    return None if any(clause.start > after for clause in troubles) else named


def leave_unconfirmed(interview: Interview, question: Question) -> None:
    interview.settle(*(f"listed:{key}" for key in question.keys))


def take_removal(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    chosen = said.chosen or lines_named(said.quote, question.lines)
    interview.mark((key for option in chosen for key in option.keys), standing=Standing.REMOVED)
    interview.detour = ""
    return True


def take_topics(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    for option in said.chosen:
        problem: dict[str, Any] = {"problem": next_problem(interview), "standing": Standing.HEARD}
        if option.present:
            report(interview, option.present, option.label, said.message_id, **problem)
        elif not option.alone:
            pathway = option.value.removeprefix("topic:")
            interview.put(in_words(option.label, said.message_id, option.value, pathway=pathway, **problem))
    interview.detour = ""
    return True


def _language_prompt(interview: Interview) -> Prompt | None:
    english = Option(value=_ENGLISH, label="I am writing in English", words=(_ENGLISH,))
    needed = (
        Option(value="yes", label="Yes", means=(Side.YES,)),
        Option(value="no", label="No", means=(Side.NO,)),
    )
    parts = [
        Question(
            name=LANGUAGE,
            id=LANGUAGE,
            text="Which language is it?",
            label="Language",
            has_box=True,
            options=(english,),
        ),
        Question(
            name=INTERPRETER,
            id=INTERPRETER,
            text="Do you need an interpreter?",
            label="Interpreter",
            options=needed,
        ),
    ]
    text = (
        "I can read only English, so a person will read your message just as you wrote it. "
        "If it may be an emergency, call {emergency_number} now."
    )
    parts = [part for part in parts if not interview.is_settled(part.id)]
    why = "The clinic can then answer in your language."
    return card(LANGUAGE, Phase.BASICS, text, why, parts) if parts else None


def take_language(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    if said.chosen and said.chosen[0].value == _ENGLISH:
        interview.change_picture(unreadable=False)
        is_the_story = not problems_of(interview.picture)
        for note in [fact for fact in interview.facts.values() if fact.kind == NOTE and is_the_story]:
            interview.forget(note.key)
            tell_whole(interview, note.quote, note.message_id)
    elif answer := said.as_answer(question.label):
        interview.answers[question.id] = answer
    return bool(said.chosen or said.words or said.doubt)


def _subject_prompt(interview: Interview, setting: Setting) -> Prompt:
    first_name, who = setting.name.split()[0], f"{setting.name}, born {setting.born}"
    patient, helper = {
        "self": (f"Yes, I am {first_name}", f"Yes, I am typing for {first_name}"),
        "carer": (f"Yes, I am {first_name}", f"Yes, I am typing for {first_name}"),
        "staff": (f"Yes, {first_name} is speaking", f"Yes, someone is speaking for {first_name}"),
    }[setting.typist]
    by_helper = setting.typist == "carer"
    options = [
        Option(
            value="patient", label=patient, means=() if by_helper else (Side.YES,), words=("me", "myself")
        ),
        Option(
            value="for_patient",
            label=helper,
            means=(Side.YES,) if by_helper else (),
            words=("for her", "for him", "for them", "on her behalf", "on his behalf"),
        ),
    ][:: -1 if by_helper else 1]
    other = Option(
        value="someone_else", label="No, it is someone else", means=(Side.NO, Side.WRONG), words=("else",)
    )
    text = f"I want to be sure who this is about. Is it {who}?"
    question = Question(name=SUBJECT, id=SUBJECT, text=text, options=(*options, other), frame=ASIDE)
    return ask(Phase.BASICS, "Answers must go in the right person's record.", question, allows_doubt=False)


def take_subject(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    if said.chosen and (answer := said.as_answer("Who")):
        _settle_subject(interview, grounds.setting, answer)
    return bool(said.chosen)


def _settle_subject(interview: Interview, setting: Setting, answer: Answer) -> None:
    interview.answers[SUBJECT] = answer
    interview.settle(SUBJECT)
    if answer.code == "someone_else":
        # Nothing on this record applies to them: keep only what was typed about them.
        interview.forget(*(key for key, fact in interview.facts.items() if fact.message_id == RECORD))
        interview.change_person(age_years=interview.typed_age, sex=None, written_by_other=True)
    else:
        interview.forget("measure:age")
        interview.typed_age = None
        interview.change_person(
            age_years=setting.age_years, sex=setting.sex, written_by_other=answer.code == "for_patient"
        )


def check_subject(interview: Interview, setting: Setting, reading: Reading) -> None:
    """Words that fit someone other than the patient raise the question of who it is, once."""
    said, stated = reading.person, interview.answers.get(SUBJECT, Answer(code="", text="")).code
    if not setting.name or stated == "someone_else":
        return
    # The record's birth date stands; a typed age is weighed beside it until the question has been answered.
    interview.change_person(age_years=setting.age_years, sex=setting.sex or interview.picture.person.sex)
    interview.forget("measure:age")
    if stated and (interview.doubted_subject or not said.written_by_other):
        return
    other_age = (
        said.age_years is not None
        and setting.age_years is not None
        and abs(said.age_years - setting.age_years)
        > max(min(_AGE_TOLERANCE_YEARS, setting.age_years), setting.age_years / 8)
    )
    other_person = said.written_by_other and setting.typist == "self" and stated != "for_patient"
    if said.age_years is not None and (other_age or not stated):
        interview.typed_age = said.age_years
    if other_age or other_person:
        interview.doubted_subject = True
        interview.forget(SUBJECT)
