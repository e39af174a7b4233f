"""C-CDA documents: the patient, the coded problems, medicines and results, and the narrative sections."""

from collections.abc import Iterator
from datetime import date
from xml.etree.ElementTree import Element

from clinicassist.records.importers.dates import Period, dated, read_stamp, whole_day
from clinicassist.records.importers.results import read_range, result_entry
from clinicassist.records.importers.types import Entry, Identity, Imported

# Sections, by LOINC code.
# For each list: its kind, and the paths to what holds the status, on to the item, and on to its name.
_LISTS = {
    "11450-4": ("condition", "{*}entry/{*}act", "{*}entryRelationship/{*}observation", "{*}value"),
    "10160-0": ("medicine", "{*}entry/{*}substanceAdministration", ".", ".//{*}manufacturedMaterial/{*}code"),
    "47519-4": ("procedure", "{*}entry/{*}procedure", ".", "{*}code"),
}
_VOID = ("nullified", "cancelled")
_RESULTS = {"30954-2", "8716-3"}
_NARRATIVE = {"10164-2", "11348-0", "51848-0", "51847-2", "29545-1", "8648-8", "29762-2"}


def read_ccda(root: Element) -> Imported:
    patient = "{*}recordTarget/{*}patientRole/{*}patient/{*}"
    identity = Identity(
        given_name=root.findtext(patient + "name/{*}given", ""),
        family_name=root.findtext(patient + "name/{*}family", ""),
        birth_date=whole_day(_get(root, patient + "birthTime", "value")),
        sex={"F": "female", "M": "male"}.get(_get(root, patient + "administrativeGenderCode", "code"), ""),
        identifiers=tuple(filter(None, [_get(root, "{*}recordTarget/{*}patientRole/{*}id", "extension")])),
    )
    imported = Imported("ccda", identities=[identity])
    for section in root.iterfind(".//{*}section"):
        code, title = _get(section, "{*}code", "code"), section.findtext("{*}title", "Untitled")
        entries = list(_coded(section, code))
        if code in _NARRATIVE and (text := section.find("{*}text")) is not None:
            words = " ".join(" ".join(text.itertext()).split())
            entries += [Entry("note", title, excerpt=words, **dated(_time(root)))] if words else []
        for entry in entries:
            imported.add(entry, heading=f"{title}: ")
        if not entries:
            imported.skipped[f"Section {title[:60]}: not a kind that is read"] += 1
    return imported


def _get(element: Element, path: str, attribute: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get(attribute, "")


def _time(element: Element) -> Period | None:
    return read_stamp(
        _get(element, "{*}effectiveTime", "value") or _get(element, "{*}effectiveTime/{*}low", "value")
    )


def _status(element: Element) -> str:
    return _get(element, "{*}statusCode", "code")


def _happened(element: Element) -> bool:
    """A medicine counts once prescribed, even if stopped early; anything else must have been done."""
    mood, status = element.get("moodCode", "EVN"), _status(element)
    if element.tag.endswith("substanceAdministration"):
        return status not in _VOID
    return mood == "EVN" and status not in (*_VOID, "aborted")


def _entry(kind: str, name: str, item: Element, *, closed: bool) -> Entry:
    last = _time(item) if kind == "procedure" else read_stamp(_get(item, "{*}effectiveTime/{*}high", "value"))
    over = last.first <= date.today() if last else closed
    return Entry(
        kind,
        name,
        status="absent" if item.get("negationInd") == "true" else "present",
        is_past=over,
        details=(dict(last.as_details()) if last else {}) if over else {"open": True},
        **dated(_time(item)),
    )


def _coded(section: Element, code: str) -> Iterator[Entry]:
    if code in _LISTS:
        kind, holder_path, path, name_path = _LISTS[code]
        for holder in section.iterfind(holder_path):
            for item in holder.iterfind(path):
                if (name := _get(item, name_path, "displayName")) and _happened(item) and _happened(holder):
                    yield _entry(kind, name, item, closed=_status(holder) in ("completed", "aborted"))
    for item in section.iterfind(".//{*}component/{*}observation") if code in _RESULTS else ():
        if (value := _get(item, "{*}value", "value")) and _happened(item):
            bounds = [
                _get(item, f".//{{*}}observationRange/{{*}}value/{{*}}{end}", "value")
                for end in ("low", "high")
            ]
            written = read_range(item.findtext(".//{*}observationRange/{*}text", ""))
            yield result_entry(
                _get(item, "{*}code", "displayName"),
                value,
                _get(item, "{*}value", "unit"),
                loinc=_get(item, "{*}code", "code"),
                limits=(bounds[0], bounds[1]) if any(bounds) else written,
                preliminary=_status(item) != "completed",
                **dated(_time(item)),
            )
