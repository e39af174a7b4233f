"""Whether a name is denied, which `clinicassist.language` decides, and how much of the past the denial covers."""

import re
from dataclasses import dataclass

from clinicassist.language.context import Context
from clinicassist.language.mentions import Mention, Sentence
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Status
from screening.domain.numbers import TIME_UNIT, days, number
from screening.domain.patterns import any_word
from screening.domain.reading.times import COUNT
from screening.domain.vocabulary import knowledge

Span = tuple[int, int]
_NEGATIONS = frozenset({"denial", "negation", "verb_negation"})
_NO_DENIAL = ("non", "resolution")  # "non-healing ulcer" is there, and what has resolved was once
_STAND_IN = "cancer"  # the reader needs a concept of its own for each name, and any condition will do
_WORDS = knowledge("note_words")
_PLAIN_WORDS = frozenset(_WORDS["plain"].split())
_SAYS_NO = any_word("|".join(_WORDS["says_no"]))
_SAYS_NO_OF_NEXT = any_word(f"(?:{'|'.join(_WORDS['says_no_of_next'])}) ?$")
_VERB_DENIED = any_word(
    rf"(not|never|\w+n't)((?: (?:{'|'.join(sorted(_PLAIN_WORDS - {'and', 'or', 'nor'}))})\b)+)"
)
_NEW_STATEMENT = re.compile(
    r"(?:,|\band|\bthen|:) +(?:(?:s?he|they|the patient|patient|there|now|then|also|currently|still|only) )*"
    r"(?:has|have|had|is|was|are|were|takes|taking|on|with|shows?|showed|started|received|receiving|continues"
    r"|reports|"
    r"remains|underwent|completed|developed|known|positive|now|only|just|treated|presents?)\b"
    r"|\bpositive for\b|\b(?:who|which|while|despite|"
    r"presents?|presented|presenting|comes|admitted|is found|after|following|since|due to)\b",
    re.I,
)
_DENIES_A_LIST = re.compile(
    r"den|negative for|neg for|neither|no (?:known |prior |personal )*(?:history|evidence)", re.I
)
_STILL_THERE = any_word(
    r"respon\w+|progress\w*|change\w*|symptoms? from|complications?|flares?|recurrence|benefit|improve\w*|growth|"
    r"tolerat\w+|controlled|effects?|toxicit\w+|problems?|increase|relief|missed"
)
_LIMITED = any_word(r"other|further|new|additional|more|recent|recently|residual")
_LIMITED_AFTER = re.compile(
    r"(?:[ ,/]+(?:or |and )?[\w-]+){0,4}? (?:since|during|after|before|to the|this|while|other than"
    r"|except|apart from|besides)\b",
    re.I,
)
_EVER = any_word(
    r"never|ever|history|hx|h/o|prior|previous\w*|past|naive|received|had|been treated|undergone|so far|to date|yet"
)
_ONLY_NOW = any_word(r"current\w*|presently|now|longer|taking|takes|on|receiving|using|off|today|at present")
_WITHIN = re.compile(
    r"\b(?:in|within|for|during|over) (?:the )?(?:past |last |previous |preceding |over |at least "
    rf"|more than )?({COUNT} )?({TIME_UNIT})",
    re.I,
)


@dataclass(slots=True)
class Denial:
    start: int
    end: int
    status: str  # what it leaves the name: absent, uncertain, or present as in "no response to cisplatin"
    ever: bool = False
    only_now: bool = False
    limited: bool = False
    within_days: int | None = None


def may_reach(between: str) -> bool:
    """Whether a cue can govern a name across these words."""
    return not _NEW_STATEMENT.search(between.removeprefix(":")) and between.count(")") <= between.count("(")


def find_denial(text: str, clause: Span, span: Span, others: list[Span]) -> Denial | None:
    """`others` are the places of the sentence's other names."""
    # "Not treated" is a name too, but its "not" goes on to what follows: "not treated with cisplatin".
    names = {span, *(other for other in others if not re.match(r"(?i)not ", text[other[0] : other[1]]))}
    denial = _negation(_in_everyday_words(text, clause, span[0], names), span, names)
    if not (denial and may_reach(text[denial.end : span[0]])):
        return None
    _limit(denial, text, span, clause[1], others)
    return denial


