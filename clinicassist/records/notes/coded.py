"""The facts in the name of a coded entry, such as a FHIR Condition."""

import re
from dataclasses import replace

from clinicassist.language.units import analytes
from clinicassist.records.importers import Entry
from clinicassist.records.notes.passages import Specialty, passages_of
from clinicassist.records.notes.prose import read_passage


def read_coded(entry: Entry, specialty: Specialty) -> list[Entry]:
    """The sender's status and dates stand. Only the name is read."""
    name = re.sub(
        r"\[[^\]]*\]| Ag\b| in (?:Tissue|Breast cancer spec|Serum|Blood).*|\((?:disorder|finding"
        r"|procedure|situation|qualifier value|morphologic abnormality)\)"
        r"|American Joint Committee on Cancer",
        "",
        entry.label,
    )
    value = re.sub(
        r"\(qualifier value\)|American Joint Commi\w+ on Cancer|AJCC|(?i:^stage )", "", entry.value_text
    ).strip()
    statement = " ".join(
        (f"{name}: {value}" if value else f"Allergy to {name}" if entry.kind == "allergy" else name).split()
    )
    found = []
    for passage in passages_of(Entry("note", "", excerpt=statement), specialty.glossary):
        passage.statement.heading, passage.statement.standings = "coded", None
        found += read_passage(passage, specialty)
    facts = []
    for fact in found:
        if entry.kind in ("medicine", "procedure") and not specialty.glossary.is_treatment(fact.concept):
            continue
        if entry.reported_value and fact.concept in analytes():
            continue  # the importer, which saw its code and specimen, found it to be another test
        if (
            entry.kind == "observation"
            and entry.value_text[:1].isdigit()
            and fact.kind in ("condition", "finding", "medicine")
        ):
            continue  # "Pain severity: 3" is no diagnosis
        edition = re.search(r"(\d)th ed", entry.details.get("method", ""), re.I)
        copy = replace(
            fact,
            status=fact.status if entry.status == "present" else entry.status,
            is_past=entry.is_past or (fact.is_past and entry.kind == "condition"),
            details=fact.details
            | entry.details
            | ({"specimen": entry.specimen} if entry.specimen else {})
            | ({"edition": edition[1]} if edition else {}),
            **{
                name: getattr(entry, name)
                for name in (
                    "effective_on",
                    "effective_time",
                    "result_status",
                    "date_precision",
                    "source",
                    "excerpt",
                    "excerpt_start",
                    "key",
                    "origin",
                    "id",
                )
            },
        )
        copy.limits = entry.limits or fact.limits
        copy.label = (
            entry.label if len(found) == 1 and entry.kind in ("medicine", "procedure") else copy.label
        )
        facts.append(copy)
    return specialty.review(facts)
