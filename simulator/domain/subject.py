"""What a question is about: a subject that it names, the one in hand, or the main complaint."""

import re
from dataclasses import dataclass
from functools import lru_cache

from clinicassist.language import read
from clinicassist.language.concepts import load_data
from simulator.domain.case import DETAILS
from simulator.domain.clauses import plain
from simulator.domain.engine import Run, Step
from simulator.domain.facts import holds, values_asked
from simulator.domain.follow_ups import detail_with_a_place, detail_with_an_age
from simulator.domain.intents import EXAMINE, FOLLOW_UP
from simulator.domain.library import library
from simulator.domain.wording import Phrases, cue, keys

COURTESIES = ("rapport", "unanswerable")
DENIAL = re.compile(r"(?:no|not|never|nothing|nobody|none)\b|.{0,12}n[’']t\b", re.IGNORECASE)
_REMEDIES = ("tried", "medicines", "over_the_counter", "antacids")
_MOST_WORDS_OF_A_FRAGMENT = 6
_NOT_KIN = ("someone", "somebody", "everyone")
_CHILD = ("son", "daughter", "child", "kid", "baby", "toddler", "infant", "boy", "girl", "little one")
# What each detail of another subject is, when it is asked of the main complaint, and the other way round.
_OF_THE_COMPLAINT = {"since": "onset", "amount": "pattern", "more": "tell_more"}
_DETAIL_OF = {
    "onset": "since",
    "onset_speed": "since",
    "tell_more": "more",
    "severity": "amount",
    "pattern": "amount",
    "episode_length": "amount",
}


@dataclass(frozen=True)
class Ask:
    """One thing to answer. `item` is a question, or an examination that the student asked to do."""

    item: str
    clause: str = ""
    detail: str = ""


@dataclass
class Thread:
    """What a clause can lean on."""

    asked: list[str]  # the latest first
    raised: str = ""  # a subject that this message has named


@lru_cache(maxsize=64)
def names(presentation: str, groups: tuple[str, ...] = ("symptom", "background")) -> Phrases:
    items = library(presentation).items.values()
    return Phrases({name: item.id for item in items if item.group in groups for name in item.names})


@lru_cache(maxsize=2)
def _people(is_child: bool) -> Phrases:
    words = load_data("context.yaml")["cues"]["relative"]
    left_out = (*_NOT_KIN, *_CHILD * is_child)
    return Phrases({word: word for word in words if "#" not in word and word not in left_out})


def names_a_relative(run: Run, clause: str) -> bool:
    return bool(_people(bool(run.scenario.case.persona.informant)).found_in(clause))


def subjects_named(run: Run, clause: str) -> list[str]:
    """Less those that it only mentions in passing, as in "besides the cough"."""
    words = keys(clause)
    return list(
        dict.fromkeys(
            key
            for start, _, key in names(run.scenario.case.presentation).matches(clause)
            if not cue("aside", " ".join(words[max(0, start - 3) : start]))
        )
    )


def has_it(run: Run, question_id: str) -> bool:
    """Whether the patient would say yes to it."""
    giver, response = run.respond(question_id)
    if run.scenario.answers(giver.id, run.stage):
        return bool(response.since or response.amount) or not DENIAL.match(response.say)
    return (
        giver.group == "background" and not DENIAL.match(response.say) and not cue("negative", response.say)
    )


def last_questions(run: Run) -> list[str]:
    """Those of the last message that asked any, the latest first. Anything but talk ends a subject."""
    asked: list[Step] = []
    for step in reversed(run.steps):
        if step.action.kind != "ask" or (
            asked and (not step.action.text or step.action.text != asked[0].action.text)
        ):
            break
        if run.scenario.items[step.action.target].group not in COURTESIES:
            asked.append(step)
    return [step.action.target for step in asked]


def _root(run: Run, question_id: str) -> str:
    """Coughing, for "when did the cough start?"."""
    item = run.scenario.items[question_id]
    return _root(run, item.like) if item.like and not item.names else item.id


def _in_hand(run: Run, thread: Thread, detail: str) -> str:
    """Of what was just asked, the one with that detail to tell, or else one that the patient has."""
    items = run.scenario.items
    related = list(dict.fromkeys(key for one in thread.asked for key in (one, _root(run, one))))
    subjects = [
        key for key in related if items[key].group in ("symptom", "background", "family") or items[key].names
    ]
    telling = [
        key
        for key in related
        if detail and run.scenario.answers(key, run.stage) and getattr(run.respond(key)[1], detail)
    ]
    had = [
        key
        for key in subjects
        if key == _root(run, key) and items[key].group != "attribute" and has_it(run, key)
    ]
    return next(iter(telling + had), "")


