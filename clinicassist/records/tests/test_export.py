"""A record as FHIR: right for other systems, and the same record when it is imported."""

import json
from datetime import date

import pytest

from clinicassist.language.units import analytes, find_analyte
from clinicassist.records.documents import fact_add
from clinicassist.records.fhir_export.measurements import units
from clinicassist.records.importers import read_file
from clinicassist.records.ledger import evidence_retract
from clinicassist.records.models import Evidence, Patient
from intake.scripted import play
from intake.services import intake_start
from tests.support.records import exported_record, standing, store
from tests.support.samples import SAMPLES

ANOTHERS = ("other_patient", "two_p", "name_in_title", "newborn", "deceased")
HERS = [name for name in SAMPLES if not any(word in name for word in ANOTHERS)]
OF_THE_FILING = {
    "id",
    "patient",
    "source",
    "document",
    "message_id",
    "excerpt_start",
    "original_sha256",
    "key",
}
OF_THE_FILING |= {"sender", "issued_at", "released_at", "recorded_by", "recorded_at", "batch"}
SAID = [field.name for field in Evidence._meta.fields if field.name not in OF_THE_FILING]


def elsewhere(patient):
    """The same person at another clinic."""
    names = ("given_name", "family_name", "birth_date")
    number, _changed = patient.record_number, Patient.objects.update(record_number="")
    return Patient.objects.create(**{name: getattr(patient, name) for name in names}, record_number=number)


def record_of(patient, fields=SAID):
    return sorted(json.dumps(row, default=str, sort_keys=True) for row in standing(patient, *fields))


def exported(patient, kind):
    return [
        one["resource"]
        for one in exported_record(patient)["entry"]
        if one["resource"]["resourceType"] == kind
    ]


def codes_of(resource):
    return [one["code"] for one in resource["code"].get("coding", ())]


def test_exporting_then_importing_gives_the_same_record(ines, clinician):
    for name in HERS:
        store(ines, name, day_first=True)
    store(
        ines,
        "letter.txt",
        "Gout. Stage IIIA lung adenocarcinoma. Carboplatin until March 2024. No lobectomy.",
    )
    evidence_retract(entry=ines.evidence.get(concept="gout"), reason="Her husband's", actor=clinician)
    export, before = json.dumps(exported_record(ines)), record_of(ines)
    assert len(before) > 100

    again = store(ines, "export.json", export)
    assert again.report["entries"] == 0 and record_of(ines) == before
    there = elsewhere(ines)
    store(there, "export.json", export)
    assert record_of(there) == before


def test_a_patients_words_stay_theirs_and_private(pathways, patient, patient_user, clinician):
    play(intake_start(user=patient_user, patient=patient), {"complaint": "I have had a cough for 3 days"})
    Evidence.objects.filter(concept="cough").update(confidential=True)
    fact_add(patient=patient, text="ECOG 1.", on=date(2025, 6, 11), actor=clinician)
    export, there = json.dumps(exported_record(patient)), elsewhere(patient)
    store(there, "export.json", export)
    assert record_of(there) == sorted(row.replace('"clinician"', '"imported"') for row in record_of(patient))
    assert ("cough", "patient_reported", True) in standing(there, "concept", "origin", "confidential")


def test_a_later_export_adds_what_is_new_and_takes_back_what_was_retracted(ines, clinician):
    store(ines, "tables/cumulative_1.csv")
    first = json.dumps(exported_record(ines))
    evidence_retract(entry=ines.evidence.get(concept="free_t4"), reason="Mislabelled", actor=clinician)
    store(ines, "tables/cumulative_2.csv")
    second, there = json.dumps(exported_record(ines)), elsewhere(ines)
    for number, export in enumerate((first, second)):
        store(there, f"{number}.json", export)
    assert standing(there, "value") == [6.2, 2.9]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "hl7/units.hl7",
            "hl7/urine.hl7",
            "hl7/made_final_1.hl7",
            "hl7/flagged_critical.hl7",
            "fhir/units.json",
        ),
        *("fhir/coded.json", "fhir/refuted.json", "fhir/hiv_negative.json", "fhir/boolean_false.json"),
        *("fhir/contained.json", "tables/ranges.csv", "tables/decimal_commas.csv", "tables/test_names.csv"),
    ],
)
def test_the_standard_elements_alone_say_the_same(ines, name):
    store(ines, name)
    resources = [one["resource"] for one in exported_record(ines)["entry"][:-1]]  # less the original
    plain = [{part: one[part] for part in one if part != "extension"} for one in resources]
    there = elsewhere(ines)
    store(there, "export.json", json.dumps(plain))
    said = (
        "kind",
        "concept",
        "status",
        "value",
        "comparator",
        "reference_low",
        "reference_high",
        "flag",
        "specimen",
    )
    assert set(record_of(there, said)) == set(record_of(ines, said))


def test_a_change_to_the_standard_elements_counts(ines):
    store(ines, "tables/cumulative_1.csv")
    tsh, _t4 = exported(ines, "Observation")
    tsh["valueQuantity"]["value"] = 2.6
    assert read_file("a.json", json.dumps(tsh).encode()).entries[0].value == 2.6


