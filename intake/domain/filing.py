"""Which problem each clause belongs to, and which problem each duration and severity describes."""

import re
from collections.abc import Iterator, Sequence

from clinicassist.language.concepts import lexicon
from clinicassist.language.stance import says_only_numbers
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Finding, Quantity, Reading, Status
from clinicassist.triage.gathering import key_of, measure_fact, nearest_in_sentence
from clinicassist.triage.library import Library
from clinicassist.triage.picture import OF_ONE_PROBLEM, Standing
from intake.domain.choosing import content_words
from intake.domain.pieces import has_cue
from intake.domain.problems import (
    REQUEST,
    Clause,
    Problem,
    in_words,
    measure_key,
    next_problem,
    overlap,
    problems_of,
    shortened,
    sites_in,
)
from intake.domain.state import Interview, interview_data

_MOST_UNCONFIRMED = 24
_LONGEST_LEAD, _LONGEST_TAIL = 14, 24  # words
_SENTENCE_END = re.compile(r"[.!?;](?!\d)|\n")
_PAUSE = re.compile(r",| (and|but|so|as|because) ")
_LONGEST_PASSAGE = 600  # characters
_UNLIKE_DURATIONS = 5  # times as long


def file_clauses(
    interview: Interview,
    library: Library,
    reading: Reading,
    clauses: Sequence[Clause],
    message_id: str,
    asked: str,
) -> None:
    """Give the facts of each clause, which have been absorbed, to a problem. `asked` is the one in hand."""
    previous, since, placed = asked, 0, []
    filed: list[str] = []
    if clauses:
        _make_room(interview)
    for clause, passage in _causes_after_problems(clauses, reading.text):
        keys = [key_of(finding) for finding in clause.findings]
        if clause.has_unread or not keys:
            key = f"words:{'_'.join(re.findall(r'[a-z0-9]+', clause.words.lower()))[:80]}"
            if key not in interview.facts or not interview.facts[key].is_true_now:
                kind = REQUEST if clause.is_request else "symptom"
                interview.put(
                    in_words(clause.words, message_id, key, kind=kind, start=clause.start, end=clause.end)
                )
            keys.append(key)
        facts = [interview.facts[key] for key in keys if key in interview.facts]
        problem = next((fact.problem for fact in facts if fact.problem), "")
        problem = problem or (previous if clause.is_circumstance else "")
        if not (problem or clause.is_request):
            problem = _joined(
                interview, library, reading, clause, previous, reading.text[since : clause.start]
            )
        problem = problem or next_problem(interview)
        fresh = [fact.key for fact in facts if not fact.problem or fact.standing is not Standing.CONFIRMED]
        fresh = [key for key in fresh if key not in filed]
        latest = next((key for key in reversed(filed) if interview.facts[key].problem == problem), None)
        if latest and not fresh and passage not in (so_far := interview.facts[latest].passage):
            # Told again in other words, which go on from those before.
            same = [key for key in filed if interview.facts[key].passage == so_far]
            interview.mark(same, passage=shortened(f"{so_far} {passage}", _LONGEST_PASSAGE))
        filed += fresh
        # In the order in which they were told.
        told = {key: interview.facts[key] for key in fresh}
        interview.change_picture(
            facts={key: one for key, one in interview.facts.items() if key not in told} | told
        )
        interview.mark(
            fresh, problem=problem, words=clause.words, passage=passage, standing=Standing.HEARD, topic=""
        )
        if not clause.is_request:
            previous, since = problem, max(since, clause.end)
            placed.append((clause, problem))
    _time(interview, reading, clauses, placed, message_id)


def _causes_after_problems(clauses: Sequence[Clause], text: str) -> list[tuple[Clause, str]]:
    """Each clause with its passage. In "went to the gym, and my legs ache" the gym waits for a problem to join."""
    told = list(zip(clauses, _passages(text, clauses), strict=True))
    first = next((at for at, one in enumerate(clauses) if not (one.is_request or one.is_circumstance)), 0)
    return sorted(told[: first + 1], key=lambda one: one[0].is_circumstance) + told[first + 1 :]


