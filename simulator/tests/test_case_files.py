import pytest

from simulator.domain.case_files import read_cases

TYPED = """
id: gout
title: Gout
presentation: other
diagnosis: gout
persona: {name: Ian, age: 52, sex: Male}
opening: My toe hurts.
responses:
  fever: No
  severity: 7
  onset: Overnight. [sudden,night]
stages: [{id: flare, title: Flare}]
differential: [{id: gout, dangerous: no}, {id: septic_joint, dangerous: true}]
author: A note of my own
"""


def read(text):
    [(_name, case)] = read_cases("gout.yaml", text.encode())
    return case


def test_a_case_is_read_as_people_type_it():
    case = read(TYPED)
    assert [one.say for one in case.responses.values()] == ["No", "7", "Overnight."]
    assert case.responses["onset"].findings == ("sudden", "night")
    assert (case.persona.sex, [one.dangerous for one in case.differential]) == ("male", [False, True])


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("responses:", "Response:", "“Response” is not a field; write “responses”"),
        ("id: septic_joint", "id: septic joint", "differential 2 id: Use only letters"),
    ],
)
def test_a_slip_is_named(right, wrong, message):
    assert message in str(read(TYPED.replace(right, wrong)))


def test_a_name_given_twice_is_refused_and_not_silently_dropped():
    [(_name, problem)] = read_cases("case.yaml", b"id: one\ntitle: A\ntitle: B\n")
    assert "Line 3: 'title' is given twice" in str(problem)
