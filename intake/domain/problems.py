"""The problems and requests in what someone wrote: each in their words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from clinicassist.language.stance import says_only_numbers
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.tokens import PUNCTUATION, Token, tokenise
from clinicassist.language.types import Finding, Phrase, Quantity, Reading, Role, Status, Subject, Time
from clinicassist.language.vocabulary import vocabulary
from clinicassist.triage.picture import COMPLAINT_KINDS, OF_ONE_PROBLEM, Fact, Picture
from intake.domain.pieces import has_cue
from intake.domain.state import Interview, interview_data

REQUEST = "request"
FIRST = "1"
MOST_PROBLEMS = 12
_WORDS_BEFORE, _WORDS_AFTER = 6, 8
_LONGEST_WORDS = 160

Marked = TypeVar("Marked", Finding, Phrase)


@dataclass(frozen=True)
class Problem:
    """A problem or a request, as the facts that belong to it."""

    id: str
    facts: tuple[Fact, ...]

    @property
    def standing(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.is_true_now]

    @property
    def is_request(self) -> bool:
        return all(fact.kind == REQUEST for fact in self.standing or self.facts)

    @property
    def title(self) -> str:
        first = (self.standing or self.facts)[0]
        return first.words or first.label.lower()


@dataclass(frozen=True)
class Clause:
    """Words that tell of one trouble, or ask for one thing."""

    start: int
    end: int
    opens: int  # where its clause begins, before any words that were left off
    words: str
    findings: tuple[Finding, ...]
    is_request: bool = False
    has_unread: bool = False  # some of it fits no concept
    is_alarming: bool = False
    is_circumstance: bool = False  # it tells only what may have brought a problem on


def problems_of(picture: Picture) -> list[Problem]:
    grouped: dict[str, list[Fact]] = {}
    for fact in picture.facts.values():
        if fact.problem and fact.is_finding:
            grouped.setdefault(fact.problem, []).append(fact)
    return [
        Problem(name, tuple(facts)) for name, facts in sorted(grouped.items(), key=lambda one: int(one[0]))
    ]


def measure_key(name: str, problem: str) -> str:
    return f"measure:{name}" if problem in ("", FIRST) else f"measure:{name}@{problem}"


def clauses_of(reading: Reading) -> list[Clause]:
    """Either reader can name a problem: the model by a phrase, and the rules by a finding."""
    tokens = tokenise(reading.text)
    phrases = [phrase for phrase in reading.phrases if phrase.role in (Role.PROBLEM, Role.REQUEST)]
    phrases = [phrase for phrase in phrases if not _asks_only_for_advice(phrase)]
    findings = [finding for finding in reading.findings if _is_listed(finding, phrases)]
    if not (phrases or findings):
        return []
    marked: list[Finding | Phrase] = [*phrases, *findings]
    clauses = [
        clause
        for run in _runs(tokens, marked)
        for clause in _clauses_in(run, reading, _inside(run, phrases), _inside(run, findings))
    ]
    tells_a_problem = not all(clause.is_request or clause.is_circumstance for clause in clauses)
    return [clause for clause in clauses if tells_a_problem or not clause.is_circumstance]


def is_circumstance(finding: Finding) -> bool:
    return finding.concept in interview_data("wording.yaml")["circumstances"]


def is_repeat(request: Clause, reading: Reading) -> bool:
    """ "I need my ramipril doing" asks for more of a medicine, and "can I try HRT?" does not."""
    medicines = (one for one in reading.findings if one.kind == "medicine" and overlap(one, request))
    return any(one.concept == "repeat_prescription" for one in request.findings) or any(
        re.search(r"\b(my|his|her|more) (\w+ )?$", reading.text[: one.start], re.IGNORECASE)
        for one in medicines
    )


def is_asked_about(finding: Finding, reading: Reading) -> bool:
    """ "Is ibuprofen gel alright" names a medicine that is not yet taken, unlike "is it alright with warfarin"."""
    opening = re.split(r"[.!?;,\n]", reading.text[: finding.start])[-1].lower().split()
    asks = " ".join(opening) in interview_data("wording.yaml")["asking_about"]
    goes_on = re.match(r"[^.!?;,\n]*", reading.text[finding.end :])
    is_suitable = goes_on and has_cue(goes_on[0], interview_data("wording.yaml")["suitable"])
    return finding.kind == "medicine" and asks and bool(is_suitable)


def _asks_only_for_advice(phrase: Phrase) -> bool:
    """That is what the chat is for, and no task for the clinic."""
    words = {token.word for token in tokenise(phrase.quote) if token.word not in PUNCTUATION}
    data = interview_data("wording.yaml")
    return phrase.role is Role.REQUEST and bool(words) and words <= {*data["little_words"], *data["advice"]}


def overlap(one: Finding | Phrase | Quantity | Clause, other: Finding | Phrase | Quantity | Clause) -> bool:
    return one.start < other.end and other.start < one.end


def _inside(run: Sequence[Token], marked: Sequence[Marked]) -> list[Marked]:
    return [one for one in marked if run[0].start <= one.start < run[-1].end]


def _is_listed(finding: Finding, phrases: Sequence[Phrase]) -> bool:
    if finding.status is Status.ABSENT or (finding.subject, finding.time) != (Subject.PATIENT, Time.CURRENT):
        return False
    roles = {phrase.role for phrase in phrases if overlap(phrase, finding)}
    if finding.kind == "condition" and ("known" in finding.qualifiers or Role.REQUEST in roles):
        return Role.PROBLEM in roles  # "the shingles jab" is no case of shingles
    if is_circumstance(finding) and roles == {Role.REQUEST}:
        return False  # "a letter for the gym"
    return finding.kind in (*COMPLAINT_KINDS, "condition", REQUEST)


def _runs(tokens: Sequence[Token], marked: Sequence[Finding | Phrase]) -> Iterator[list[Token]]:
    joining, run = interview_data("wording.yaml")["joining"], []
    for token in tokens:
        breaks = token.word in PUNCTUATION or token.word in joining
        if not breaks or any(one.start <= token.start < one.end for one in marked):
            run.append(token)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _clauses_in(
    run: list[Token], reading: Reading, phrases: list[Phrase], findings: list[Finding]
) -> Iterator[Clause]:
    asking = [phrase for phrase in phrases if phrase.role is Role.REQUEST]
    requested = [one for one in findings if one.kind == REQUEST]
    troubles = [one for one in findings if one.kind != REQUEST]
    telling = [phrase for phrase in phrases if phrase.role is Role.PROBLEM]
    asked: list[Finding | Phrase] = [*asking, *requested]
    told: list[Finding | Phrase] = [*telling, *troubles]
    if told:
        measured = [one for one in reading.quantities if one.name not in OF_ONE_PROBLEM]
        read: list[Finding | Quantity] = [*troubles, *measured]
        unread = any(not any(overlap(phrase, one) for one in read) for phrase in telling)
        alarms = any(phrase.alarm >= thresholds().alarming for phrase in telling)
        place = _around(run, told, reading.text, alone=not asked)
        is_cause = not telling and all(map(is_circumstance, troubles))
        if not (is_cause and asked):
            yield Clause(
                *place, tuple(troubles), has_unread=unread, is_alarming=alarms, is_circumstance=is_cause
            )
    if asked:
        yield Clause(*_around(run, asked, reading.text, alone=not told), tuple(requested), is_request=True)


def _around(
    run: list[Token], marked: Sequence[Finding | Phrase], text: str, *, alone: bool
) -> tuple[int, int, int, str]:
    """The marked words, with the rest of their clause if that is theirs alone."""
    start, end = min(one.start for one in marked), max(one.end for one in marked)
    opens = start
    if alone:
        before = [token for token in run if token.end <= start]
        after = [token for token in run if token.start >= end]
        before = before if len(before) <= _WORDS_BEFORE else []
        opens = before[0].start if before else start
        lead_ins = interview_data("wording.yaml")["lead_ins"]
        opening = (token for token in run if token in before or start <= token.start < end)
        start = next(
            (
                token.start
                for token in opening
                if token.word not in lead_ins or text[token.end - 1] == "d" != token.word[-1]
            ),
            start,
        )
        end = after[-1].end if 0 < len(after) <= _WORDS_AFTER else end
    return start, end, opens, shortened(text[start:end])


def shortened(text: str, longest: int = _LONGEST_WORDS) -> str:
    words = " ".join(text.split())
    return words if len(words) <= longest else words[:longest].rpartition(" ")[0] + "…"


def in_words(words: str, message_id: str, key: str, *, kind: str = "symptom", **fields: object) -> Fact:
    """A problem or request that fits no concept."""
    fact = Fact(
        key=key,
        kind=kind,
        concept="",
        label=words,
        value="Yes",
        quote=words,
        words=words,
        message_id=message_id,
    )
    return fact.model_copy(update=fields)


def next_problem(interview: Interview) -> str:
    """Past the limit, the last problem takes in the rest."""
    return str(
        min(MOST_PROBLEMS, max((int(one.id) for one in problems_of(interview.picture)), default=0) + 1)
    )


def sites_in(words: str) -> set[str]:
    found = vocabulary().parts.find(tokenise(words))
    return {name for match in found for role, name in match.labels if role == "site"}


def only_points(words: str) -> bool:
    """ "Sorry, it's the right knee" points at a problem, and tells of none."""
    tokens, pointing = tokenise(words), interview_data("wording.yaml")["around_a_side"]
    sites = (one for one in vocabulary().parts.find(tokens) if one.labels[0][0] == "site")
    placed = {index for site in sites for index in range(site.first, site.stop)}
    rest = (token.word for index, token in enumerate(tokens) if index not in placed)
    return says_only_numbers(" ".join(word for word in rest if word not in pointing))
