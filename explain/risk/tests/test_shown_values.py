"""A number that is shown agrees with the label and the date beside it."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.formats import date_format

from clinicassist.agents.services import conversation_start
from clinicassist.records.ledger import evidence_add
from clinicassist.records.models import Evidence
from explain.risk.domain.answers import in_hundred, percent
from explain.risk.domain.contract import RiskRequest
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import ROUNDING, read_profile, worded, worded_in
from explain.risk.services import explanation_create
from intake.scripted import say


def number(words):
    return float(re.search(r"\d+(\.\d+)?", words)[0])


@pytest.mark.parametrize(
    ("name", "given", "shown"),
    [
        ("hba1c", "47 mmol/mol", "6.45%"),
        ("hba1c", "48 mmol/mol", "6.5%"),
        ("hba1c", "44 mmol/mol", "6.2%"),
        ("fbg", "6.96", "6.96 mmol/L"),
        ("fbg", "6.99", "7 mmol/L"),
        ("bmi", "29.97", "29.97 kg/m2"),
    ],
)
def test_a_value_has_more_digits_only_where_rounding_would_cross_a_limit(name, given, shown):
    assert worded(name, read_profile({"age": 50, name: given}).values[name]) == shown


def test_every_input_is_shown_on_its_own_side_of_every_limit_in_each_unit():
    table = guideline()
    for name, spec in table.inputs.items():
        limits = [limit for limit, _words, _lean in (*spec.levels, *spec.female_levels) if limit]
        units = filter(None, [spec.unit, spec.conventional, "mmol/mol" * (name == "hba1c")])
        for unit in () if spec.categories else units:
            for limit in limits:
                allowance = ROUNDING.get(name, 0) * (limit == table.diabetes_from.get(name))
                for value in (limit * (1 + step / 9973) for step in range(-150, 151)):
                    shown, edge = (number(worded_in(name, one, unit)) for one in (value, limit))
                    assert (shown < edge) == (value < limit - allowance), (name, unit, value)


def test_a_risk_is_shown_in_its_own_band():
    band = guideline().band
    for risk in (step / 20_000 for step in range(100, 3000)):
        assert {band(number(words(risk)) / 100) for words in (percent, in_hundred)} == {band(risk)}, risk


@pytest.fixture
def measured(models_in_use, clinician, patient):
    def add(concept, value, unit, days_ago):
        day = timezone.localdate() - timedelta(days=days_ago)
        entry = Evidence(
            kind=Evidence.Kind.OBSERVATION,
            origin=Evidence.Origin.IMPORTED,
            concept=concept,
            label=concept,
            value=value,
            unit=unit,
            effective_on=day,
        )
        evidence_add(patient=patient, entries=[entry], actor=clinician)
        return date_format(day, "j M Y")

    return add


def test_a_result_has_the_date_of_its_test_and_not_of_a_score(measured, clinician, patient):
    request = RiskRequest(units="si", patient_id=patient.pk)
    weighed, first = measured("bmi", 28, "kg/m2", 200), measured("fasting_glucose", 5.4, "mmol/L", 300)
    explanation_create(user=clinician, request=request, as_of=timezone.now() - timedelta(days=150))
    second = measured("fasting_glucose", 5.9, "mmol/L", 70)
    context = {"explanation": str(explanation_create(user=clinician, request=request).pk)}
    chat = conversation_start(kind="risk_chat", owner=clinician, patient=patient, context=context)
    say(chat, "what was the fasting glucose last time?")
    assert f"5.4 mmol/L on {first}, 5.9 mmol/L on {second}." in chat.messages.last().text
    say(chat, "what was the BMI last time?")
    assert f"BMI: 28 kg/m2 on {weighed}." in chat.messages.last().text


@pytest.mark.parametrize(("typed", "is_the_records"), [(85.23, True), (85.2, True), (85.5, False)])
def test_a_new_value_near_the_records_does_not_take_its_date(
    measured, clinician, patient, typed, is_the_records
):
    measured("weight", 85.23, "kg", 200)
    request = RiskRequest(units="si", patient_id=patient.pk, inputs={"weight": typed, "fbg": 5.4})
    inputs = explanation_create(user=clinician, request=request).inputs
    assert ("weight" in inputs["sources"]) == is_the_records
    assert inputs["values"]["weight"] == (85.23 if is_the_records else typed)
