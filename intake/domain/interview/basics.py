"""The first phase: who the patient is, who is typing, and how to reach them."""

import re
from dataclasses import replace

from clinicassist.language.types import Person, Reading
from intake.domain.interview.replies import chosen_value, miss, record
from intake.domain.interview.state import Answer, Interview, Phase, Prompt, Reply, Setting, offered
from intake.domain.picture import Picture

LABELS = {"subject": "Who", "sex": "Sex at birth", "pregnancy": "Pregnant", "callback": "Number to call"}
PREGNANCY_AGES = (12, 55)
RECORD = "record"  # stands for a message's id on facts that came from the record
_AGE_TOLERANCE_YEARS = 2
_PHONE = re.compile(r"(?<![\w.])\+?\(?\d(?:[ ().\-]{0,2}\d){6,14}(?![\w])")
_WHOLE_NUMBER_DIGITS = 10  # more than a date has
_OTHER_NUMBER = "other_number"
_TYPED_SUBJECTS = {
    "for_patient": re.compile(
        r"\b(typing|writing|calling|filling \w+ in) for (her|him|them)\b|\b(i'?m|i am) (her|his|their) ", re.I
    ),
    "patient": re.compile(
        r"^\W*(yes\W+)?((it'?s|that'?s|it is|that is|this is|about|for) )?(me|myself)\b", re.I
    ),
}


def opening(setting: Setting) -> Interview:
    person = Person(age_years=setting.age_years, sex=setting.sex, written_by_other=setting.typist == "carer")
    return Interview(picture=Picture(person=person))


def next_prompt(interview: Interview, setting: Setting) -> Prompt | None:
    person = interview.picture.person
    could_be_pregnant = (
        person.sex != "male" and PREGNANCY_AGES[0] <= (person.age_years or 0) <= PREGNANCY_AGES[1]
    )
    wanted = {
        "subject": bool(setting.name),
        "sex": person.sex is None,
        "pregnancy": could_be_pregnant and person.pregnant is None,
        "callback": bool(setting.name),
    }
    name = next((name for name, needed in wanted.items() if needed and name not in interview.answers), None)
    return prompt_for(name, interview, setting) if name else None


def prompt_for(name: str, interview: Interview, setting: Setting) -> Prompt:
    other = interview.picture.person.written_by_other
    hint = ""
    if name == "subject":
        text = _subject_question(interview, setting)
        why = "Answers must go in the right person's record."
        choices = _subjects(setting)
    elif name == "sex":
        text = f"What was {'their' if other else 'your'} sex at birth?"
        why = "Some warning signs depend on it."
        choices = offered(("female", "Female"), ("male", "Male"))
    elif name == "pregnancy":
        text = f"Could {'they' if other else 'you'} be pregnant?"
        why = "Pregnancy changes which signs are serious."
        choices = offered(("no", "No"), ("yes", "Yes"))
    else:
        why = "A clinician may need to call."
        confirming = bool(setting.phone) and not interview.misses.get(name)
        text = (
            f"If the clinic needs to call, is {setting.phone} the best number?"
            if confirming
            else "Which number can the clinic call?"
        )
        hint = "" if confirming else "Type the number."
        choices = offered(
            *([("on_record", "Yes"), (_OTHER_NUMBER, "Use another number")] if confirming else [])
        )
        choices = tuple(choice for choice in choices if choice["value"] != "unsure")
    return Prompt(id=name, phase=Phase.BASICS, text=text, why=why, hint=hint, choices=choices)


def _subject_question(interview: Interview, setting: Setting) -> str:
    who = f"{setting.name}, born {setting.born}"
    if interview.doubted_subject:
        return f"I want to be sure who is unwell. Is it {who}?"
    return f"This chat is about {who}. Who is {'on the phone' if setting.typist == 'staff' else 'typing'}?"


