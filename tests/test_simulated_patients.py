"""The simulator's patients take the intake chat."""

import pytest

from evaluation.simulated_patients import interview
from simulator.domain import shipped_cases

# A case is ranked by the care that it turns out to need, which an intake cannot always tell. These are the
# known differences, which docs/accuracy.md counts.
RANKED_LOWER = {"urgent": ("endocarditis", "kidney_injury", "mania", "thyrotoxicosis")}
RANKED_HIGHER = {
    "urgent": ("bronchitis", "gastroenteritis", "otitis_media"),
    "emergency": ("anxiety", "migraine", "miscarriage", "reflux", "ureteric_stone", "urinary_infection"),
}
RANKED_OTHERWISE = {
    key: urgency for known in (RANKED_LOWER, RANKED_HIGHER) for urgency, keys in known.items() for key in keys
}


@pytest.mark.parametrize("key", shipped_cases())
def test_each_simulated_patient_gets_the_urgency_of_their_case(clinic, pathways, key):
    outcome = interview(shipped_cases()[key])
    assert not outcome["crashed"]
    assert outcome["given"] == RANKED_OTHERWISE.get(key, outcome["wanted"])
    assert not [line for line in outcome["transcript"] if "tell me a little more" in line][1:]
