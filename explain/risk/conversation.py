"""Answers one question about a risk score, for any chat in which it is asked."""

import re
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import cache
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clinicassist.accounts.roles import Role
from clinicassist.agents.composing import composed
from clinicassist.agents.turn import Turn
from clinicassist.language.encoder import get_encoder
from clinicassist.language.quantities import find_quantities
from explain.risk.comparison import compared, named_patients
from explain.risk.domain.answers import ROUGH, Subject, band_words
from explain.risk.domain.contract import RiskResponse
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import BODY, specs
from explain.risk.domain.questions import Question, understand
from explain.risk.domain.replies import composition
from explain.risk.domain.replies.occasion import Occasion, Visit
from explain.risk.domain.replies.scenarios import NeedsBodySize
from explain.risk.domain.replies.score import meaning
from explain.risk.domain.suppositions import Supposition
from explain.risk.domain.vocabulary import wording
from explain.risk.knowledge import current_knowledge, load_model
from explain.risk.models import Explanation
from explain.risk.prefill import day_of, measurements_of
from explain.risk.profiles import profile_of
from explain.risk.selectors import scores_over_time

Memory = dict[str, Any]  # JSON

# The other answers are figures side by side, or say back the change that was understood.
_EXPLAINED_IN_PROSE = ("why", "meaning", "certainty", "model", "next_steps")
_MOST_SCENARIOS = 3
_MOST_FOLLOW_UPS = 2  # after which a question is no longer taken to be about an earlier answer
_FIGURE = re.compile(r"\d(?:%| in 100| points)")
_THOUGHTS = {
    "why": gettext_lazy("Reading the exact share of each input"),
    "what_if": gettext_lazy("Scoring the changed values"),
    "without": gettext_lazy("Scoring it with that left unknown"),
    "smallest_change": gettext_lazy("Trying realistic changes, smallest first"),
    "trend": gettext_lazy("Scoring the earlier values with the same model"),
    "compare": gettext_lazy("Scoring both people with one model"),
    "typical": gettext_lazy("Comparing with the model's cohort"),
    "next_steps": gettext_lazy("Matching the raised values to guidance and trials"),
    "certainty": gettext_lazy("Reading the interval and the model's limits"),
    "model": gettext_lazy("Reading the model's card"),
    "inputs": gettext_lazy("Reading the values that were used"),
    "out_of_scope": gettext_lazy("Seeing what the score can say"),
    "meaning": gettext_lazy("Putting the score into people out of 100"),
}


def subject_of(explanation: Explanation) -> Subject:
    result = RiskResponse(**explanation.result)
    assert explanation.fitted_id
    model, table = load_model(explanation.fitted_id), guideline(result.guideline_version)
    return Subject(
        profile_of(explanation),
        result,
        model,
        table,
        explanation.inputs["units"],
        explanation.inputs["population"],
        explanation.hba1c_unit,
    )


def _standing(explanation: Explanation) -> str:
    day = date_format(timezone.localdate(explanation.as_of), "j F Y")
    seen = _("a clinician has seen it") if explanation.reviewed else _("no clinician has reviewed it yet")
    return _("This score is from %(day)s, and %(seen)s.") % {"day": day, "seen": seen}


def _why_not_to_quote(explanation: Explanation) -> str:
    if explanation.withdrawn_at:
        return _("This score was withdrawn. Please work it out again.")
    if explanation.risk is None:
        return _("The latest check gave no score. %s") % explanation.result["referral"]
    if explanation.is_out_of_date:
        return _(
            "The score is out of date: a result that it used was corrected or taken out. Please work it out again."
        )
    return ""


def _band_first(turn: Turn, subject: Subject, words: str) -> str:
    """Until a model is checked on the clinic's outcomes, a patient hears the band before any figure."""
    if (
        turn.conversation.owner.role == Role.CLINICIAN
        or subject.model.is_checked
        or not _FIGURE.search(words)
    ):
        return words
    return f"{band_words(subject.result)} {ROUGH} {words}"


