"""Notes and reports as plain text or PDF."""

import re
from contextlib import suppress
from datetime import date

from clinicassist.records.importers.types import Entry, Identity, Imported, UnreadableFile
from clinicassist.tabular import parse_date

MAX_PAGES = 500
_HEADER_CHARACTERS = 1500
_DATE = r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\w{0,2}[ -]\w{3,9},?[ -]\d{4}|\w{3,9}\.? \d\d?\w{0,2},? \d{4})"  # noqa: E501
_BORN = re.compile(rf"\b(?:dob|d\.o\.b\.?|date of birth|birth ?date|born)\W{{1,3}}{_DATE}", re.I)
_WRITTEN = (
    re.compile(rf"\b(?:collected|collection date|date (?:of )?collect\w+)(?: on)?\W{{1,3}}{_DATE}", re.I),
    re.compile(
        rf"(?:^|[|;,.] *|  )(?:(?:report|visit|service|note|exam|study|clinic|encounter) )?(?:dated?|reported|"
        rf"seen)(?: of (?:service|visit|report|exam\w*)| on)?\W{{1,3}}{_DATE}",
        re.I | re.M,
    ),
    re.compile(
        rf"\A\s*(?:[^\n\d]{{0,40}}(?:note|report|letter|visit|clinic|summary)\W{{1,4}})?{_DATE}", re.I
    ),
)
_NAME = re.compile(
    r"^[ \t]*(?i:patient(?: name)?|name)[ \t]*:[ \t]*((?:(?!DOB|MRN|Date|Sex|Age)[A-ZÀ-Þ][\w'’-]+,? ?){2,4})",
    re.M,
)
_SEX = re.compile(r"\b(?:sex|gender)\s*:\s*(f|m)(?:emale|ale)?\b", re.I)
_NUMBER = re.compile(r"\b(?:mrn|record number|hospital number)[\s:#]+([\w-]*\d[\w-]*)", re.I)


def pdf_text(content: bytes) -> str:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(content) as pdf:
            if len(pdf) > MAX_PAGES:
                raise UnreadableFile(f"This PDF has more than {MAX_PAGES} pages. Split it.")
            pages = [page.get_textpage().get_text_bounded() for page in pdf]
    except pypdfium2.PdfiumError as error:
        raise UnreadableFile("This PDF is damaged or needs a password.") from error
    if not "".join(pages).strip():
        raise UnreadableFile("This PDF is a scan with no text layer. Run text recognition (OCR) on it first.")
    return "\n\n".join(pages).replace("\r\n", "\n")


def read_text(text: str, *, title: str, format: str = "text") -> Imported:
    """The whole text is one note. Its heading may say whom it is about and when it was written."""
    text = "\n".join(text.splitlines()).strip()
    head = text[:_HEADER_CHARACTERS]
    name, sex, number = (pattern.search(head) for pattern in (_NAME, _SEX, _NUMBER))
    imported = Imported(format)
    identity = Identity(
        family_name=name[1].strip(", ") if name else "",
        birth_date=_date(_BORN, head),
        sex={"f": "female", "m": "male"}[sex[1].lower()] if sex else "",
        identifiers=(number[1],) if number else (),
    )
    imported.identities += [identity] if identity != Identity() else []
    written = next(filter(None, (_date(pattern, head) for pattern in _WRITTEN)), None)
    limits = "" if written else "No clear date was found, so this cannot settle a time limit."
    imported.add(Entry("note", title, excerpt=text, effective_on=written, limits=limits))
    return imported


def _date(pattern: re.Pattern[str], head: str) -> date | None:
    with suppress(ValueError):
        return parse_date(match[1]) if (match := pattern.search(head)) else None
    return None