def resolve(run: Run, label: str, clause: str, thread: Thread) -> Ask | None:
    """What the model's label comes to in this conversation. None if the patient has no answer to give."""
    items = run.scenario.items
    if label.startswith(EXAMINE):
        return Ask(label.removeprefix(EXAMINE), clause)
    if remedy := _remedy_in_question(run, clause, thread):
        return Ask(remedy, clause, "more" if run.respond(remedy)[1].more else "")
    last = next(iter(thread.asked), "")
    if last and items[last].group == "family" and _asks_a_relatives_age(run, clause):
        detail = detail_with_an_age(run, last)
        return None if detail is None else Ask(last, clause, detail)
    if label == "unanswerable":
        return None
    if label.startswith(FOLLOW_UP):
        return _follow_up(run, label.removeprefix(FOLLOW_UP), clause, thread)
    if items[label].group == "attribute" or label == "tell_more":
        return _about_a_subject(run, label, clause, thread)
    attribute, named = label.removeprefix(f"{_root(run, label)}_"), subjects_named(run, clause)
    if attribute != label and attribute in items and named and not {label, _root(run, label)} & set(named):
        return _about_a_subject(run, attribute, clause, thread)  # it asks when the rash began, not the fever
    if label in ("drugs", "supplements") and _names_only_a_prescription(run, clause):
        return Ask("medicines", clause)
    return _as_labelled(run, label, clause)


def _names_only_a_prescription(run: Run, clause: str) -> bool:
    """ "I don't use drugs" is no answer to "do you take tramadol?"."""
    if not cue("taking", clause) or subjects_named(run, clause):
        return False
    return any(one.kind == "medicine" for one in read(clause, use_encoder=False).findings)


def _asks_a_relatives_age(run: Run, clause: str) -> bool:
    """To a parent, "how old is she?" is about the child."""
    words = set(plain(clause).split())
    may_be_the_child = run.scenario.case.persona.informant and "is" in words
    is_of_kin = names_a_relative(run, clause) or not (words & {"you", "u", "your"} or may_be_the_child)
    return cue("age", clause) and is_of_kin


def _follow_up(run: Run, detail: str, clause: str, thread: Thread) -> Ask | None:
    """None unless its subject is sure, so that the patient asks what is meant."""
    if detail == "own":
        return _of_the_patient_too(run, clause, thread)
    if detail == "treatment":
        return _treatment_of(run, clause, thread)
    items, complaint = run.scenario.items, run.scenario.case.complaint
    ask = _about_a_subject(run, _OF_THE_COMPLAINT[detail], clause, thread)
    if ask is None or ask.item != _OF_THE_COMPLAINT[detail]:
        return ask
    # It has fallen to the main complaint.
    if detail == "amount" and cue("intensity", clause):
        return Ask("severity", clause)
    if cue("complaint", clause) or subjects_named(run, clause):
        return ask
    has_moved_on = thread.asked and not any(
        items[key].group in ("story", "attribute", "feature") or _root(run, key) in complaint
        for key in thread.asked
    )
    if has_moved_on and "it" not in keys(clause) and len(keys(clause)) <= _MOST_WORDS_OF_A_FRAGMENT:
        return None
    is_a_count = cue("frequency", clause) or set(thread.asked) & {*complaint, "pattern"}
    return ask if detail != "amount" or is_a_count else None


def _treatment_of(run: Run, clause: str, thread: Thread) -> Ask:
    """ "What do you take for it?" An illness that was denied is denied again, lest a tablet seem to be for it."""
    asked = subjects_named(run, clause) or ([] if cue("complaint", clause) else thread.asked)
    items = [run.scenario.items[key] for key in asked]
    subjects = [item for item in items if item.section == "Past health" or item.group == "symptom"]
    had = [item for item in subjects if has_it(run, item.id)]
    if subjects and not had:
        return Ask(subjects[0].id, clause)
    is_long_standing = any(item.group == "background" for item in had or items)
    return Ask("medicines" if is_long_standing else "tried", clause)


def _of_the_patient_too(run: Run, clause: str, thread: Thread) -> Ask | None:
    """ "And you?", after a question about the family: the illness that was asked about, or was answered with."""
    items, last = run.scenario.items, next(iter(thread.asked), "")
    if named := subjects_named(run, clause):
        return Ask(named[0], clause)
    if not last or items[last].group != "family":
        return None
    asked = (
        [thread.raised]
        if thread.raised
        else subjects_named(run, run.steps[-1].action.text if run.steps else "")
    )
    told = names(run.scenario.case.presentation, ("family",)).found_in(run.respond(last)[1].say)
    illnesses = (
        [key for key in asked if items[key].section == "Past health"]
        or [items[last].own] * bool(items[last].own)
        or [items[key].own for key in told]
    )
    return Ask(illnesses[0], clause) if len(illnesses) == 1 and illnesses[0] else None


