"""One run of a case. Rules decide every fact, so a seed and the actions replay it exactly."""

import copy
import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from simulator.domain.case import DETAILS, Response, Stage, Transition
from simulator.domain.casting import draw_cast
from simulator.domain.evidence import Evidence
from simulator.domain.library import Item
from simulator.domain.scenario import Scenario

MOST_ACTIONS = 400
MOST_RANKED = 6
IDLE_WAIT_MINUTES = 15
OPENS_UP = ("empathy", "confidentiality")
CORRECTED = "corrected"
UNCHECKED = "unchecked"
OBJECTED = "objected"
PLANS = ("explanation", "advice", "next_steps")
ITEM_KINDS = {"ask": "question", "examine": "examination", "order": "test", "treat": "treatment"}
_VAGUENESS_BY_LEVEL = {1: 0.5, 2: 1.0, 3: 1.6}


class ActionError(ValueError):
    """An action that cannot be taken now. The run is unchanged."""


@dataclass(frozen=True)
class Action:
    """`kind` is ask, examine, order or treat (an item), interpret (a test, and the findings seen in it), wait,
    hint, rank (diagnoses, likeliest first) or finish (a diagnosis, the plan's items, and the findings cited).

    A question's one value, if it has one, is the detail that it follows up, or for a summary CORRECTED (the
    patient put it right) or UNCHECKED (they could vouch for none of it), or OBJECTED for a plan that they refused.
    The first step of a typed message keeps, in `said`, the whole reply as it was spoken."""

    kind: str
    target: str = ""
    values: tuple[str, ...] = ()
    text: str = ""
    cited: tuple[str, ...] = ()
    said: str = ""

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Action":
        values, cited = tuple(data.get("values", ())), tuple(data.get("cited", ()))
        target, text, said = (data.get(name, "") for name in ("target", "text", "said"))
        return cls(data["kind"], target, values, text, cited, said)


@dataclass
class Order:
    item: Item
    response: Response
    ready_at: int
    step: int
    pulse: int  # when it was taken
    arrived: bool = False
    read_as: tuple[str, ...] | None = None


@dataclass
class Step:
    number: int
    action: Action
    stage: Stage  # in which it was taken
    label: str = ""
    words: str = ""
    minute: int = 0
    learned: list[Evidence] = field(default_factory=list)
    arrived: list[Order] = field(default_factory=list)
    entered: list[str] = field(default_factory=list)
    misread: tuple[str, ...] = ()
    ranking: tuple[str, ...] = ()
    evasive: bool = False


