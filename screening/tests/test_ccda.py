import pytest
from django.utils import timezone

from clinicassist.content.services import content_approve
from clinicassist.errors import Refusal
from clinicassist.records.documents import document_import
from screening import demo
from screening.domain.parsing.trials import Trial
from screening.protocols import protocol_load

SUMMARY = """<?xml version="1.0"?>
<ClinicalDocument xmlns="urn:hl7-org:v3">
  <effectiveTime value="{today}"/>
  <recordTarget><patientRole><patient>
    <name><given>{given}</given><family>{family}</family></name><birthTime value="{born}"/>
  </patient></patientRole></recordTarget>
  <component><structuredBody>
    <component><section><code code="11450-4"/><title>Problems</title>
      <entry><act><entryRelationship><observation><statusCode code="completed"/>
        <effectiveTime><low value="20190501"/></effectiveTime><value displayName="Type 2 diabetes mellitus"/>
      </observation></entryRelationship></act></entry>
      <entry><act><entryRelationship><observation negationInd="true"><statusCode code="completed"/>
        <effectiveTime><low value="{today}"/></effectiveTime><value displayName="Heart failure"/>
      </observation></entryRelationship></act></entry>
      <entry><act><entryRelationship><observation><statusCode code="nullified"/>
        <value displayName="Epilepsy"/>
      </observation></entryRelationship></act></entry>
    </section></component>
    <component><section><code code="10160-0"/><title>Medications</title>
      <entry><substanceAdministration><statusCode code="completed"/>
        <effectiveTime><low value="20200101"/><high value="20200601"/></effectiveTime>
        <consumable><manufacturedProduct><manufacturedMaterial><code displayName="Warfarin 5 MG Oral Tablet"/>
        </manufacturedMaterial></manufacturedProduct></consumable>
      </substanceAdministration></entry>
    </section></component>
    <component><section><code code="30954-2"/><title>Results</title>
      <entry><organizer><component><observation>
        <code code="718-7" displayName="Hemoglobin"/><statusCode code="completed"/>
        <effectiveTime value="{today}"/><value value="84" unit="g/L"/>
      </observation></component><component><observation>
        <code code="777-3" displayName="Platelets"/><statusCode code="active"/>
        <effectiveTime value="{today}"/><value value="250" unit="10*3/uL"/>
      </observation></component></organizer></entry>
    </section></component>
    <component><section><code code="10164-2"/><title>History</title>
      <text><paragraph>ECOG 1.</paragraph><paragraph>No history of <content>stroke</content>.</paragraph></text>
    </section></component>
    <component><section><code code="48768-6"/><title>Payers</title></section></component>
  </structuredBody></component>
</ClinicalDocument>"""
EXPECTED = {
    "Type 2 diabetes": "met",
    "Heart failure": "not_met",
    "Epilepsy": "unknown",
    "Prior treatment with warfarin": "met",
    "Haemoglobin ≥ 9 g/dL within 14 days": "not_met",
    "Platelets ≥ 100 x 10^9/L": "unknown",
    "ECOG 0-1": "met",
    "History of stroke": "not_met",
}


def upload(patient, actor, **different):
    about = {
        "given": patient.given_name,
        "family": patient.family_name,
        "born": f"{patient.birth_date:%Y%m%d}",
    }
    content = SUMMARY.format(today=f"{timezone.localdate():%Y%m%d}", **about | different)
    return document_import(patient=patient, name="summary.xml", content=content.encode(), actor=actor)


def test_a_summary_settles_a_worksheet(patient, clinician):
    assert "Payers" in str(upload(patient, clinician).report["skipped"])
    criteria = "\n".join(f"* {line}" for line in EXPECTED)
    protocol = protocol_load(trial=Trial("summary", criteria=criteria), actor=clinician)
    content_approve(content=protocol, actor=clinician)
    lines = demo.run_worksheet(patient, protocol, clinician).lines
    assert {line["text"]: line["status"] for line in lines} == EXPECTED


def test_someone_elses_summary_is_stopped(patient, clinician):
    with pytest.raises(Refusal, match="another patient"):
        upload(patient, clinician, born="19110101")
    assert not patient.evidence.exists()
