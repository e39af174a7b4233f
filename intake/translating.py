"""An intake in the patient's own language. The English and the original always stand side by side."""

from typing import Any

from django.utils.translation import gettext as _

from clinicassist.agents.turn import Turn
from clinicassist.language import read
from clinicassist.language.frames import Asked, read_reply
from clinicassist.language.model_translation import from_english, into_english
from clinicassist.language.model_uses import Use, model_for
from clinicassist.language.spelling import is_english
from clinicassist.language.support import sentences_in
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Reading
from clinicassist.triage import Reason, Urgency
from clinicassist.triage.assessment import POLICY
from intake.domain.state import Interview

_TRANSLATED = Reason(
    rule="policy.translated",
    urgency=Urgency.ROUTINE,
    text="A language model translated the patient's words",
    source=POLICY,
)


def _may_be_foreign(reading: Reading) -> bool:
    """Each sentence is judged as it was typed: to the speller, "penicilina" is mistyped English."""
    worded = (one for one in sentences_in(reading.text) if any(map(str.isalpha, one)))
    return not reading.understood or not all(is_english(tokenise(one)) for one in worded)


def in_english(
    turn: Turn, interview: Interview, asked: Asked, readings: dict[str, Reading]
) -> dict[str, Reading] | None:
    """The readings of the message's translation, or None if it needs none or got none."""
    is_foreign = interview.language or any(map(_may_be_foreign, readings.values()))
    if not (is_foreign and any(map(str.isalpha, turn.text)) and (client := model_for(Use.TRANSLATION))):
        return None
    turn.think(_("Translating your message"), passing=True)
    english, language = turn.text, ""
    for reading in readings.values():  # box by box, so that their labels stay as they are
        words = reading.text.strip()
        translation, call = into_english(client, words)
        turn.note_model_call(call)
        if not (translation and read(translation.english).understood):
            return None
        english = english.replace(words, " ".join(translation.english.split()), 1)
        language = language or ("" if translation.language.lower() == "english" else translation.language)
    if english.lower() == turn.text.lower() or not (interview.language or language):
        return None
    interview.language = interview.language or language.title()
    interview.translations[str(turn.message.pk)] = english
    if _TRANSLATED not in interview.worries:
        interview.worries = [*interview.worries, _TRANSLATED]
    return read_reply(english, asked)


def translate_replies(turn: Turn, interview: Interview, asking: dict[str, Any]) -> None:
    """Only what is shown changes: answers are still matched, and stored, by the English."""
    if not (interview.language and (client := model_for(Use.TRANSLATION))):
        return
    question, shown = asking.get("question", {}), [*turn.replies, asking]
    places = [(one, name) for one in shown for name in ("text", "hint")]
    places += [(part, "text") for part in question.get("parts", ())]
    places += [(one, "short" if "short" in one else "label") for one in question.get("choices", ())]
    # Advice to call for help is approved text, and stays as it is.
    places = [(one, name) for one, name in places if one.get(name) and "emergency" not in one[name].lower()]
    if not (lines := list(dict.fromkeys(one[name] for one, name in places))):
        return
    turn.think(_("Translating"), passing=True)
    translations, call = from_english(client, lines, interview.language)
    turn.note_model_call(call)
    for one, name in places:
        if (words := translations.get(one[name], one[name])) != one[name]:
            is_message = name == "text" and any(one is message for message in shown)
            one |= {"text": words, "english": one[name]} if is_message else {name: f"{words} ({one[name]})"}
