"""Rules and verdicts as pages and exports show them."""

from collections.abc import Iterator, Sequence
from typing import Any

from clinicassist.records.importers import Entry
from screening.domain.assessing.verdict import Verdict
from screening.domain.describe import describe
from screening.domain.parsing import Criterion
from screening.domain.parsing.criterion import usually_passes_when
from screening.domain.parsing.words import unescape
from screening.domain.screen import FAILS, OPEN, PASSES, citation, effect_of, verdict_json
from screening.domain.suggestions import Suggestion
from screening.models import LineDecision, Worksheet
from screening.quotes import lines_today

CSV_HEADER = (
    "line",
    "kind",
    "criterion",
    "rule",
    "machine_status",
    "reviewer_status",
    "reviewer",
    "reason",
    "evidence",
    "out_of_date",
    "effect",
    "patient",
    "record_number",
    "trial",
    "version",
    "outcome",
    "signed_by",
    "signed_at",
)
_FUNNEL_BARS = 8


def stored_line(
    criterion: Criterion,
    verdict: Verdict,
    passages: Sequence[Entry],
    suggestion: Suggestion | None,
    searched: int,
) -> dict[str, Any]:
    sides = dict(verdict.sides)
    quotes: dict[tuple[str, ...], dict[str, Any]] = {}
    for fact in verdict.evidence:
        side = sides.get(fact.id, "")
        shown = {"id": fact.id, "ids": [], "side": side, "reported": fact.origin == "patient_reported"}
        if fact.value is not None and fact.details.get("upper") is None:
            shown["value"] = f"{fact.label} {fact.comparator}{round(fact.value, 2):g} {fact.unit}".strip()
        # One sentence can hold several entries, such as a stage and its M category.
        quotes.setdefault((fact.excerpt, fact.source, side), citation(fact) | shown)["ids"].append(fact.id)
    grounds = {fact.excerpt: fact for fact in suggestion.evidence} if suggestion else {}
    passages = [*grounds.values(), *(one for one in passages if one.excerpt not in grounds)]
    return verdict_json(verdict) | {
        "text": criterion.text,
        "shown": unescape(criterion.text),
        "kind": criterion.kind,
        "parsed": criterion.parsed,
        "checklist": criterion.is_checklist,
        "meaning": describe(criterion.rule),
        "passes_when": criterion.passes_when,
        "effect": effect_of(verdict.status, criterion.passes_when),
        "evidence": list(quotes.values()),
        "passages": [citation(passage) | {"id": passage.id} for passage in passages],
        "for_a_person": criterion.is_for_a_person,
        "suggestion": suggestion and suggestion.status,
        "may_rule_out": bool(suggestion and not suggestion.status),
        "suggestion_quotes": len(grounds),  # the first so many passages are its grounds
        "suggestion_is_plain": bool(suggestion and suggestion.is_plain),
        "suggestion_is_by_model": bool(suggestion and suggestion.is_by_model),
        "documents_searched": searched,
    }


def is_for_a_person(line: dict[str, Any]) -> bool:
    return bool(line.get("for_a_person", line["checklist"]))


def passing_status(line: dict[str, Any]) -> str:
    return line["passes_when"] or usually_passes_when(line["kind"])


def status_for(effect: str, line: dict[str, Any]) -> str:
    """A reviewer says what a line does to the patient; what is stored is whether its sentence is true."""
    passing = passing_status(line)
    return {PASSES: passing, FAILS: "met" if passing == "not_met" else "not_met", OPEN: "unknown"}.get(
        effect, effect
    )


def line_groups(lines: list[dict[str, Any]]) -> list[tuple[str, list[dict[str, Any]]]]:
    """What needs attention comes first."""
    groups: dict[str, list[dict[str, Any]]] = {FAILS: [], OPEN: [], "person": [], PASSES: []}
    for line in sorted(lines, key=lambda line: not line.get("may_rule_out")):
        groups["person" if line["final"] == OPEN and is_for_a_person(line) else line["final"]].append(line)
    return [(name, group) for name, group in groups.items() if group]


