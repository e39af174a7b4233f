"""A worksheet's stored lines, as they may be shown today."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from clinicassist.records.currency import lapsed, misfiled

Line = dict[str, Any]


def _cited(quotes: list[dict[str, Any]]) -> set[str]:
    return {one for quote in quotes for one in quote.get("ids") or [quote.get("id")] if one}


def lines_today(lines: list[Line], patient_id: UUID) -> list[Line]:
    """A line that cites a retracted entry is marked out of date, and loses all words from a misfiled file."""
    gone = lapsed((one for line in lines for one in _cited(line["evidence"] + line["passages"])), patient_id)
    anothers = misfiled(gone, patient_id)
    return [
        _without(line, anothers) | {"out_of_date": not gone.isdisjoint(_cited(line["evidence"]))}
        for line in lines
    ]


def _without(line: Line, anothers: set[str]) -> Line:
    kept: Line = {
        part: [quote for quote in line[part] if anothers.isdisjoint(_cited([quote]))]
        for part in ("evidence", "passages")
    }
    if kept["evidence"] != line["evidence"]:
        kept["reasons"] = [_("This rested on a file that was someone else's.")]
    if kept["passages"] != line["passages"]:
        kept |= {"proposal": None, "suggestion": None, "may_rule_out": False, "suggestion_is_plain": False}
    return line | kept
