"""Each piece of typed history goes to the part that it tells of, whichever part was asked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinicassist.language.frames import FREE_TEXT, Asked, is_reaction, read_reply
from clinicassist.language.stance import is_correcting
from clinicassist.language.types import Person, Reading, Status, Subject
from clinicassist.language.vocabulary import any_relative
from clinicassist.triage.gathering import key_of
from clinicassist.triage.picture import Standing
from intake.domain import history
from intake.domain.medicines import is_stopped
from intake.domain.pieces import Piece, has_cue, is_a_dose, pieces_of, with_dose
from intake.domain.questions import NONE, Phase, Prompt
from intake.domain.state import Interview, Reply, interview_data

_BY_KIND = {"medicine": "medicines", "condition": "conditions", "procedure": "operations"}
_TAKING = re.compile(
    r"\s*(?:i|s?he)?(?:['’]?[ms]| am| is)? ?(?:also )?(?:takes?|taking|on the) ", re.IGNORECASE
)
_NONE = re.compile(r"\s*no (?:other |known |regular )?(\w+)\s*", re.IGNORECASE)
_OWN = ("i", "im", "ive", "myself")
_ADULT = 18  # years
_LONGEST_REACTION = 8  # words
_ILLNESS = ("symptom", "sign", "event")


def into_their_boxes(interview: Interview, prompt: Prompt, reply: Reply) -> Reply:
    """Returns the reply with what is left where it was typed."""
    for box, reading in list(reply.readings.items()) if prompt.phase is Phase.HISTORY else ():
        if not is_correcting(reading.text):
            reply = _sort_box(interview, prompt, reply, box, reading)
    return reply


def _sort_box(interview: Interview, prompt: Prompt, reply: Reply, box: str, reading: Reading) -> Reply:
    asked = box or ("" if prompt.is_card else prompt.parts[0].id)
    person = interview.picture.person
    reading = _as_the_childs_own(reading, person, asked or "conditions")
    moved = [
        (topic, piece)
        for topic, piece in _sorted(reading, asked, by_carer=person.written_by_other)
        # A habit has no box, so its words are filed here even when it was asked about.
        if topic and (topic != asked or history.topics()[topic].answers)
    ]
    if not moved:
        return reply
    denied = {topic for topic, piece in moved if _denied(piece.words)}
    readings = {name: one for name, one in reply.readings.items() if name != box}
    readings |= _file_pieces(
        interview, prompt, reply, reading, [one for one in moved if one[0] not in denied]
    )
    rest = list(reading.text)
    for _topic, piece in moved:
        rest[piece.start : piece.following] = " " * (piece.following - piece.start)
    if any(pieces_of(Reading(left := "".join(rest)))):
        readings[box] = _read_as(asked or "conditions", left)
    nones = [
        prompt.value_of(part, option)
        for part in prompt.parts
        for option in part.options
        if part.id in denied and option.value == NONE
    ]
    return replace(reply, readings=readings, choices=(*reply.choices, *nones))


def _as_the_childs_own(reading: Reading, person: Person, topic: str) -> Reading:
    """From a parent, "my son has asthma" is the patient's own history, and is read as "has asthma"."""
    if not (person.written_by_other and (person.age_years or _ADULT) < _ADULT):
        return reading
    names = interview_data("history.yaml")["own_child"].get(person.sex, ["child"])
    text = re.sub(
        rf"\bmy ({'|'.join(names)})\b", lambda found: " " * len(found[0]), reading.text, flags=re.IGNORECASE
    )
    return reading if text == reading.text else _read_as(topic, text)


def _file_pieces(
    interview: Interview, prompt: Prompt, reply: Reply, reading: Reading, moved: list[tuple[str, Piece]]
) -> dict[str, Reading]:
    """Returns those that answer an empty box of this card. The others join the history at once."""
    # The part stays open, so that it can ask about taking the stopped medicine off.
    stays_open = "medicines" if any(map(is_stopped, reading.findings)) else ""
    empty = {part.id for part in prompt.parts} - {*reply.readings, stays_open}
    answers = {}
    for name in dict.fromkeys(topic for topic, _piece in moved):
        pieces = [piece for topic, piece in moved if topic == name]
        if history.topics()[name].answers:
            history.tell_habit(interview, name, reading, pieces, reply.message_id, Standing.CONFIRMED)
        elif name in empty:
            answers[name] = _read_as(name, _only(reading.text, pieces))
        else:
            history.add_words(interview, name, _read_as(name, _only(reading.text, pieces)), reply.message_id)
    return answers