def introduce(turn: Turn, explanation: Explanation) -> None:
    if reason := _why_not_to_quote(explanation):
        turn.say(reason)
        return
    subject, invitation = subject_of(explanation), _("Ask me why, or what would happen if something changed.")
    words = f"{meaning(subject)} {_standing(explanation)}\n\n{invitation}"
    turn.say(_band_first(turn, subject, words), evidence=explanation.evidence_ids)


@dataclass(frozen=True)
class Heard:
    """A question as it was understood, with what the chat remembers."""

    explanation: Explanation
    text: str
    question: Question
    memory: Memory


def hear(turn: Turn, explanation: Explanation, memory: Memory) -> Heard:
    """A height that was asked for brings back the question that waited for it."""
    text = turn.text
    body = memory.get("body", {}) | {
        one.name: one.value
        for one in find_quantities(text)
        if one.name in BODY and (one.name == "height" or "waiting" in memory)
    }
    if "waiting" in memory and body != memory.get("body", {}):
        text = memory["waiting"]
    question = understand(
        text,
        explanation.inputs["units"],
        encoder=get_encoder(),
        tried=[Supposition(**one) for one in memory.get("tried", ())],
        values=explanation.inputs["values"],
        last=Question(**memory["last"]) if "last" in memory else None,
    )
    if turn.conversation.owner.role != Role.CLINICIAN:
        # A patient gets one short answer, and hears of nobody else.
        question = replace(question, intent=question.intent.replace("compare", "typical"), also=None)
    elif question.also and (
        question.intent == "courtesy"
        or (question.intent == "compare" and not named_patients(text, explanation.patient))
    ):
        question = question.also
    kept = {key: value for key, value in memory.items() if key != "waiting"}
    return Heard(explanation, text, question, kept | {"body": body})


def refusal_of(heard: Heard) -> str:
    """The whole reply, if there is nothing to work out."""
    question = heard.question
    if question.intent == "courtesy":
        return _("Ask me anything else about this score.")
    reason = _why_not_to_quote(heard.explanation)
    return (
        wording()["out_of_scope"]
        if question.intent == "out_of_scope" and (reason or not question.also)
        else reason
    )


def note_understanding(turn: Turn, heard: Heard) -> None:
    question = heard.question
    turn.route = f"risk_{question.intent}"
    turn.note(
        "Understood",
        intent=question.intent,
        facet=question.facet,
        about=question.about,
        explanation=str(heard.explanation.pk),
    )


def work_out(turn: Turn, heard: Heard) -> tuple[str, Memory]:
    """The answer and what to remember. Raises NeedsBodySize."""
    occasion = _occasion(turn, heard)
    occasion = replace(occasion, question=composition.in_context(occasion))
    subject, question = occasion.subject, occasion.question
    turn.versions |= {"model": subject.result.model_version, "guideline": subject.result.guideline_version}
    turn.think(str(_THOUGHTS[question.intent]))
    if question.intent == "compare":
        return compared(turn, heard.explanation, subject), heard.memory
    words = composition.answer(occasion)
    if question.intent in ("meaning", "inputs") and occasion.standing not in words:
        words += f"\n{occasion.standing}"
    return words, _remembered(heard.memory, occasion)


def _remembered(before: Memory, occasion: Occasion) -> Memory:
    memory, question = dict(before), occasion.question
    if question.intent == "what_if" and question.suppositions:
        tried = [asdict(one) for one in question.suppositions]
        alternatives = len({one.input for one in question.suppositions}) < len(tried)
        scenarios = [*memory.get("scenarios", ()), *([[one] for one in tried] if alternatives else [tried])]
        memory |= {"tried": scenarios[-1], "scenarios": scenarios[-_MOST_SCENARIOS:]}
    elif question.inputs:
        # No change yet, but "what if it were 1.2?" means this input.
        memory["tried"] = [asdict(Supposition(question.inputs[0]))]
    followed = memory.get("followed", 0) + 1 if composition.goes_on(occasion) else 0
    if 0 < followed < _MOST_FOLLOW_UPS:
        return memory | {"followed": followed}
    last = {
        "intent": question.intent,
        "facet": question.facet,
        "about": question.about,
        "when": question.when,
    }
    return memory | {"followed": 0, "last": last}