def _make_room(interview: Interview) -> None:
    """So that a chat's state stays small. The summary quotes any message that no problem holds."""
    grounds = {key for reason in (*interview.worries, *interview.held) for key in reason.fact_keys}
    spare = [
        key
        for key, fact in interview.facts.items()
        if key.startswith("words:") and fact.standing is Standing.HEARD and key not in grounds
    ][_MOST_UNCONFIRMED:]
    interview.forget(*spare, *(f"listed:{key}" for key in spare))


def _passages(text: str, clauses: Sequence[Clause]) -> Iterator[str]:
    """Each sentence shared out among its clauses, so that the note reads whole wherever a reader drew the line."""
    if re.search(r"(?<!\S)1[.)] ", text):  # the numbers of a list belong to no problem
        text = re.sub(r"(?<!\S)\d[.)](?= )", " ;", text)
    ends = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]
    starts = sorted({clause.opens for clause in clauses})
    for clause in clauses:
        first = max(end for end in ends if end <= clause.opens)
        last = min((end for end in ends if end >= clause.end), default=len(text))
        is_first = not any(first <= start < clause.opens for start in starts)
        start = (
            first if is_first and len(text[first : clause.opens].split()) <= _LONGEST_LEAD else clause.opens
        )
        end = min([last, *(start for start in starts if start >= clause.end)])
        if len(text[clause.end : end].split()) <= _LONGEST_TAIL:
            yield " ".join(text[start:end].split())
        else:
            pause = _PAUSE.search(text, clause.end, end)
            yield " ".join(text[start : pause.start() if pause else clause.end].split()) + "."


def _joined(
    interview: Interview, library: Library, reading: Reading, clause: Clause, previous: str, between: str
) -> str:
    """The problem that the clause adds to, if it does not begin one."""
    data = interview_data("wording.yaml")
    if has_cue(between, data["separate_problem"]) or re.search(r"(^|\s)[2-9][.)] ", between):
        return ""
    concepts = [finding.concept for finding in clause.findings]
    days = next(
        (one.value for one in reading.quantities if one.name == "duration" and overlap(one, clause)), None
    )
    problems = [
        one for one in reversed(problems_of(interview.picture)) if one.standing and not one.is_request
    ]
    problems = [one for one in problems if not _lasted_otherwise(interview, reading, one, days)]
    sites, own = sites_in(clause.words), _systems(library, concepts, clause.words)
    is_announced = has_cue(between, data["new_problem"])
    for problem in problems:
        # A rash is worth asking about with a sore knee, but one on the elbows is not part of it.
        known = _sites_of(problem)
        is_elsewhere = bool(sites and known) and sites.isdisjoint(known)
        if not (is_announced and _is_apart(library, own, problem)) and any(
            _share_a_pathway(library, concept, fact.concept, closely=is_elsewhere)
            for concept in concepts
            for fact in problem.standing
        ):
            return problem.id
    last = next((problem for problem in problems if problem.id == previous), None)
    if last is None:
        return ""
    opening = tokenise(reading.text[clause.opens : clause.end])[0].word
    if (concepts and all(map(_accompanies, concepts))) or opening in data["pointing_back"]:
        return last.id
    if is_announced:
        return ""
    if (
        opening in data["new_subjects"]
        and _SENTENCE_END.search(between)
        and _is_another(library, clause, last)
    ):
        return ""
    # People mostly go on with what they were telling, as "…and arches her back" does with no subject of its own.
    runs_on = not (concepts or opening in data["subjects"] or _SENTENCE_END.search(between))
    return last.id if runs_on or sites & _sites_of(last) or not _is_apart(library, own, last) else ""


def _is_another(library: Library, clause: Clause, last: Problem) -> bool:
    """ "My thumb joints ache" has a place and a pathway of its own, which nothing links to the last."""
    sites = sites_in(clause.words)
    is_named = any(library.opened_by(one.concept) for one in clause.findings)
    return is_named and bool(sites) and not _sites_of(last)


def _sites_of(problem: Problem) -> set[str]:
    return {site for fact in problem.standing for site in sites_in(fact.words)}


def _is_apart(library: Library, systems: set[str], problem: Problem) -> bool:
    """A diagnosis that they only guess at does not say where the problem is."""
    sure = (fact for fact in problem.standing if fact.status is Status.PRESENT)
    told = {name for fact in sure for name in _systems(library, [fact.concept], fact.words)}
    return bool(systems and told) and systems.isdisjoint(told)