def _read_as(name: str, text: str) -> Reading:
    topic = history.topics()[name]
    return read_reply(text, Asked(topic.label, topic.frame))[FREE_TEXT]


def note_in_passing(interview: Interview, reading: Reading, message_id: str) -> None:
    """A dose or a habit that is told at another question keeps its words, to be confirmed with the history."""
    for medicine in (one for one in reading.findings if one.kind == "medicine"):
        fact, words = interview.facts.get(key_of(medicine)), with_dose(medicine, reading)
        if fact and history.topic_of(fact) == "medicines" and words != medicine.quote:
            interview.mark([fact.key], words=words)
    for piece in pieces_of(reading):
        name = _habit_in(piece)
        is_own = not re.search(rf"\b{any_relative()}\b", piece.words.lower())
        if name and is_own and has_cue(piece.words, interview_data("history.yaml")["habitual"]):
            history.tell_habit(interview, name, reading, [piece], message_id, Standing.HEARD)


def _denied(words: str) -> str:
    """The topic of "no conditions" or "no meds"."""
    said = _NONE.fullmatch(words)
    names = interview_data("history.yaml")["called"]
    return next((topic for topic, called in names.items() if said and said[1].lower() in called), "")


def _only(text: str, pieces: Sequence[Piece]) -> str:
    """These pieces as a list, each in its place, so that offsets still hold."""
    kept, following = "", None
    for piece in pieces:
        gap = text[len(kept) : piece.start] if piece.start == following else "," if kept else ""
        kept, following = (kept + gap).ljust(piece.start) + text[piece.start : piece.end], piece.following
    return kept


def _sorted(reading: Reading, asked: str, *, by_carer: bool) -> Iterator[tuple[str, Piece]]:
    """Each piece with its topic. One that names nothing goes on from the piece before it in its sentence."""
    topic = ""
    for piece in pieces_of(reading):
        if topic == "medicines" and is_a_dose(piece.words):
            yield topic, piece
            continue
        before, is_own = "" if piece.opens_a_sentence else topic, has_cue(piece.words, _OWN) and not by_carer
        if not is_own and _is_a_relatives(piece, before, by_carer=by_carer):
            topic = "family"
        elif asked == "allergies" or (asked == "family" and not is_own and before in ("", "family")):
            topic = ""  # there a medicine is an allergen, and an illness is a relative's
        else:
            topic = _topic_of(piece, "" if is_own and before == "family" else before, is_own=is_own)
        yield topic, piece


def _is_a_relatives(piece: Piece, before: str, *, by_carer: bool) -> bool:
    """To a carer, "my son" is the patient and "his dad" is not."""
    if any(one.kind in ("symptom", "sign", "medicine") for one in piece.findings):
        return False
    whose = "(?:his|her|their) " if by_carer else ""
    if re.search(rf"\b(?:{whose}{any_relative()}s?|family)\b", piece.words.lower()):
        return bool(piece.findings) or has_cue(piece.words, ("has", "had", "have", "died", "runs"))
    return before == "family" and not (by_carer and has_cue(piece.words, ("he", "she", "hes", "shes")))


def _habit_in(piece: Piece) -> str:
    if any(one.kind in (*_ILLNESS, "medicine", "condition") for one in piece.findings):
        return ""
    named = (history.topic_settled_by(one.concept) for one in piece.findings)
    cued = (name for name, topic in history.topics().items() if has_cue(piece.words, topic.named_by))
    return next(filter(None, (*named, *cued)), "")


def _topic_of(piece: Piece, before: str, *, is_own: bool) -> str:
    if topic := _denied(piece.words):
        return topic
    data, findings, words = interview_data("history.yaml"), piece.findings, piece.words
    kinds = {one.kind for one in findings}
    reactions = [one for one in findings if one.concept not in data["allergic_conditions"]]
    if any(is_reaction(one) or "allergy" in one.qualifiers for one in reactions):
        return "allergies"
    if has_cue(words, data["causing"]) and kinds & {"medicine", "allergen"} and "event" not in kinds:
        return "allergies"
    if kinds & set(_ILLNESS):
        is_short = "event" not in kinds and len(words.split()) <= _LONGEST_REACTION
        return before if before == "allergies" and is_short else ""
    if habit := _habit_in(piece):
        return habit
    is_anothers = findings and not is_own and all(one.subject is not Subject.PATIENT for one in findings)
    if is_anothers or any(one.status is Status.ABSENT or is_stopped(one) for one in findings):
        return ""
    unnamed = "medicines" if _TAKING.match(words) else before
    return next((topic for kind, topic in _BY_KIND.items() if kind in kinds), unnamed)