def test_the_senders_codes_and_status_are_kept(ines):
    store(ines, "fhir/coded.json")
    store(ines, "a.txt", "Date: 2025-06-11\nHeartburn. She had a craniotomy in 2019.")
    troponin = exported(ines, "Observation")[0]
    assert (codes_of(troponin), troponin["status"]) == (["67151-1"], "preliminary")
    lobectomy, craniotomy = exported(ines, "Procedure")
    assert (codes_of(lobectomy), lobectomy["performedPeriod"]["start"]) == (["173171007"], "2021-05-01")
    assert craniotomy["performedPeriod"]["end"] == "2019-12-31" and not exported(ines, "MedicationStatement")
    [heart] = [one for one in exported(ines, "Condition") if "I11.9" in codes_of(one)]
    assert heart["verificationStatus"]["coding"][0]["code"] == "confirmed"
    assert '{"system": "http://hl7.org/fhir/sid/icd-10-cm", "code": "R12"}' in json.dumps(
        exported_record(ines)
    )


@pytest.mark.parametrize(
    ("row", "codes", "quantity"),
    [
        ("Creatinine,88,µmol/L", ["14682-9"], (88, "umol/L")),
        ("Creatinine,1.1,mg/dL", ["2160-0"], (1.1, "mg/dL")),
        ("Glucose,5.4,mmol/L", ["14749-6"], (5.4, "mmol/L")),
        ("HbA1c,44,mmol/mol", ["59261-8"], (44, "mmol/mol")),
        ('Platelets,"215,000",/uL', ["777-3"], (215_000, "/uL")),
        ("Troponin T,9,ng/L", [], (9, "ng/L")),
        ("Adjusted calcium,2.3,mmol/L", [], (2.3, "mmol/L")),
    ],
)
def test_a_result_without_a_code_gets_one_only_if_it_fits(ines, row, codes, quantity):
    store(ines, "a.csv", f"Test,Value,Unit\n{row}")
    [one] = exported(ines, "Observation")
    assert (codes_of(one), (one["valueQuantity"]["value"], one["valueQuantity"]["code"])) == (codes, quantity)
    assert one["code"]["text"] == row.partition(",")[0]


def test_no_code_serves_both_a_mass_and_an_amount():
    for name, known in units()["loinc"].items():
        by_unit = known if isinstance(known, dict) else dict.fromkeys(analytes()[name].units, known)
        assert by_unit.keys() <= analytes()[name].units.keys()
        assert {find_analyte(loinc=code).id for code in by_unit.values()} == {name}
        molar = {code for unit, code in by_unit.items() if "mol" in unit}
        assert molar.isdisjoint(code for unit, code in by_unit.items() if "g/" in unit and "mol" not in unit)


def test_a_past_history_is_not_exported_as_over_unless_it_says_so(ines):
    store(ines, "a.txt", "Date: 2025-03-05\nPMH: hypertension. Asthma, resolved.")
    resources = [one["resource"] for one in exported_record(ines)["entry"]]
    is_over = {
        one["code"]["text"]: "clinicalStatus" in one
        for one in resources
        if one["resourceType"] == "Condition"
    }
    assert is_over == {"Hypertension": False, "Asthma": True}


def test_an_allergy_keeps_its_criticality(ines):
    allergy = {"resourceType": "AllergyIntolerance", "code": {"text": "Penicillin"}, "criticality": "high"}
    store(ines, "a.json", json.dumps(allergy))
    assert "Criticality: high" in ines.evidence.get().comments
    assert exported_record(ines)["entry"][1]["resource"]["criticality"] == "high"


def test_a_number_without_a_unit_leaves_as_it_was_written(patient, clinician):
    fact_add(patient=patient, text="Creatinine 142.", on=date(2025, 6, 11), actor=clinician)
    [result] = exported(patient, "Observation")
    assert (result["valueQuantity"]["value"], result["valueQuantity"]["unit"]) == (142, "umol/L")


def test_a_value_in_doubt_alerts_and_leaves_as_unconfirmed(patient, clinician):
    fact_add(patient=patient, text="Potassium 6.9 mmol/L, haemolysed.", on=date.today(), actor=clinician)
    assert [one["status"] for one in exported(patient, "Observation")] == ["preliminary"]
    assert patient.review_items.get().title.startswith("Unconfirmed: Potassium")


@pytest.mark.parametrize(
    ("text", "count"),
    [("AKI on CKD stage 3.", 1), ("No CKD stage 3. Asthma.", 0), ("At risk of CKD stage 4. Asthma.", 0)],
)
def test_a_stage_states_its_illness_unless_it_is_denied(patient, clinician, text, count):
    fact_add(patient=patient, text=text, on=date(2025, 6, 11), actor=clinician)
    names = [one["code"]["text"] for one in exported(patient, "Condition")]
    assert names.count("Chronic kidney disease") == len(exported(patient, "Observation")) == count
