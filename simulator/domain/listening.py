"""Works out what one clause asks, from the model's chances and the conversation so far."""

from simulator.domain.clauses import list_items
from simulator.domain.engine import Run
from simulator.domain.intents import FOLLOW_UP, Context, intents
from simulator.domain.subject import COURTESIES, Ask, Thread, last_questions, names, resolve, subjects_named
from simulator.domain.taught import Phrasings, nearest_taught
from simulator.domain.wording import cue, keys

SURE = 0.4
CERTAIN = 0.93
SURE_OF_A_LIST_ITEM = 0.75
SURE_OF_A_NAMED_ITEM = 0.35
WORTH_SUGGESTING = 0.06
AS_TAUGHT = 0.75
NEARLY_AS_TAUGHT = 0.5
_LISTABLE = ("symptom", "background", "family", "identity", "story")
_NEVER_LISTED = ("any_pain", "tell_more", "complaint")
_IN_THE_FAMILY = " in the family"


class Listener:
    def __init__(self, run: Run, taught: Phrasings) -> None:
        self.run, self.items = run, run.scenario.items
        self.taught = tuple(pair for pair in taught if pair[0] in self.items) + run.scenario.own_questions
        self.thread = Thread(last_questions(run))
        self.about_family = False
        self.scores: dict[str, dict[str, float]] = {}

    def group(self, ask: Ask | None) -> str:
        """An examination has none."""
        return self.items[ask.item].group if ask else ""

    def is_question(self, ask: Ask | None) -> bool:
        return self.group(ask) not in ("", *COURTESIES)

    def _ranked(self, clause: str) -> list[tuple[Ask | None, float]]:
        """Labels that come to the same answer pool their chances."""
        complaint = next(iter(self.run.scenario.case.complaint), "")
        after = self.items[self.thread.asked[0]] if self.thread.asked else None
        context = Context(after.id, after.section, complaint) if after else Context(complaint=complaint)
        scores = intents(clause, self.items, context)
        self.scores[clause] = dict(list(scores.items())[:3])
        pooled: dict[object, tuple[Ask | None, float]] = {}
        for label, chance in scores.items():
            ask = resolve(self.run, label, clause, self.thread)
            answer = ask and (self.run.scenario.respond(ask.item, self.run.stage)[0].id, ask.detail)
            first, so_far = pooled.get(answer, (ask, 0.0))
            pooled[answer] = first, so_far + chance
        return sorted(pooled.values(), key=lambda pair: -pair[1])

    def best(self, clause: str, sure: float) -> Ask | None:
        ask, chance = next(iter(self._ranked(clause)), (None, 0.0))
        ask = ask if chance >= sure else None
        near = nearest_taught(clause, self.taught)
        if near and near.likeness >= (AS_TAUGHT if ask else NEARLY_AS_TAUGHT):
            return Ask(near.label, clause)
        return ask

    def is_sure_of(self, clause: str) -> bool:
        """A courtesy earns marks, so a mere "right, good" must not be taken for one."""
        chances = self.scores.get(clause, {}).values()
        return len(keys(clause)) > 1 and sum(list(chances)[:2]) >= SURE_OF_A_LIST_ITEM

    def is_a_follow_up(self, clause: str) -> bool:
        return next(iter(self.scores.get(clause, {})), "").startswith(FOLLOW_UP)

    def suggestions(self, clause: str) -> list[str]:
        likely = [ask for ask, chance in self._ranked(clause) if chance >= WORTH_SUGGESTING]
        return list(dict.fromkeys(ask.item for ask in likely if ask and self.is_question(ask)))[:3]

    def _listed(self, clause: str, whole: Ask | None) -> list[Ask]:
        """Each thing in "any fever, chills or sob?", if it is such a list and not one question with examples."""
        parts, before, found = list_items(clause), self.thread.asked, []
        is_one_question = len(parts) > 1 and self.best(clause, CERTAIN) is not None
        for place, part in enumerate(parts if len(parts) > 1 else ()):
            ending = _IN_THE_FAMILY * (cue("family", clause) and not cue("family", part))
            unnamed = CERTAIN if is_one_question and place else SURE_OF_A_LIST_ITEM
            ask = self.best(
                part + ending, SURE_OF_A_NAMED_ITEM if subjects_named(self.run, part) else unnamed
            )
            if ask and self.group(ask) in _LISTABLE and not ask.detail and ask.item not in _NEVER_LISTED:
                found.append(ask)
                self.thread.asked = [ask.item]
        self.thread.asked, items = before, {ask.item for ask in found}
        return found if len(items) > 1 and not (is_one_question and whole and whole.item not in items) else []

    def _joined(self, clause: str, group: str) -> list[Ask]:
        """Both of "site and radiation?", or of "listen to your heart and lungs"."""
        first, joined, second = clause.partition(" and ")
        if joined and not group and " " not in second:
            second = f"{first.rpartition(' ')[0]} {second}"
        both = [self.best(part, SURE_OF_A_LIST_ITEM) for part in (first, second)] if joined else []
        found = [ask for ask in both if ask and self.group(ask) == group]
        return found if len({ask.item for ask in found}) == 2 else []

    def _asks(self, clause: str) -> list[Ask]:
        inherited = names(self.run.scenario.case.presentation, ("family",)).found_in(clause)
        if self.about_family and inherited and not cue("oneself", clause):
            clause += _IN_THE_FAMILY
        whole, named = self.best(clause, SURE), subjects_named(self.run, clause)
        goes_both_ways = cue("easing", clause) and cue("worsening", clause)
        if whole and whole.item in ("aggravating", "relieving") and goes_both_ways:
            return [Ask("relieving", clause), Ask("aggravating", clause)]
        is_bare_list = len(named) > 1 and not cue("sentence", clause)
        may_list = is_bare_list or self.group(whole) not in ("attribute", "feature", "rapport")
        if may_list and (listed := self._listed(clause, whole)):
            return listed
        if (
            whole
            and self.group(whole) in ("", "attribute")
            and (joined := self._joined(clause, self.group(whole)))
        ):
            return joined
        # A plain "any X?" needs no confidence from the model.
        return [whole] if whole else [Ask(key, clause) for key in named if key in self.scores[clause]][:1]

    def listen(self, clause: str) -> list[Ask]:
        """What it asks. The clauses after it can then lean on it."""
        found = self._asks(clause)
        still = self.about_family and any(self.group(ask) == "family" for ask in found)
        self.about_family = still or cue("family", clause)
        self.thread.raised = next(iter(subjects_named(self.run, clause)), self.thread.raised)
        self.thread.asked = [ask.item for ask in found[::-1] if self.is_question(ask)] or self.thread.asked
        return found