def _systems(library: Library, concepts: Sequence[str], words: str) -> set[str]:
    """Where in the body a trouble belongs: by its pathway, or else its words. A named illness may stand alone."""
    data, sites = interview_data("wording.yaml"), sites_in(words)
    named = [one for one in concepts if one and not (lexicon()[one].generic or _accompanies(one))]
    pathways = {one.id for concept in named for one in library.opened_by(concept)} - {*data["whole_person"]}
    systems = data["systems"].items()
    return (
        {name for name, system in systems if pathways.intersection(system["pathways"])}
        or {name for name, system in systems if has_cue(words, system.get("words", ()))}
        or {name for name, system in systems if sites.intersection(system.get("sites", ()))}
        or pathways
        or {one for one in named if lexicon()[one].kind == "condition" and not library.opened_by(one)}
    )


def _lasted_otherwise(interview: Interview, reading: Reading, problem: Problem, days: float | None) -> bool:
    """A cold of three days is not part of a headache of six months."""
    known = interview.facts.get(measure_key("duration", problem.id))
    told = (
        one.value
        for one in reading.quantities
        if one.name == "duration" and any(one.quote in fact.words for fact in problem.facts)
    )
    other = known.number if known else next(told, None)
    if not (days and other):
        return False
    return max(days, other) > max(_UNLIKE_DURATIONS * min(days, other), 28)


def _accompanies(concept: str) -> bool:
    return any(lexicon().is_a(concept, one) for one in interview_data("wording.yaml")["accompanying"])


def _share_a_pathway(library: Library, one: str, other: str, *, closely: bool) -> bool:
    def lists(opening: str, concept: str) -> bool:
        kinds = {name for name in (concept, *lexicon().ancestors(concept)) if not lexicon()[name].generic}
        return any(
            kinds.intersection((*pathway.minor, *pathway.expected, *(() if closely else pathway.related)))
            for pathway in library.opened_by(opening)
        )

    return bool(one and other) and (lists(one, other) or lists(other, one))


def _time(
    interview: Interview,
    reading: Reading,
    clauses: Sequence[Clause],
    placed: list[tuple[Clause, str]],
    message_id: str,
) -> None:
    """Give each duration and score to the problem beside it, or else to the one that was being told."""
    problem_of = {id(clause): problem for clause, problem in placed}
    elsewhere = [
        one
        for one in reading.findings
        if one.status is not Status.ABSENT and not any(overlap(one, clause) for clause, _problem in placed)
    ]
    places: list[Clause | Finding] = [*(clause for clause, _problem in placed), *elsewhere]
    for quantity in (one for one in reading.quantities if one.name in OF_ONE_PROBLEM):
        about = nearest_in_sentence(quantity, places, reading.text)
        told = [problem for clause, problem in placed if clause.start < quantity.start]
        problem = problem_of.get(id(about), "") if about else told[-1] if told else ""
        key = measure_key(quantity.name, problem)
        earlier = interview.facts.get(key)
        if (
            not problem
            or (earlier and not about)
            or _times_something_else(quantity, clauses, reading.text, is_beside=bool(about))
        ):
            continue
        fact = measure_fact(quantity, message_id, key).model_copy(update={"problem": problem})
        if earlier and earlier.number != fact.number:
            # "A cough for weeks, and a fever since yesterday": rules weigh both.
            fact = fact.model_copy(
                update={
                    "key": f"{key}:{quantity.value:g}",
                    "words": (about and shortened(reading.text[about.start : about.end])) or "",
                }
            )
        interview.put(fact)


def _times_something_else(
    quantity: Quantity, clauses: Sequence[Clause], text: str, *, is_beside: bool
) -> bool:
    """ "A note for two weeks" and "we were delayed four hours" say nothing of how long an illness has lasted."""
    if quantity.name != "duration":
        return False
    if around := [clause for clause in clauses if overlap(clause, quantity)]:
        return all(clause.is_request for clause in around)
    before = re.split(r"[.!?;,\n]| and | but ", text[: quantity.start])[-1]
    if is_beside and has_cue(
        f"{' '.join(before.split()[-2:])} {quantity.quote}", ("for", "since", "ago", "last", "past")
    ):
        return False
    timing = content_words(" ".join(interview_data("wording.yaml")["timing"]))
    return not says_only_numbers(
        " ".join(token.word for token in tokenise(before) if token.key not in timing)
    )