def signature_json(worksheet: Worksheet) -> dict[str, Any]:
    """As it stands now, since a decision can be amended after its export was approved."""
    signed = worksheet.decision
    said = signed and {
        "outcome": signed.outcome,
        "by": str(signed.signed_by),
        "at": signed.signed_at.isoformat(),
    }
    return {"signed": said, "deceased": worksheet.patient.deceased}


def worksheet_json(worksheet: Worksheet, decisions: dict[int, LineDecision]) -> dict[str, Any]:
    patient = worksheet.patient
    reviews = {
        n: {"status": d.status, "reason": d.reason, "by": str(d.decided_by)} for n, d in decisions.items()
    }
    return {
        "id": str(worksheet.pk),
        "state": worksheet.state,
        "patient": {"id": str(patient.pk), "name": str(patient), "record_number": patient.record_number},
        "trial": {
            "id": worksheet.protocol.key,
            "title": worksheet.protocol.title,
            "version": worksheet.release.number,
        },
        "outcome": worksheet.outcome,
        "arm": worksheet.arm,
        **signature_json(worksheet),
        "criteria": [
            line | {"review": reviews.get(number)}
            for number, line in enumerate(lines_today(worksheet.lines, worksheet.patient_id))
        ],
    }


def worksheet_rows(content: dict[str, Any]) -> Iterator[list[Any]]:
    for number, line in enumerate(content["criteria"], 1):
        review = line["review"] or {}
        evidence = " | ".join(
            f"{each['quote']} ({each['source']}, {each['date'] or 'undated'})" for each in line["evidence"]
        )
        yield [
            number,
            line["kind"],
            line["shown"],
            line["meaning"],
            line["status"],
            *(review.get(name, "") for name in ("status", "by", "reason")),
            evidence,
            "yes" if line.get("out_of_date") else "",
            effect_of(review["status"], passing_status(line)) if review else line["effect"],
            *(content["patient"][name] for name in ("name", "record_number")),
            *(content["trial"][name] for name in ("id", "version")),
            *((content["signed"] or {}).get(name, "") for name in ("outcome", "by", "at")),
        ]


def funnel(criteria: Sequence[Criterion], patterns: dict[str, int]) -> list[dict[str, Any]]:
    """Lines in the order of how many more patients each rules out. `patterns` counts patients by failed lines."""
    left = [({int(number) for number in failed.split()}, count) for failed, count in patterns.items()]
    steps = []
    while any(failed for failed, _count in left):
        numbers = set().union(*(failed for failed, _count in left))
        worst = max(
            sorted(numbers), key=lambda number: sum(count for failed, count in left if number in failed)
        )
        removed = sum(count for failed, count in left if worst in failed)
        left = [(failed, count) for failed, count in left if worst not in failed]
        steps.append(
            {
                "line": worst + 1,
                "text": unescape(criteria[worst].text),
                "removed": removed,
                "left": sum(c for _f, c in left),
            }
        )
    return steps


def funnel_figure(total: int, steps: list[dict[str, Any]], everyone: str, after_line: str) -> dict[str, Any]:
    names = [everyone, *(after_line % step["line"] for step in steps[:_FUNNEL_BARS])]
    counts = [total, *(step["left"] for step in steps[:_FUNNEL_BARS])]
    bars = {
        "type": "bar",
        "orientation": "h",
        "y": names,
        "x": counts,
        "base": [-count / 2 for count in counts],
    }
    bars |= {"text": counts, "textposition": "auto", "insidetextanchor": "middle", "hoverinfo": "y+text"}
    layout = {"height": 50 + 42 * len(names), "yaxis": {"autorange": "reversed"}, "xaxis": {"visible": False}}
    return {"data": [bars], "layout": layout}
