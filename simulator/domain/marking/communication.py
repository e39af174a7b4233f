"""How the student spoke with the patient, in every case."""

from collections.abc import Iterator

from simulator.domain.engine import CORRECTED, OBJECTED, PLANS, UNCHECKED, Run
from simulator.domain.marking.mark import Mark

POINTS = 2
POOR_SUMMARY_POINTS = 1
_POOR_SUMMARIES = {
    CORRECTED: "The patient had to correct your summary.",
    UNCHECKED: "Your summary gave no symptom, side, duration or allergy that the patient could confirm.",
}
_REFUSED = "The patient objected to your plan, because of an allergy."
_LINES = (
    ("Introduced yourself", ("introduction",), "You did not say who you are, or ask to begin."),
    (
        "Showed that you care",
        ("empathy", "reassurance", "offer_comfort"),
        "You did not respond to how they feel.",
    ),
    (
        "Asked for the patient's view",
        ("ideas", "concerns", "expectations"),
        "You did not ask what they think, fear or hope for.",
    ),
    (
        "Checked your understanding, or theirs",
        ("summary", "check_understanding", "patient_questions", "anything_to_add"),
        "You did not sum up, or invite their questions.",
    ),
    (
        "Explained what happens next",
        PLANS,
        "You did not tell them the plan.",
    ),
)


def communication_marks(run: Run) -> Iterator[Mark]:
    # The "is that right?" of a poor summary is no second check.
    poor = {
        step.action.text: why
        for step in run.steps
        for fault, why in _POOR_SUMMARIES.items()
        if fault in step.action.values
    }
    for title, keys, lost in _LINES:
        steps = [step for step in run.steps if step.action.kind == "ask" and step.action.target in keys]
        if steps and all(OBJECTED in step.action.values for step in steps):
            yield Mark("communication", title, 0, POINTS, steps[0].number, lost=_REFUSED)
        elif sound := [
            step
            for step in steps
            if OBJECTED not in step.action.values and ("summary" not in keys or step.action.text not in poor)
        ]:
            yield Mark("communication", title, POINTS, POINTS, sound[0].number)
        elif steps:
            why = poor[steps[0].action.text]
            yield Mark("communication", title, POOR_SUMMARY_POINTS, POINTS, steps[0].number, lost=why)
        else:
            yield Mark("communication", title, 0, POINTS, len(run.steps), lost=lost)