def _as_labelled(run: Run, label: str, clause: str) -> Ask | None:
    """A question that leans on nothing before it."""
    items = run.scenario.items
    if items[label].group == "identity" and names_a_relative(run, clause):
        return None
    if items[label].group in ("symptom", "background") and _is_about_kin(run, label, clause):
        inherited = names(run.scenario.case.presentation, ("family",)).found_in(clause)
        return Ask(next(iter(inherited), "family_history"), clause)
    if items[label].group == "feature" and not run.scenario.answers(label, run.stage):
        aspect = direction(clause)  # the facts may say yes where the normal answer would say no
        if any(holds(run.scenario.case.facts, aspect, value) for value in values_asked(aspect, clause)):
            return Ask(aspect, clause)
    detail = next((name for name in DETAILS if cue(name, clause) and "last" not in keys(clause)), "")
    if (
        detail
        and label in run.scenario.case.complaint
        and (detail != "amount" or not run.respond(label)[1].amount)
    ):
        return Ask(_OF_THE_COMPLAINT[detail], clause)
    return Ask(label, clause, detail if detail and getattr(run.respond(label)[1], detail) else "")


def _remedy_in_question(run: Run, clause: str, thread: Thread) -> str:
    """After "I tried paracetamol", "did it help?" is about that, unless what eases the complaint covers it."""
    last = next(iter(thread.asked), "")
    if last not in _REMEDIES or not cue("working", clause) or values_asked("relieving", clause):
        return ""
    taken, easing = (set(values_asked("relieving", run.respond(key)[1].say)) for key in (last, "relieving"))
    return "" if taken & easing & {"painkillers", "antacids"} else last


def direction(clause: str) -> str:
    """Whether it asks what makes the complaint better or worse, if it asks just one of them."""
    eases, worsens = cue("easing", clause), cue("worsening", clause)
    return "" if eases == worsens else "relieving" if eases else "aggravating"


def _is_about_kin(run: Run, label: str, clause: str) -> bool:
    """ "Does your mother have diabetes?" is not about the patient's."""
    is_an_illness = run.scenario.items[label].section == "Past health"
    return is_an_illness and (names_a_relative(run, clause) or cue("family", clause))


def _subject(run: Run, attribute: str, detail: str, clause: str, thread: Thread) -> str:
    """Empty for the main complaint."""
    items = run.scenario.items
    # In "is it worse when you cough?", the cough is not the subject.
    is_probe = attribute in ("character", "site", "radiation", "aggravating", "relieving") and values_asked(
        attribute, clause
    )
    if named := [key for key in subjects_named(run, clause) if key != "any_pain" and not is_probe]:
        return next((key for key in named if key in run.scenario.case.complaint), named[0])
    if cue("complaint", clause):
        return ""
    if (raised := thread.raised) and raised != "any_pain" and (detail or items[raised].group == "symptom"):
        return raised
    if not (in_hand := _in_hand(run, thread, detail)):
        return ""
    points = cue("pointing", clause)
    if not detail:
        return (
            in_hand
            if items[in_hand].group == "symptom" and (points or f"{in_hand}_{attribute}" in items)
            else ""
        )
    # "It" stays the complaint until this has been asked of the complaint, unless there is more to tell.
    is_owed = attribute not in run.done and "it" in keys(clause) and not points
    return "" if is_owed and not getattr(run.respond(in_hand)[1], detail) else in_hand


def _where(run: Run, symptom: str, clause: str) -> Ask | None:
    if symptom in run.scenario.case.complaint:
        return Ask("site", clause)
    if run.scenario.answers(f"{symptom}_site", run.stage):
        return Ask(f"{symptom}_site", clause)
    detail = detail_with_a_place(run, symptom, side=cue("choosing", clause))
    if detail is None:
        return None if cue("choosing", clause) else Ask(symptom, clause, "more")
    return Ask(symptom, clause, detail)


def _about_a_subject(run: Run, attribute: str, clause: str, thread: Thread) -> Ask | None:
    detail = _DETAIL_OF.get(attribute, "")
    subject = _subject(run, attribute, detail, clause, thread)
    if attribute == "site" or cue("choosing", clause):
        spoken_of = subject or (_in_hand(run, thread, "") if cue("choosing", clause) else "")
        if spoken_of and run.scenario.items[spoken_of].group == "symptom":
            return _where(run, spoken_of, clause)
    for specific in (f"{subject}_{detail}", f"{subject}_{attribute}"):
        if specific in run.scenario.items and run.scenario.answers(specific, run.stage):
            return Ask(specific, clause)
    if not subject or subject in run.scenario.case.complaint:
        return Ask(attribute, clause)
    return Ask(subject, clause, detail or "more")
