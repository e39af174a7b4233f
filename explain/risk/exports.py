"""An explanation for others: an evidence bundle that can be checked, and FHIR."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse

from clinicassist.agents.models import Trace
from clinicassist.downloads import file_download
from clinicassist.records.fhir_export import reference, without_empties
from clinicassist.records.models import Patient
from explain.risk.domain.guideline import guideline
from explain.risk.models import Explanation
from explain.risk.services import explanation_replay


def evidence_bundle(explanation: Explanation) -> HttpResponse:
    """A zip whose SHA256SUMS `sha256sum -c` verifies."""
    parts = {
        "inputs.json": explanation.inputs,
        "result.json": explanation.result,
        "guideline.json": guideline(explanation.result["guideline_version"]).model_dump(),
        "trace.json": Trace.objects.filter(pk=explanation.pk)
        .values("steps", "versions", "created_at")
        .first(),
        "replay.json": {
            "identical": explanation_replay(explanation)[1],
            "out_of_date": explanation.is_out_of_date,
            "withdrawn": bool(explanation.withdrawn_at),
        },
    }
    files = {name: json.dumps(value, indent=1, default=str).encode() for name, value in parts.items()}
    if explanation.fitted:
        files["model.json"] = explanation.fitted.text.encode()
    files["SHA256SUMS"] = "".join(
        f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in files.items()
    ).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file_download(f"risk-{explanation.pk}.zip", buffer.getvalue(), "application/zip")


def risk_assessments(patient: Patient) -> Iterator[dict[str, Any]]:
    for explanation in patient.explanations.order_by("as_of").iterator():
        result = explanation.result
        status = "final" if explanation.reviewed else "preliminary"
        prediction = {
            "outcome": {"text": f"Diabetes, {result['horizon']}"},
            "probabilityDecimal": round(100 * (explanation.risk or 0), 2),
        }
        yield without_empties(
            {
                "resourceType": "RiskAssessment",
                "id": str(explanation.pk),
                "status": "entered-in-error"
                if explanation.withdrawn_at or explanation.is_out_of_date
                else status,
                "subject": reference(patient.pk),
                "occurrenceDateTime": explanation.as_of.isoformat(),
                "method": {"text": result["model_version"]},
                "prediction": [] if explanation.risk is None else [prediction],
                "note": [
                    {"text": text}
                    for text in (result["referral"], *(one["text"] for one in result["cautions"]))
                ],
            }
        )
