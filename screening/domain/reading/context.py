"""What the words around a mention say of it: a result, a doubt, a plan, or that it is somebody else's."""

import re
from dataclasses import dataclass

from screening.domain.patterns import Pattern, any_word
from screening.domain.reading.denials import find_denial, may_reach
from screening.domain.vocabulary import knowledge

_CLAUSE_END = re.compile(
    r";|\b(?:but|however|although|though|except|apart from|other than|aside from|besides|whereas|so"
    r"|because)\b| [-–—] ",
    re.I,
)
_DENIED_AFTER = re.compile(
    r"[ :=)?-]*(?:(?:status|tests?|testing|screen(?:ing)?|serolog\w+|results?|antibod\w+|antigen|pcr"
    r"|ab|ag|is|was|are|were|has|have|been|"
    r"all|both|also|today|on \S+|in \w+|history|combo|rna|dna|core|surface|1|2|4th|gen\w*|eia|elisa)\b[ :/-]*)*"
    r"(?:(?P<absent>neg(?:ative)?\b(?! for)|non-?reactive|absent|none\b|nil\b|denied|(?:ruled out|excluded)|"
    r"(?:not|never) (?:been )?(?:seen|detected|present|identified|found|given|received|used|taken"
    r"|available)|(?<=[:?] )(?:no|never)(?=$|[.,;])|"
    r"(?<=-)free\b|na[iï]ve|unavailable|exhausted)|(?P<present>pos(?:itive)?\b|reactive|present\b"
    r"|detected|confirmed|yes\b))",
    re.I,
)
_SOME_DENIAL_AFTER = re.compile(
    r"(?:[ :/()-]+(?!with\b|and\b|on\b|that\b|which\b|no\b)[\w.]+){1,4}[ :)]+(?:negative"
    r"|non-?reactive|not detected|ruled out)\W*$",
    re.I,
)
_NOT_BEGUN = re.compile(
    r"\b(?:not|never|n't) (?:yet )?(?:been )?(?:start|beg[iu]n|commenc|fill|collect|tak(?:en|e) (?:it"
    r"|any)|given|go ahead)\w*|\b(?:she|he|patient) (?:declined|refused)(?: it)?\W*$",
    re.I,
)
# Everyday or technical phrases in which the name of an illness means something else.
_OTHER_SENSE = re.compile(
    r"\b(?:(?:heat|sun)[ -]stroke|(?:st|segment|respiratory|marrow)[ -]depression|(?:ocular|white[- ]coat|"
    r"intracranial|gestational) hypertension|(?:second-?hand|passive) smok\w+|(?:with|without) radiation)$",
    re.I,
)
_SUPPOSED = any_word("|".join(knowledge("note_words")["supposed"]))
_SEROLOGY = re.compile(r"hiv|hep|hb[sv]|hcv|\btb\b|syphilis", re.I)
_LIST_ITEM = re.compile(
    r"(?:(?:, ?| ?/ ?|,? (?:and|or) )(?:[\w-]+ ){0,2}?[\w-]+){1,6}?(?= (?:\w+ )?(?:are|were|all|both"
    r"|serolog|test|screen|neg|non-?reactive))",
    re.I,
)
_DOUBT = any_word(
    r"suspect\w*|suspicio\w+|possibl\w+|probabl\w+|likely|presum\w+|query|question\w*"
    r"|concern\w* (?:for|about)|worrisome|suggest\w+|"
    r"rule out|r/o|exclude|differential|may|might|could|equivocal|indeterminate|uncertain|unclear"
    r"|unknown|unsure|not sure|whether|versus|vs|"
    r"(?:cannot|can't|not) (?:be )?(?:exclude|rule out|recall|remember)\w*|thinks|favou?r\w*"
)
_DOUBT_AFTER = re.compile(
    r"\?| is (?:a|one) (?:possibility|consideration)| (?:serolog\w+|status|results?|tests?)(?: is"
    r"| are)? (?:not |un)available"
    r"|[ :,(-]*(?:(?:status|history|seems|is|was|are|were|remains?"
    r"|results?|tests?|serology|has|been|still)\b[ :]*)*"
    r"(?:suspected|possible|likely|unlikely|improbable|unknown|unclear|uncertain|pending|awaited|equivocal"
    r"|indeterminate|versus|vs\b|"
    r"(?:cannot|can't|could not|not|not yet)(?: be| been)? (?:excluded|ruled out|known|confirmed"
    r"|assessed|asked|documented|recorded|tested|done))",
    re.I,
)
_TO_COME = any_word(
    r"side[- ]effects? (?:\w+ )?include\w*|(?:can|known to) cause|sent (?:\w+ )?for|submitted for|seen by"
    r"|refer\w* to|"
    r"eligibility|trials? (?:for|of|in)|worried|afraid|fears?|read about|leaflet|explained|looking for|depends on|"
    r"plan(?:s|ned|ning)?|will|would|shall|should|if|unless|consider\w*|schedul\w+|recommend\w*"
    r"|advis\w+|offer\w*|discuss\w*|"
    r"candidate|eligible|await\w*|due (?:for|to start|to begin)|to (?:start|begin|receive|undergo"
    r"|have|assess|evaluate|look|check|prevent)|"
    r"about to|intend\w*|propos\w+|options?|risks? (?:of|for|factors?)|(?:refer\w*|screen\w*|test\w*"
    r"|evaluat\w+|work-?up|monitor\w*|watch|"
    r"assess\w*|listed|booked|check\w*|prophylaxis|vaccinated|immuni[sz]ed) (?:for|against)|order\w*"
    r"|request\w*|counsel\w*|warn\w*|avoid\w*|"
    r"wait(?:ing)?[- ]?list\w*|approaching|nearing|heading|needs|prepar\w+|declin\w+|refus\w+|wants?"
    r"|wishes|hop\w+|interested|asked|asks|trying|contact with|prevent\w*|educat\w+|information|next"
)
_TO_COME_AFTER = re.compile(
    r"(?:(?:, | and | or | plus |/)[\w-]+){0,3}?[ :,(-]*(?:(?:is|was|are|were|has|have|been|being"
    r"|also|now|not|therapy|treatment|testing|test)\b[ ]*)*"
    r"(?:explained|planned|scheduled|recommended|advised|offered|discussed|considered|proposed|declined|refused"
    r"|deferred|postponed|cancell?ed|ordered|"
    r"requested|booked|due\b(?! to (?!start|begin))|to (?:start|begin|follow|be)|will\b|next\b"
    r"|tomorrow|contraindicated|an option|indicated|prescribed but)",
    re.I,
)
_ONLY_A_TOPIC = re.compile(
    r"[ -](?:results?|code|teach\w*|class\b|cessation|leaflet|analys[ie]s|assay|panel|trial|study|referral"
    r"|appointment|"
    r"consent|eligibility|history is|evaluation|assessment|awareness|support group|research|fears?|"
    r"clinic|cent(?:er|re)|risk|screen\w*|prophyla\w+|prevention|precautions?|test\w*"
    r"|serolog\w+|education|team|unit|service|"
    r"work-?up|counsel\w+|specialist|nurse|oncolog\w+|consult\w*|exposure|contact|protocol"
    r"|questionnaire|like|score|scale|volume|board|markers?|status)\b",
    re.I,
)
_RELATIVE = (
    r"mother|father|mum|mom|dad|parents?|sisters?|brothers?|siblings?|sons?|daughters?|aunt|uncle"
    r"|cousin|niece|nephew|grand(?:mother|father|"
    r"parent|son|daughter|child)s?|wife|husband|partner|spouse|friend|relatives?|twin|roommate|donor"
    r"|family(?! (?:doctor|physician|medicine))|familial|fhx?"
)
_SOMEONE = re.compile(
    rf"\b(?:(?P<other>{_RELATIVE})|(?P<self>personal\w*|herself|himself|patient(?!'s)|s?he(?= (?:has"
    r"|had|is|was|takes|denies|does))))\b",
    re.I,
)
_ONLY_TELLS = re.compile(
    r"(?:'s \w+)?,? (?:\w+ )?(?:reports?|says|states?|recalls?|notes?|noticed|brought|brings|confirms?|present\b)",
    re.I,
)
_COMPANION = re.compile(r"\b(?:by|with|per|to) (?:her|his|their|the) (?:[\w-]+ )?$", re.I)
_IN_A_RELATIVE = re.compile(
    rf"(?: \w+)? (?:in|\() ?(?:(?:her|his|the|a|both|one|two) )?(?:[\w-]+ )?(?:{_RELATIVE})\b"
    rf"|(?: runs)? in the family",
    re.I,
)


