"""How the student spoke with the patient, in every case."""

from collections.abc import Iterator

from simulator.domain.engine import CORRECTED, Run
from simulator.domain.marking.mark import Mark

POINTS = 2
CORRECTED_POINTS = 1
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
        ("explanation", "advice", "next_steps"),
        "You did not tell them the plan.",
    ),
)


def communication_marks(run: Run) -> Iterator[Mark]:
    # The "is that right?" of a wrong summary is no second check.
    mistaken = {step.action.text for step in run.steps if CORRECTED in step.action.values}
    for title, keys, lost in _LINES:
        steps = [step for step in run.steps if step.action.kind == "ask" and step.action.target in keys]
        if sound := [step for step in steps if "summary" not in keys or step.action.text not in mistaken]:
            yield Mark("communication", title, POINTS, POINTS, sound[0].number)
        elif steps:
            why = "The patient had to correct your summary."
            yield Mark("communication", title, CORRECTED_POINTS, POINTS, steps[0].number, lost=why)
        else:
            yield Mark("communication", title, 0, POINTS, len(run.steps), lost=lost)
