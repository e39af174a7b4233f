"""The chance that a whole rule holds, with the words in it that were not understood."""

from clinicassist.language.tokens import name_tokens
from clinicassist.language.units import analytes
from clinicassist.records.importers import Entry
from screening.domain import rules
from screening.domain.assessing import Assessor
from screening.domain.assessing.verdict import CONFLICT, MET, NOT_MET
from screening.domain.cancers import sites_overlap
from screening.domain.parsing import Criterion
from screening.domain.parsing.amounts import ANY_THERAPY
from screening.domain.parsing.pieces import Row, cut, flat, has, has_family, named, values
from screening.domain.parsing.statements import parse_line, row_of
from screening.domain.parsing.words import is_about, keys_in, protocol_words, small_words
from screening.domain.rules import Has, Rule
from screening.domain.suggestions.hints import Guess, hint, in_situation
from screening.domain.vocabulary import convention, lineage

_LEAST_RESULTS = 4  # of the usual blood tests, to speak for organ function
_UNREAD = (rules.Unread, rules.Checklist, rules.Phrase)


def guess(rule: Rule, assessor: Assessor, *, hope: bool) -> Guess:
    """`hope` is the answer that passes."""
    verdict = assessor.assess(rule)
    if verdict.definite:
        return Guess(float(verdict.status == MET), "settled", verdict.evidence)
    match rule:
        case rules.Not():
            return guess(rule.rule, assessor, hope=not hope).negated()
        case rules.If():
            applies = guess(rule.when, assessor, hope=False).chance > 0.5
            return guess(rule.then if applies else rule.otherwise, assessor, hope=hope)
        case rules.Readings():
            return guess(_likeliest(rule, hope=hope), assessor, hope=hope)
        case rules.AllOf() | rules.AnyOf():
            return _joined(rule, assessor, hope=hope)
        case rules.Unread() | rules.Checklist() | rules.Phrase():
            return (_wanted if hope else _unwanted)(rule.text, assessor)
    return (
        in_situation("open")
        if verdict.status == CONFLICT
        else hint(rule, verdict.evidence, assessor, hope=hope)
    )


def _likeliest(rule: rules.Readings, *, hope: bool) -> Rule:
    """The last reading is the widest, unless it only adds words that were not understood."""
    first, last = rule.rules[0], rule.rules[-1]
    is_doubted = any(isinstance(part, _UNREAD) for part in (last, *rules.children(last)))
    return (
        first if (is_doubted and hope) or isinstance(last, _UNREAD) or last == rules.negate(first) else last
    )


def _joined(rule: rules.AllOf | rules.AnyOf, assessor: Assessor, *, hope: bool) -> Guess:
    pick = min if isinstance(rule, rules.AllOf) else max
    unread = [part.text for part in rule.rules if isinstance(part, _UNREAD)]
    read = [guess(part, assessor, hope=hope) for part in rule.rules if not isinstance(part, _UNREAD)]
    if not read:
        read, unread = [guess(part, assessor, hope=hope) for part in rule.rules], []
    best = pick(read, key=lambda one: one.chance)
    if isinstance(rule, rules.AllOf) != hope:  # the other words can only let the patient through
        others = [_way_out(text, best, hope=hope) for text in unread]
    else:
        others = [(_also_wanted if hope else _unwanted)(text, assessor) for text in unread]
    decider = pick([best, *others], key=lambda one: one.chance)
    agreeing = [one for one in (decider, *read) if (one.chance > 0.5) == (decider.chance > 0.5)]
    evidence = tuple({id(fact): fact for one in agreeing for fact in one.evidence}.values())
    return decider._replace(evidence=evidence, is_whole=not unread and all(one.is_whole for one in agreeing))


def _way_out(text: str, read: Guess, *, hope: bool) -> Guess:
    """Whether words that narrow an exclusion, or make an exception, leave it standing."""
    row = flat(row_of(text)[1])
    own = {
        name
        for fact in read.evidence
        for name in (*lineage(fact.concept)[:2], *fact.details.get("qualifiers", ()))
    }
    said = {name for names in values(row, "qualifier") for name in names}
    said |= {leaf.concept for leaf in named(row) if isinstance(leaf, Has)}
    if has(row, "window", "number", "sign") and not has(row, "permits"):
        situation = "limit_not_understood"
    elif hope or has(row, "permits", "if", "except"):
        situation = "exception_like_the_record" if own & said else "exception_of_another_kind"
    else:
        situation = "narrowed_by_judgement" if has(row, "judged") else "narrowed"
    return in_situation(situation).negated() if hope else in_situation(situation)


def _own_words(text: str) -> set[str]:
    vague = small_words().keys() | keys_in(protocol_words("vague"))
    return {token.key for token in name_tokens(text) if len(token.key) > 3 and token.key not in vague}