def _visit(explanation: Explanation) -> Visit:
    days = {name: day_of(source) for name, source in explanation.inputs["sources"].items()}
    return Visit(
        date_format(timezone.localdate(explanation.as_of), "F Y"), explanation.inputs["values"], days
    )


def _occasion(turn: Turn, heard: Heard) -> Occasion:
    explanation, memory, owner = heard.explanation, heard.memory, turn.conversation.owner
    subject = subject_of(explanation)

    @cache
    def visits() -> list[Visit]:
        earlier = (
            scores_over_time(owner, explanation.patient, until=explanation) if explanation.patient else []
        )
        return list(map(_visit, earlier)) if len(earlier) > 1 else []

    def readings(name: str) -> list[tuple[date, float]]:
        """The record's, and those that were typed for a score."""
        if not explanation.patient:
            return []
        typed = {
            one.inputs["values"][name]: timezone.localdate(one.as_of)
            for one in reversed(scores_over_time(owner, explanation.patient))
            if name in one.inputs["values"].keys() - one.inputs["sources"].keys()
        }
        recorded = measurements_of(owner, explanation.patient, name) if specs()[name].analyte else []
        return recorded + [(day, value) for value, day in typed.items()]

    return Occasion(
        replace(subject, profile=replace(subject.profile, values=subject.profile.values | memory["body"])),
        heard.question,
        current_knowledge(),
        for_clinician=owner.role == Role.CLINICIAN,
        days=_visit(explanation).days,
        standing=_standing(explanation),
        visits=visits,
        scenarios=[[Supposition(**one) for one in scenario] for scenario in memory.get("scenarios", ())],
        last=Question(**memory.get("last", {"intent": ""})),
        readings=readings,
        today=timezone.localdate(),
    )


def ask_height(turn: Turn, heard: Heard) -> Memory:
    turn.say(
        _("To work that out I need the height. How tall is the patient?")
        if turn.conversation.owner.role == Role.CLINICIAN
        else _("To work that out I need your height. How tall are you?")
    )
    return heard.memory | {"waiting": heard.text}


def _why_another_score(earlier_id: str, current: Explanation) -> str:
    if Explanation.objects.filter(pk=earlier_id).exclude(withdrawn_at=None).exists():
        return (
            f"{_('The score that I gave before was withdrawn, so do not rely on it.')} {_standing(current)}"
        )
    return _("There is a newer score, so I am using that.")


def say_answer(turn: Turn, heard: Heard, words: str, memory: Memory) -> Memory:
    explanation, subject = heard.explanation, subject_of(heard.explanation)
    source = {
        "template": "risk/source_card.html",
        "url": explanation.get_absolute_url(),
        "model": subject.model.definition.title,
        "standing": _standing(explanation),
    }
    if heard.question.intent in _EXPLAINED_IN_PROSE:
        words, source = composed(turn, words, source)
    words = _band_first(turn, subject, words)
    if memory.get("explanation", str(explanation.pk)) != str(explanation.pk):
        words = f"{_why_another_score(memory['explanation'], explanation)} {words}"
    turn.say(words, card=source, evidence=explanation.evidence_ids)
    return memory | {"explanation": str(explanation.pk)}


def answer_about_risk(turn: Turn, explanation: Explanation, memory: Memory) -> Memory | None:
    """The steps of the risk graph in one call, for a patient's chat. None means that it is not about the score."""
    heard = hear(turn, explanation, memory)
    intent = heard.question.intent
    if intent == "courtesy" or (intent == "out_of_scope" and "risk" not in heard.text.lower()):
        return None
    note_understanding(turn, heard)
    if refusal := refusal_of(heard):
        turn.say(refusal)
        return memory
    try:
        return say_answer(turn, heard, *work_out(turn, heard))
    except NeedsBodySize:
        return ask_height(turn, heard)
