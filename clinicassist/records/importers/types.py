"""What reading a patient's file yields, before anything is stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Any

from clinicassist.records.importers.identity import Identity

MOST_ENTRIES = 200_000
MOST_CODED_PARTS = 100_000  # FHIR resources or HL7 segments, which take twice the memory of a row
PRELIMINARY, FINAL, CORRECTED, WITHDRAWN = "preliminary", "final", "corrected", "withdrawn"
KINDS = frozenset(
    {"finding", "condition", "procedure", "medicine", "allergy", "observation", "family_history", "social"}
    | {"pathology", "genomics", "imaging", "note"}
)
MAY_CHANGE = "A preliminary result, which may change."


class UnreadableFile(ValueError):
    """The file cannot be imported. The message says why, in words for the person who chose it."""


class NoResults(UnreadableFile):
    """A table of which nothing was understood. A person may know what its columns hold."""

    def __init__(self, reason: str, headings: list[str]) -> None:
        super().__init__(f"No result could be read. {reason}.")
        self.headings = headings


class TooMuch(UnreadableFile):
    """A limit was passed. It refuses the whole file, not only the part that was being read."""


@dataclass(slots=True)
class Entry:
    """One statement about a patient. The fields mean what they do on the ledger's `Evidence`.

    `details` may hold: `specimen`, `edition`, `prefix`, `covered` (what an assay looked at), `accession`,
    `from` and `to` (the earliest and latest day on which it last happened), `ongoing` (it held on the day
    of the record), `open` (the source still lists it as active), `ended`,
    `outdated` (its note gives a later value), `as_late_as` (the most
    recent reading of a date in doubt), `test_name` (the sender's, where the label is ours) and `as_sent`
    (the statement that its `codes` belong to).
    """

    kind: str
    label: str
    concept: str = ""
    status: str = "present"
    is_past: bool = False
    value: float | None = None
    comparator: str = ""
    unit: str = ""
    value_text: str = ""
    reference_low: float | None = None
    reference_high: float | None = None
    details: dict[str, Any] = field(default_factory=dict)
    effective_on: date | None = None
    date_precision: str = "day"
    source: str = ""
    excerpt: str = ""
    excerpt_start: int | None = None
    limits: str = ""
    key: str = ""
    origin: str = "imported"
    id: str = ""
    effective_time: time | None = None
    result_status: str = ""
    reported_value: str = ""
    reported_unit: str = ""
    reported_range: str = ""
    flag: str = ""
    specimen: str = ""
    comments: str = ""
    codes: Sequence[dict[str, str]] = ()
    sender: str = ""
    issued_at: datetime | None = None
    confidential: bool = False
    is_read: bool = (
        False  # it comes from a ledger, so the facts in its words are entries of their own already
    )


@dataclass(frozen=True, slots=True)
class Choices:
    """What people have settled about a file that does not settle it itself."""

    day_first: bool | None = None
    born: date | None = None  # the patient's, which can show the order in which the file writes dates
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading, and what its column holds
    decimal_mark: str = ""
    scan_text: str = ""  # what a scan says, so that it is recognised only once


@dataclass(slots=True)
class Imported:
    """A file's statements, the text that they quote from, and an account of all that was left out."""

    format: str
    identities: list[Identity] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)  # how the sender tells apart the patients that it covers
    headed: list[Identity] = field(default_factory=list)  # each person who heads a part of a letter
    entries: list[Entry] = field(default_factory=list)
    notices: list[Entry] = field(default_factory=list)  # each withdraws an earlier result, or makes it final
    unread: dict[str, list[str]] = field(default_factory=dict)  # a reason, and the places that it applies to
    warnings: list[str] = field(default_factory=list)
    ambiguous_date: str = ""  # one as written, if the file does not show whether days or months come first
    open_columns: list[str] = field(default_factory=list)  # headings whose meaning a person can give
    shown: dict[str, Any] = field(default_factory=dict)  # the choices that a table makes for itself
    is_scan: bool = False
    _passages: list[str] = field(default_factory=list)
    _length: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self._passages)

    @property
    def skipped(self) -> Counter[str]:
        return Counter({reason: len(places) for reason, places in self.unread.items()})

    @property
    def withdrawn_keys(self) -> list[str]:
        return [notice.key for notice in self.notices if notice.result_status == WITHDRAWN]

    def write(self, passage: str) -> int:
        """Add to the text, and return where the passage starts."""
        start = self._length
        self._passages.append(passage)
        self._length += len(passage) + 1
        return start

    def add(self, entry: Entry, *, heading: str = "") -> None:
        """Keep an entry. Unless its excerpt is in the text already, it goes there after the heading."""
        if len(self.entries) >= MOST_ENTRIES:
            raise TooMuch(f"The file holds more than the limit of {MOST_ENTRIES:,} entries. Split it.")
        entry.excerpt = (entry.excerpt or entry.label).replace("\0", "")
        if entry.excerpt_start is None:
            entry.excerpt_start = self.write(heading + entry.excerpt) + len(heading)
        if entry.result_status == PRELIMINARY:
            entry.details["when_final"] = entry.status
            entry.status, entry.limits = "uncertain", entry.limits or MAY_CHANGE
        self.entries.append(entry)

    def skip(self, place: str, reason: str) -> None:
        self.unread.setdefault(reason, []).append(place)

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def name(self, identity: Identity) -> None:
        if identity != Identity() and identity not in self.identities[-50:]:
            self.identities.append(identity)