def _subjects(setting: Setting) -> tuple[dict[str, str], ...]:
    first_name = setting.name.split()[0]
    patient, helper = {
        "self": (f"I am {first_name}", f"I am typing for {first_name}"),
        "carer": (f"I am {first_name}", f"{setting.typist_name}, for {first_name}"),
        "staff": (first_name, f"Someone calling for {first_name}"),
    }[setting.typist]
    people = [("patient", patient), ("for_patient", helper)]
    ordered = reversed(people) if setting.typist == "carer" else people
    return offered(*ordered, ("someone_else", "It is about someone else"), doubts=False)


def take_reply(interview: Interview, setting: Setting, prompt: Prompt, reply: Reply) -> None:
    value = _understood_value(interview, setting, prompt, reply)
    if prompt.id == "callback" and (number := _PHONE.search(reply.text)):
        record(interview, prompt, reply, "typed", number[0])
    elif value == _OTHER_NUMBER:
        interview.misses[prompt.id] = 1
    elif value is None:
        miss(interview, prompt, reply)
    else:
        record(interview, prompt, reply, value, setting.phone if value == "on_record" else "")
        _apply(interview, setting, prompt.id, value)


def took_late_number(interview: Interview, setting: Setting, prompt: Prompt | None, reply: Reply) -> bool:
    """A message that is only a phone number gives the number to call, whatever is being asked by then."""
    is_number = _PHONE.fullmatch(reply.text) and sum(map(str.isdigit, reply.text)) >= _WHOLE_NUMBER_DIGITS
    if not (setting.name and is_number) or reply.choices or (prompt and prompt.id == "callback"):
        return False
    record(interview, prompt_for("callback", interview, setting), reply, "typed", reply.text)
    return True


def _understood_value(interview: Interview, setting: Setting, prompt: Prompt, reply: Reply) -> str | None:
    said = reply.reading.person
    if prompt.id == "subject":
        usual = "for_patient" if setting.typist == "carer" else "patient"
        typed = next(
            (value for value, pattern in _TYPED_SUBJECTS.items() if pattern.search(reply.text)), None
        )
        return chosen_value(prompt, reply, yes=usual, no="someone_else") or typed
    if prompt.id == "sex":
        return chosen_value(prompt, reply) or said.sex or {"f": "female", "m": "male"}.get(reply.text.lower())
    if prompt.id == "pregnancy":
        return (
            chosen_value(prompt, reply, yes="yes", no="no")
            or {True: "yes", False: "no", None: None}[said.pregnant]
        )
    return chosen_value(prompt, reply, yes="on_record", no=_OTHER_NUMBER)


def _apply(interview: Interview, setting: Setting, name: str, value: str) -> None:
    picture, person = interview.picture, interview.picture.person
    if name == "sex" and value in ("female", "male"):
        person = replace(person, sex=value)
    elif name == "pregnancy":
        person = replace(person, pregnant={"yes": True, "no": False}.get(value))
        picture = picture.without("finding:pregnant") if value == "no" else picture
    elif value == "someone_else":
        # Nothing on this record applies to them: keep only what was typed about them.
        typed_age = picture.facts.get("measure:age")
        picture = picture.without(*(key for key, fact in picture.facts.items() if fact.message_id == RECORD))
        person = Person(age_years=typed_age.number if typed_age else None, written_by_other=True)
        interview.answers = {
            key: answer for key, answer in interview.answers.items() if key in ("subject", "callback")
        }
    elif name == "subject":
        known_age = setting.age_years if setting.age_years is not None else person.age_years
        person = replace(person, age_years=known_age, written_by_other=value == "for_patient")
    interview.picture = picture.model_copy(update={"person": person})


def check_subject(interview: Interview, setting: Setting, reading: Reading) -> None:
    """Words that fit someone other than the patient bring the first question back, once."""
    if not setting.name or interview.doubted_subject or not interview.is_about_patient:
        return
    said, stated = reading.person, interview.answers.get("subject", Answer(code="", text="")).code
    other_age = (
        said.age_years is not None
        and setting.age_years is not None
        and abs(said.age_years - setting.age_years) > max(_AGE_TOLERANCE_YEARS, setting.age_years / 8)
    )
    other_person = said.written_by_other and setting.typist == "self" and stated != "for_patient"
    if other_age or other_person:
        interview.doubted_subject = True
        interview.answers.pop("subject", None)