class Run:
    def __init__(
        self, scenario: Scenario, *, seed: int = 0, level: int = 2, actions: Iterable[Action] = ()
    ) -> None:
        self.scenario, self.seed, self.level = scenario, seed, level
        self.cast = draw_cast(scenario.case, seed)
        self.stage = scenario.case.stages[0]
        self.minute = self.cost = self._entered_at = 0
        self.steps: list[Step] = []
        self.evidence: dict[str, Evidence] = {}
        self.done: dict[str, Step] = {}  # when each item was first asked, examined, ordered or given
        self.orders: list[Order] = []
        self.ranking: tuple[str, ...] = ()
        self.finished = False
        self._given: dict[str, int] = {}
        self._fired: set[Transition] = set()
        for action in actions:
            self.do(action)

    def fork(self) -> "Run":
        """A run that goes on from here, and leaves this one as it is."""
        fork = copy.copy(self)
        for name in ("steps", "evidence", "done", "_given", "_fired"):
            setattr(fork, name, getattr(self, name).copy())
        fork.orders = [copy.copy(order) if order.read_as is None else order for order in self.orders]
        return fork

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self.steps]

    @property
    def unread(self) -> list[Order]:
        return [order for order in self.orders if order.arrived and order.read_as is None]

    @property
    def awaited(self) -> list[Order]:
        return [order for order in self.orders if not order.arrived]

    def vitals(self) -> dict[str, float] | None:
        """What the monitor shows, once it is attached."""
        return self.true_vitals() if "vitals" in self.done else None

    def true_vitals(self) -> dict[str, float]:
        vitals: dict[str, float] = self.stage.vitals.model_dump()
        for item_id, given_at in self._given.items():
            for name, change in self.scenario.items[item_id].effects.items():
                # A stage's own figures already include what was given before it began.
                vitals[name] += change if given_at >= self._entered_at and vitals["pulse"] else 0
        wobble = (self.seed + 7 * self.minute) % 5 - 2 if vitals["pulse"] else 0
        vitals["pulse"] += wobble
        vitals["systolic"] -= wobble
        return vitals | {"spo2": min(vitals["spo2"], 100), "temperature": round(vitals["temperature"], 1)}

    def respond(self, item_id: str) -> tuple[Item, Response]:
        """The scenario's response at this stage, in the words of this run's patient."""
        giver, response = self.scenario.respond(item_id, self.stage)
        texts = ("say", "withheld", "report", *DETAILS)
        filled = {name: self.cast.fill(text) for name in texts if "{" in (text := getattr(response, name))}
        return giver, response.model_copy(update=filled) if filled else response

    def do(self, action: Action) -> Step:
        if self.finished:
            raise ActionError("This case is finished.")
        if len(self.steps) >= MOST_ACTIONS and action.kind != "finish":
            raise ActionError(f"A run can have at most {MOST_ACTIONS} steps. Give your diagnosis and plan.")
        step = Step(len(self.steps) + 1, action, self.stage)
        if action.kind in ITEM_KINDS:
            minutes = self._use_item(step, self._item(action.target, ITEM_KINDS[action.kind]))
        else:
            others = {"interpret": self._interpret, "wait": self._wait, "hint": self._hint}
            others |= {"rank": self._rank, "finish": self._finish}
            if action.kind not in others:
                raise ActionError("That is not something that can be done in a case.")
            minutes = others[action.kind](step)
        self._advance(step, self.minute + minutes)
        if not self.finished and (vitals := self.vitals()):
            for finding, present in self.scenario.vital_findings(vitals).items():
                self._learn(step, finding, present, describe_vitals(vitals))
            if action.target == "vitals":
                step.words = describe_vitals(vitals)
        step.minute, step.ranking = self.minute, self.ranking
        self.steps.append(step)
        return step

    def _item(self, item_id: str, *kinds: str) -> Item:
        item = self.scenario.items.get(item_id)
        if item is None or item.kind not in kinds:
            raise ActionError(
                f"That is not a {' or '.join(kinds)} in this case.".replace("a exam", "an exam")
            )
        return item

    def _use_item(self, step: Step, item: Item) -> int:
        step.label = item.label
        if item.kind == "treatment":
            if item.id in self._given:
                raise ActionError("That has been done already.")
            self._given[item.id], step.words = self.minute, "Done."
        elif item.kind == "test":
            if any(order.item.id == item.id and order.read_as is None for order in self.orders):
                raise ActionError("That test is on its way, or waiting for you to read it.")
            ready_at, pulse = self.minute + max(item.wait, item.minutes), round(self.true_vitals()["pulse"])
            self.orders.append(Order(item, self.respond(item.id)[1], ready_at, step.number, pulse))
            step.words = f"Ordered. Expect it in {describe_minutes(item.wait)}."
        else:
            giver, response = self.respond(item.id)
            evasion = self._evasion(item, response)
            detail = next((getattr(response, name) for name in step.action.values if name in DETAILS), "")
            step.words, step.evasive = evasion or detail or response.say, bool(evasion)
            if not evasion and item.id != "vitals":
                self._reveal(step, giver, response)
        self.cost += item.cost
        self.done.setdefault(item.id, step)
        return item.minutes

    def _evasion(self, item: Item, response: Response) -> str:
        if response.withheld and not any(key in self.done for key in OPENS_UP):
            return response.withheld
        if item.vague and item.id not in self.done:
            vagueness = self.scenario.case.persona.vagueness * _VAGUENESS_BY_LEVEL[self.level]
            if random.Random(f"{self.seed}:{item.id}").random() < vagueness:
                return item.vague
        return ""

    def _reveal(self, step: Step, item: Item, response: Response) -> None:
        for finding in dict.fromkeys([*response.findings, *self.scenario.settles.get(item.id, ())]):
            if finding in self.scenario.findings:
                self._learn(step, finding, finding in response.findings, response.say)

    def _learn(self, step: Step, finding: str, present: bool, quote: str) -> None:
        """A sign that was once seen stays evidence, even if treatment has since taken it away."""
        known = self.evidence.get(finding)
        if known is None or (present and not known.present):
            self.evidence[finding] = Evidence(finding, present, step.number, quote)
            step.learned.append(self.evidence[finding])

    def _interpret(self, step: Step) -> int:
        order = next((order for order in self.unread if order.item.id == step.action.target), None)
        if order is None:
            raise ActionError("That result is not waiting to be read.")
        possible = self.scenario.settles[order.item.id]
        if not set(step.action.values) <= set(possible):
            raise ActionError("That is not something that this test can show.")
        order.read_as = step.action.values
        step.label, step.words = f"Read: {order.item.label}", self.report(order)
        step.misread = tuple(
            key for key in possible if (key in order.read_as) != (key in order.response.findings)
        )
        self._reveal(step, order.item, order.response)
        return 1

    def report(self, order: Order) -> str:
        findings = self.scenario.findings
        shown = [findings[key].label for key in order.response.findings if key in findings]
        return order.response.report or ("; ".join(shown) or "None of the listed abnormalities") + "."

    def _wait(self, step: Step) -> int:
        minutes = min((order.ready_at - self.minute for order in self.awaited), default=IDLE_WAIT_MINUTES)
        step.label, step.words = "Wait", f"You wait {describe_minutes(minutes)}."
        return minutes

    def _hint(self, step: Step) -> int:
        step.label = "Ask for a hint"
        return 0

    def _check_diagnoses(self, ids: Iterable[str]) -> None:
        if not set(ids) <= set(self.scenario.diagnoses):
            raise ActionError("Choose a diagnosis from the list.")

    def _rank(self, step: Step) -> int:
        self._check_diagnoses(step.action.values)
        if len(step.action.values) > MOST_RANKED:
            raise ActionError(f"Keep your differential to {MOST_RANKED}. Remove one first.")
        self.ranking = tuple(dict.fromkeys(step.action.values))
        step.label = "Differential: " + (", ".join(map(self.scenario.label, self.ranking)) or "none")
        return 0

    def _finish(self, step: Step) -> int:
        self._check_diagnoses([step.action.target])
        plan = [self._item(item_id, "treatment", "disposition") for item_id in step.action.values]
        if sum(item.kind == "disposition" for item in plan) > 1:
            raise ActionError("Choose one place for the patient to go next.")
        if not set(step.action.cited) <= self.evidence.keys():
            raise ActionError("Cite only findings that you have uncovered.")
        for item in plan:
            self.cost += 0 if item.id in self._given else item.cost
            self._given.setdefault(item.id, self.minute)
            self.done.setdefault(item.id, step)
        step.label = f"Diagnosis: {self.scenario.label(step.action.target)}"
        step.words, self.finished = "; ".join(item.label for item in plan), True
        # What becomes of the patient afterwards: the plan has its chance before time takes its course.
        while due := self._due():
            self._enter(step, min(due, key=lambda move: (not move.treatments, due[move])), self.minute)
        return 0

    def _due(self) -> dict[Transition, int]:
        due = {}
        for move in self.scenario.case.transitions:
            if move.source == self.stage.id and move not in self._fired:
                given = [self._given[key] for key in move.treatments if key in self._given]
                if given or not move.treatments:
                    due[move] = max(self._entered_at, min(given, default=0)) + move.after
        return due

    def _enter(self, step: Step, move: Transition, minute: int) -> None:
        self._fired.add(move)
        self.stage, self._entered_at = self.scenario.stages[move.target], minute
        step.entered.append(move.target)

    def _advance(self, step: Step, until: int) -> None:
        while (due := self._due()) and min(due.values()) <= until:
            move = min(due, key=due.__getitem__)
            self._enter(step, move, due[move])
        self.minute = until
        for order in self.awaited:
            if order.ready_at <= until:
                order.arrived = True
                step.arrived.append(order)
                if not self.scenario.settles.get(order.item.id):  # there is nothing to choose between
                    order.read_as = ()
                    self._reveal(step, order.item, order.response)


def describe_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(filter(None, [f"{hours} h" if hours else "", f"{rest} min" if rest or not hours else ""]))


def describe_vitals(vitals: dict[str, float]) -> str:
    return (
        "Pulse {pulse}, pressure {systolic}/{diastolic}, breathing {breathing}, "
        "saturation {spo2}%, temperature {temperature} °C."
    ).format(**vitals)
