"""What to do next. A clinician gets the tests, the interval and the referral; a patient gets the steps."""

from math import ceil

from explain.risk.domain import gates
from explain.risk.domain.answers import Subject, percent
from explain.risk.domain.inputs import specs
from explain.risk.domain.replies.occasion import Occasion, led_by
from explain.risk.domain.replies.provenance import against_thresholds
from explain.risk.domain.vocabulary import wording


def _number_needed(subject: Subject, state: str) -> list[str]:
    """The trial took people with prediabetes."""
    share, horizon = wording()["prevented_share"], subject.result.horizon
    if state != "prediabetes" or horizon.startswith("now") or not subject.risk:
        return []
    return [
        f"If a cut of {share:.0%} held at this risk, about {ceil(1 / (share * subject.risk))} such people would "
        f"need the programme to prevent one case {horizon}. That is a rough estimate."
    ]


def next_steps(occasion: Occasion) -> str:
    subject, words = occasion.subject, wording()["follow_up"]
    result, values = subject.result, subject.profile.values
    untested = [specs()[name].label for name in subject.table.diabetes_from if name not in values]
    raised = gates.prediabetic_inputs(subject.profile, subject.table)
    state = (
        "prediabetes"
        if raised
        else "untested"
        if len(untested) == len(subject.table.diabetes_from)
        else "normal"
    )
    steps = [f"• {step.action} {step.evidence} ({step.source})" for step in result.actionable_insight]
    if not occasion.for_clinician:
        parts = {
            "steps": "\n".join(steps) or "Nothing that was measured calls for a change.",
            "recall": words["for_patient"],
        }
        return led_by(occasion.question.facet, parts, list(parts))
    tests = [words["tests"][state]]
    if untested and state != "untested":
        tests.append(f"There is no {untested[0]} yet, which would be a second check.")
    tests += [one.text for one in result.cautions if one.code == "readings_disagree"]
    if result.most_useful_test:
        tests.append(f"For the score itself, this would narrow it most: {result.most_useful_test}.")
    worry = "high" if state != "prediabetes" and result.risk_level != "low" else state
    advice = " ".join(step.action for step in result.actionable_insight)
    parts = {
        "standing": f"The risk is {percent(subject.risk)}, {result.risk_level}. {against_thresholds(subject)}",
        "referral": f"• Referral: {words['referral'].get(worry, words['referral']['normal'])}",
        "tests": f"• Tests: {' '.join(tests)}",
        "recall": f"• Recall: {words['recall']['untested' if state == 'untested' else worry]}",
        "advice": f"• Advice for the patient: {advice or 'nothing that was measured calls for a change.'}",
        "evidence": "\n".join([*steps, *_number_needed(subject, state)]),
        "source": words["source"],
    }
    return led_by(
        occasion.question.facet, parts, ("standing", "referral", "tests", "recall", "advice", "source")
    )
