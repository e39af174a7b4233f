"""Findings that a language model reads in a message, each checked against its words."""

import re
from dataclasses import dataclass
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from clinicassist.language.concepts import lexicon, load_data
from clinicassist.language.model_client import ModelClient, Prompt
from clinicassist.language.model_gates import gated
from clinicassist.language.reader import read
from clinicassist.language.red_flags import check_red_flags
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.types import Finding, Phrase, Reading, Role, Status, Subject, Time

Urgency = Literal["self_care", "routine", "urgent", "emergency"]
_COMPLAINT_KINDS = ("symptom", "sign", "event")

EXTRACT = Prompt(
    "extract_findings",
    "1",
    "List the clinical findings in the text. Give each a concept id in lower_snake_case, such as chest_pain, "
    "and a short quote copied exactly from the text. Say whether it is present, absent or uncertain; about "
    "the patient or another person; and current, past or hypothetical. A parent writing for a child is "
    "describing the patient. Add nothing that the text does not say. Then give the urgency.",
)


class ProposedFinding(BaseModel):
    concept: str
    quote: str
    status: Status
    subject: Subject
    time: Time


class Proposal(BaseModel):
    findings: list[ProposedFinding] = Field(max_length=40)
    urgency: Urgency


@dataclass(frozen=True, slots=True)
class Extraction:
    """A true quote can still be misread, so add these findings to the rules' own and never replace one."""

    findings: tuple[Finding, ...]
    urgency: Urgency | None
    record: dict[str, Any]

    def raised_urgency(self, by_rules: str) -> str:
        """The higher of the rules' urgency and the model's."""
        return max(by_rules, self.urgency or by_rules, key=get_args(Urgency).index)


def extract_findings(client: ModelClient, text: str) -> Extraction:
    """The patient's present complaints, each on words that can bear it. Other findings are not used."""
    reply = client.ask(EXTRACT, text, Proposal)
    if reply.value is None:
        return Extraction((), None, reply.record)
    reading = read(text)
    judged = [
        _finding_or_fault(item, reading)
        for item in reply.value.findings
        if (item.status, item.subject, item.time) == (Status.PRESENT, Subject.PATIENT, Time.CURRENT)
    ]
    findings = tuple(dict.fromkeys(one for one in judged if isinstance(one, Finding)))
    counts = gated(one if isinstance(one, str) else "" for one in judged)
    return Extraction(findings, reply.value.urgency, reply.record | counts)


def _finding_or_fault(item: ProposedFinding, reading: Reading) -> Finding | str:
    """The model may only name a trouble that the trained reader marked, and the finding quotes all of that."""
    concept = re.sub(r"\W+", "_", item.concept.strip().lower())
    if concept not in lexicon() or lexicon()[concept].kind not in _COMPLAINT_KINDS:
        return "not a known complaint"
    if not (quote := find_quote(reading.text, item.quote)):
        return "quote not found"
    troubles = [
        one
        for one in reading.phrases
        if one.role is Role.PROBLEM
        and 2 * (min(one.end, quote.end()) - max(one.start, quote.start())) > len(one.quote)
    ]
    for one in troubles:
        finding = Finding(concept, lexicon()[concept].kind, one.quote, one.start, one.end, method="model")
        if _can_bear(one, finding):
            return finding
    return "quote tells of something else" if troubles else "quote tells of no trouble"


def _can_bear(phrase: Phrase, finding: Finding) -> bool:
    """The concept must be near the words in meaning, and mild words bear nothing grave."""
    is_a, concept = lexicon().is_a, finding.concept
    if is_a(phrase.concept, concept) or is_a(phrase.nearest, concept):
        return True
    if phrase.concept and not is_a(concept, phrase.concept):
        return False
    is_near = any(is_a(one, concept) for one in phrase.nearby)
    return is_near and (phrase.alarm >= thresholds().alarming or not _is_grave(finding))


def _is_grave(finding: Finding) -> bool:
    dangers = (
        one for flag in load_data("red_flags.yaml")["model_flags"].values() for one in flag.get("about", ())
    )
    return any(lexicon().is_a(finding.concept, one) for one in dangers) or bool(
        check_red_flags([Reading(finding.quote, (finding,))])
    )


def find_quote(text: str, quote: str) -> re.Match[str] | None:
    """Where the quote stands in the text as whole words, apart from letter case and spacing."""
    if not re.search(r"\w\w", quote) or len(quote) > len(text):
        return None
    words = r"\s+".join(map(re.escape, quote.split()))
    return re.search(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)