@dataclass(slots=True)
class Context:
    status: str = "present"  # present, absent or uncertain; "" if it is no statement about the patient
    relative: bool = False
    ever: bool = False  # the denial covers the past too
    only_now: bool = False
    limited: bool = False  # the denial has a limit that was not understood
    within_days: int | None = None
    stated: bool = False  # the words after it give the result outright


def clause_around(text: str, start: int, end: int) -> tuple[int, int]:
    before = [match.end() for match in _CLAUSE_END.finditer(text, 0, start)]
    after = _CLAUSE_END.search(text, end)
    return before[-1] if before else 0, after.start() if after else len(text)


def is_about_relative(text: str, start: int, end: int) -> bool:
    if _IN_A_RELATIVE.match(text, end):
        return True
    for person in reversed(list(_SOMEONE.finditer(text, text.rfind(";", 0, start) + 1, start))):
        if person["self"]:
            return False
        companion = _COMPANION.search(text, 0, person.start()) and not re.match(
            r",? who\b", text[person.end() :]
        )
        if not (companion or _ONLY_TELLS.match(text, person.end())):
            return True
    return False


def read_context(
    text: str, start: int, end: int, others: list[tuple[int, int]], *, topic: bool = True
) -> Context:
    """`others` are the places of the other names in the sentence, which may share a cue with this one."""
    first, last = clause_around(text, start, end)
    context = Context(relative=is_about_relative(text, start, end))
    # "HIV, HBV and HCV negative" denies all three, but "diabetes, HIV negative" only the last.
    listed = _LIST_ITEM.match(text, end, last)
    if listed and not (
        _SEROLOGY.search(text, start, end)
        or re.match(r" (?:\w+ )?(?:are|were|all|both)\b", text[listed.end() :])
    ):
        listed = None
    if listed and not re.search(r"/|\b(?:and|or|all|are|were)\b|,.*,", text[end:last]):
        listed = None
    result = _DENIED_AFTER.match(text, end, last) or (
        listed and _DENIED_AFTER.match(text, listed.end(), last)
    )
    denial = find_denial(text, (first, last), (start, end), others)
    doubt = _governing(_DOUBT, text, first, start)
    coming = _governing(_TO_COME, text, first, start)
    if _OTHER_SENSE.search(text, max(0, start - 20), end) or _SUPPOSED.search(text, first, start):
        context.status = ""
    elif _DOUBT_AFTER.match(text, end, last) or text[start - 1 : start] == "?":
        context.status = "uncertain"
    elif result and not (denial and result["present"] and "," not in text[denial.end : start]):
        context.status, context.stated = str(result.lastgroup), True
        context.ever = bool(re.search("na[iï]ve|never", result[0], re.I))
        if coming and coming[0].lower() in ("if", "unless"):
            context.status = ""
    elif (
        doubt
        and (not denial or doubt.end() >= denial.end - 12)
        and not (denial and text[denial.start : denial.end].lower() == "no")
    ):
        context.status = "uncertain"
    elif (
        _TO_COME_AFTER.match(text, end, last)
        or (topic and _ONLY_A_TOPIC.match(text, end))
        or (
            (unused := _NOT_BEGUN.search(text, end))
            and not any(end <= at < unused.end() + 3 for at, _ in others)
            and not denial
        )
        or (coming and (not denial or coming.start() > denial.start or coming[0].lower() in ("if", "unless")))
    ):
        context.status = ""
    elif (
        not denial
        and _SOME_DENIAL_AFTER.match(text, end, last)
        and not any(end <= at < end + 25 for at, _ in others)
    ):
        context.status = "uncertain"  # a result follows, in words that were not understood
    elif denial:
        context.status, context.ever, context.only_now = denial.status, denial.ever, denial.only_now
        context.limited, context.within_days = denial.limited, denial.within_days
    return context


def _governing(cues: Pattern, text: str, first: int, start: int) -> re.Match[str] | None:
    found = list(cues.finditer(text, first, start))
    return found[-1] if found and may_reach(text[found[-1].end() : start]) else None
