"""Letters, notes and printed reports, whatever file their text came from."""

import re
from typing import Any

from clinicassist.language.notes.addenda import part_at, parts_of
from clinicassist.records.importers.attachments import checked_length
from clinicassist.records.importers.codebook import meaning_of
from clinicassist.records.importers.dates import DateOrder
from clinicassist.records.importers.letterhead import (
    read_identities,
    written_on,
)
from clinicassist.records.importers.printed_results import PrintedResults, fields_in_part
from clinicassist.records.importers.prose import unwrapped
from clinicassist.records.importers.remarks import MAY_TAKE_BACK, TAKES_BACK
from clinicassist.records.importers.types import CORRECTED, PRELIMINARY, Choices, Entry, Imported
from clinicassist.records.importers.versions import key_by_day

_UNDATED = "No clear date was found, so this cannot settle a time limit."
_REPORT_STATUS = re.compile(
    r"^\W*(?:(?:report )?status\W+(\w+)|(preliminary|provisional|interim|corrected|amended) (?:\w+ )?report"
    r"(?:\W*$|[ \t]*[-–:(*]))",
    re.I | re.M,
)


def read_text(text: str, choices: Choices, *, title: str, format: str = "text") -> Imported:
    """Each line of a printed table of results is a result, and the text around them is a note."""
    text = unwrapped(_trimmed("\n".join(checked_length(text).replace("\0", "").splitlines())))
    imported, dates = Imported(format), DateOrder([text], choices)
    imported.write(text)
    read_identities(text, imported, dates)
    fields: dict[str, Any] = (
        dates.fields(written, imported) if (written := written_on(text)) else {"limits": _UNDATED}
    )
    stated = _REPORT_STATUS.search(text[:1500])
    if stated and (status := meaning_of(stated[1] or stated[2], "statuses")) in (PRELIMINARY, CORRECTED):
        fields["result_status"] = status
    if TAKES_BACK.search(text):
        imported.warn(MAY_TAKE_BACK)
    parts = parts_of(text, fields.get("effective_on"), dates.day_first)
    noted_to, rows = 0, PrintedResults(text, fields, dates, imported).rows(parts)
    for start, end, results in [*rows, (len(text), 0, [])]:
        if words := _trimmed(text[noted_to:start]):
            at = text.index(words, noted_to)
            imported.add(
                Entry(
                    "note",
                    title,
                    excerpt=words,
                    excerpt_start=at,
                    **fields_in_part(fields, part_at(parts, at)),
                )
            )
        for entry in results:
            entry.excerpt, entry.excerpt_start, entry.key = text[start:end], start, key_by_day(entry)
            imported.add(entry)
        noted_to = end
    return imported


def _trimmed(text: str) -> str:
    """Tabs at the end are a last row's empty cells."""
    return text.lstrip().rstrip(" \n")