def _in_everyday_words(text: str, clause: Span, start: int, names: set[Span]) -> str:
    """The clause as the reader expects it, each word in its place: "never received" becomes "never"."""
    for first, end in names:  # or "no end-stage disease" would hold the idiom "no end"
        text = text[:first].ljust(end, "x") + text[end:]
    before = " " * clause[0] + text[clause[0] : start]
    for cues in (_SAYS_NO, _SAYS_NO_OF_NEXT):
        before = cues.sub(lambda match: "no".ljust(len(match[0])), before)
    before = _VERB_DENIED.sub(lambda match: match[1].ljust(len(match[0])), before)
    return before + text[start : clause[1]]


def _negation(text: str, span: Span, names: set[Span]) -> Denial | None:
    """A negation that the reader does not carry as far as the name still leaves it in doubt."""
    tokens = tokenise(text)
    mentions = {
        (start, end): Mention(_STAND_IN, inside[0], inside[-1] + 1)
        for start, end in sorted(names)
        if (
            inside := [index for index, token in enumerate(tokens) if token.end > start and token.start < end]
        )
    }
    if not (own := mentions.get(span)):
        return None
    sentence = Sentence(tokens, text)
    sentence.mentions, sentence.covered = list(mentions.values()), {}
    context = Context(sentence)
    cues = [
        cue
        for cue in context.cues
        if (cue.names & _NEGATIONS or _begins_with_no(text, tokens[cue.first].start))
        and cue.first < own.first
        and tokens[cue.first].word not in _NO_DENIAL
    ]
    if not cues:
        return None
    context.apply()
    status = (
        "absent" if own.status is Status.ABSENT and tokens[cues[-1].first].word != "rather" else "uncertain"
    )
    return Denial(tokens[cues[-1].first].start, tokens[cues[-1].stop - 1].end, status)


def _begins_with_no(text: str, start: int) -> bool:
    """The reader passes over idioms such as "not usually", which are too weak to leave a finding standing."""
    return bool(re.match(r"(?i)(?:no|not(?! only| just)|never|without)\b", text[start:]))


def _limit(denial: Denial, text: str, span: Span, last: int, others: list[Span]) -> None:
    """A denial settles a criterion only as far as every word of it was understood."""
    start, end = span
    cue = between = text[denial.start : start]
    for other_start, other_end in (other for other in others if denial.end <= other[0] and other[1] <= start):
        between = (
            between[: other_start - denial.start].ljust(other_end - denial.start)
            + between[other_end - denial.start :]
        )
    said = _SAYS_NO.match(cue) or _SAYS_NO_OF_NEXT.match(cue)
    *earlier, item = re.split(
        r",|/|\b(?:or|nor|and)\b", between[said.end() if said else denial.end - denial.start :]
    )
    strange = [word for word in re.findall(r"[a-z]+", item.lower()) if word not in _PLAIN_WORDS]
    closed = (
        "/" in between or re.search(r"\b(?:or|nor)\b", text[denial.end : last]) or _DENIES_A_LIST.match(cue)
    )
    if _STILL_THERE.search(f"{text[denial.start : denial.end]} {item}"):
        denial.status = "present"
    elif len(strange) > 2 or (
        strange and re.search(r"\b(?:of|to|on|in|for|from|with)\b", item.rpartition(strange[-1])[2])
    ):
        denial.status = "uncertain"
    elif earlier and not closed:
        denial.status = "uncertain"  # "no fever, diabetes" may list a denial and then a diagnosis
    elif denial.status == "absent":
        denial.ever = bool(_EVER.search(cue) or re.search(r"so far|to date|\bever\b|\byet\b", text[end:last]))
        denial.only_now = not denial.ever and bool(
            _ONLY_NOW.search(cue) or re.match(r" (?:currently|now|at present)", text[end:])
        )
        if within := _WITHIN.search(text, end, last):
            count = (within[1] or "a").strip().lower()
            denial.within_days = round(days(1 if count in ("a", "an") else number(count), within[2]))
        denial.limited = bool(
            strange or _LIMITED.search(cue) or (_LIMITED_AFTER.match(text, end) and not within)
        )
