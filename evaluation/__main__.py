"""`python -m evaluation NAME [ARGUMENTS]` prints the accuracy figures that the manual quotes."""

import sys

from evaluation import (
    conversations,
    education,
    intake_chat,
    interviews,
    letters,
    negation,
    risk,
    screening,
    simulated_patients,
    simulator_conversations,
    simulator_interviews,
    simulator_matching,
    simulator_students,
    support,
    triage,
)

MEASURES = {
    module.__name__.rpartition(".")[2]: module.main
    for module in (
        triage,
        intake_chat,
        interviews,
        simulated_patients,
        negation,
        letters,
        education,
        conversations,
        risk,
        screening,
        simulator_conversations,
        simulator_matching,
        simulator_interviews,
        simulator_students,
        support,
    )
}

if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or [""]
    if name not in MEASURES:
        sys.exit(f"{__doc__}\nNames: {', '.join(MEASURES)}")
    MEASURES[name](arguments)