def lacks_a_test(row: Row, assessor: Assessor) -> bool:
    measures = {
        *values(row, "measure"),
        *(leaf.name for leaf in named(row) if isinstance(leaf, rules.Measure)),
    } & set(analytes())
    return bool(measures) and not any(map(assessor.chart.exactly, measures))


def _things(row: Row) -> list[Rule]:
    """What some words name before any exception or denial, whatever their grammar."""
    row = cut(row, "except", "permits", "not", "if", "stop", "judged")[0]
    window = next(iter(values(row, "window")), None)
    things = [
        rule
        for rule in values(row, "atom")
        if getattr(rule, "concept", "") not in convention("too_broad_to_mention")
    ]
    return [rules.fill(rule, within_days=window, when="ever" * has(row, "ever")) for rule in things]


def usual_organ_function(criterion: Criterion, assessor: Assessor) -> Guess | None:
    """For a line that asks for "adequate organ function" and sets no limits."""
    row = flat(row_of(criterion.text)[1])
    if not is_about(criterion.text, "organ_function") or has(row, "atom", "number", "measure", "not"):
        return None
    limits = (parse_line(limit, "inclusion").rule for limit in convention("usual_organ_function"))
    known = [verdict for verdict in map(assessor.assess, limits) if verdict.definite]
    if failing := [verdict.evidence[0] for verdict in known if verdict.status == NOT_MET]:
        return in_situation("unusual_result", *failing)
    passes = in_situation(
        "usual_results" if len(known) >= _LEAST_RESULTS else "open", *(one.evidence[0] for one in known)
    )
    return passes._replace(is_whole=False)


def _unwanted(text: str, assessor: Assessor) -> Guess:
    row = flat(row_of(text)[1])
    if lacks_a_test(row, assessor):
        return in_situation("open")
    things = (
        []
        if has(row, "allergy")
        else [rule for rule in _things(row) if isinstance(rules.leaves(rule)[0], Has | rules.Measure)]
    )
    likeliest = max(
        (guess(rule, assessor, hope=False) for rule in things), key=lambda one: one.chance, default=None
    )
    if likeliest and likeliest.chance > 0.5:
        is_measured = likeliest.evidence and likeliest.evidence[0].value is not None
        situation = "unread_limit_is_passed" if is_measured else "unread_names_what_is_recorded"
        return in_situation(situation, *likeliest.evidence)
    is_allergic = has(row, "allergy") and any(one.status == "present" for one in assessor.chart.allergies)
    is_of_a_cancer = has_family(row, "cancer", "biomarker") or any(one.value in ANY_THERAPY for one in row)
    if is_allergic or is_of_a_cancer or has(row, "sign"):
        return in_situation("unread_and_may_be_recorded")
    return in_situation("unread_and_unmentioned")


def _also_wanted(text: str, assessor: Assessor) -> Guess:
    """Further words of a requirement whose main part was understood."""
    found = _wanted(text, assessor)
    row = flat(row_of(text)[1])
    if found.situation not in ("unread_requirement", "unread_names_some_of_it"):
        return found
    return in_situation(
        "unread_second_requirement" if has(row, "sign", "must", "judged") else "unread_detail"
    )


def _wanted(text: str, assessor: Assessor) -> Guess:
    row = flat(row_of(text)[1])
    if lacks_a_test(row, assessor):
        return in_situation("open")
    things = [rule for rule in _things(row) if not isinstance(rule, rules.Sex)]
    verdicts = [assessor.assess(rule) for rule in things]
    failing, holding = (
        [fact for one in verdicts if one.status == status for fact in one.evidence[:1]]
        for status in (NOT_MET, MET)
    )
    if failing and not has(row, "or"):
        return in_situation(
            "unread_names_what_is_lacking" if failing[0].value is None else "unread_limit_fails", *failing
        )
    return in_situation("unread_names_some_of_it" if holding else "unread_requirement", *holding)


def names_only_other_cancers(criterion: Criterion, assessor: Assessor) -> tuple[Entry, ...]:
    """The patient's diagnosis, if a line's first sentence is about cancers and theirs is not among them."""
    row, chart = flat(row_of(criterion.text)[1]), assessor.chart
    row = cut(row, "stop", "except", "not", "examples")[0]
    sites = {leaf.site for leaf in named(row) if isinstance(leaf, rules.Cancer)}
    sites -= set() if any(one.value == rules.Cancer() and one.lead == "of" for one in row) else {"cancer"}
    if not (sites and chart.primary_site) or any(
        sites_overlap(site, fact.concept)
        for site in sites
        for fact in chart.under("cancer")
        if fact.concept != "cancer" and fact.status != "absent"
    ):
        return ()
    return tuple(fact for fact in chart.cancers if fact.concept == chart.primary_site)[:1]


def names_something(text: str) -> bool:
    """A heading such as "Prior therapy" does not."""
    return bool(_own_words(text)) or has(row_of(text)[1], "atom") or is_about(text, "organ_function")
