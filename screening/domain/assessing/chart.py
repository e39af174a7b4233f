"""One patient's facts on one day, indexed for the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from itertools import takewhile

from clinicassist.records.importers import Entry
from screening.domain.assessing.note_index import NoteIndex
from screening.domain.passages import PassageIndex
from screening.domain.vocabulary import convention, is_a, lineage, trait

_OLD_CANCER_DAYS = 2 * convention("days")["another_cancer"]


def day_of(fact: Entry) -> date:
    return fact.effective_on or date.min


class Chart:
    """Facts from after `as_of` are left out, and so are camera estimates, which never settle a criterion."""

    def __init__(
        self, facts: Iterable[Entry], *, as_of: date, birth_date: date | None = None, sex: str = ""
    ) -> None:
        self.as_of, self.birth_date = as_of, birth_date
        self._as_recorded = [f for f in facts if f.origin != "camera" and day_of(f) <= as_of]
        self.facts = sorted(self._as_recorded, key=day_of, reverse=True)
        self._exact: dict[str, list[Entry]] = defaultdict(list)
        self._under: dict[str, list[Entry]] = defaultdict(list)
        self._by_status: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._histories: dict[str, list[Entry]] = {}
        self.complete_lists: dict[str, Entry | None] = {}  # each is worked out when it is first asked for
        self.allergies: list[Entry] = []
        for fact in self.facts:
            if fact.kind == "allergy":
                self.allergies.append(fact)
            elif fact.concept and fact.kind != "family_history":
                self._exact[fact.concept].append(fact)
                self._by_status[fact.concept, fact.status].append(fact)
                for concept in lineage(fact.concept):
                    self._under[concept].append(fact)
        self.denied = {concept for concept, status in self._by_status if status == "absent"}
        self.born = (
            Entry("social", "Date of birth", source="patient", excerpt=str(birth_date))
            if birth_date
            else None
        )
        recorded = Entry("social", "Sex", value_text=sex, source="patient", excerpt=sex)
        self.sex = recorded if sex else next(iter(self.exactly("sex")), None)

    def exactly(self, concept: str) -> list[Entry]:
        """Newest first, as are all of a chart's lists."""
        return self._exact.get(concept, [])

    def under(self, concept: str) -> list[Entry]:
        """Facts about the concept or any kind of it."""
        return self._under.get(concept, [])

    def with_status(self, status: str, *concepts: str) -> list[Entry]:
        return [fact for concept in concepts for fact in self._by_status.get((concept, status), ())]

    def history(self, concept: str) -> list[Entry]:
        """What bears on any one record of a concept: the newest two records that say each thing of it."""
        if concept not in self._histories:
            seen, kept = Counter[str](), self._histories.setdefault(concept, [])
            for fact in self.with_status("present", concept):
                details = fact.details
                says = repr(
                    (
                        fact.is_past,
                        list(details),
                        details.get("qualifiers"),
                        details.get("began"),
                        details.get("ended"),
                    )
                )
                seen[says] += 1
                if seen[says] <= 2:
                    kept.append(fact)
        return self._histories[concept]

    def has_grown_since(self, mark: Entry) -> bool:
        """Whether anything but a reviewer's mark was recorded after this one."""
        later = takewhile(lambda fact: fact is not mark, reversed(self._as_recorded))
        return not all(fact.details.get("by_reviewer") for fact in later)

    def days_since(self, day: date) -> int:
        return (self.as_of - day).days

    @cached_property
    def source_count(self) -> int:
        return len({fact.source for fact in self.facts if not fact.details.get("by_reviewer")})

    @cached_property
    def notes(self) -> list[Entry]:
        return [fact for fact in self.facts if fact.kind == "note" and not fact.concept]

    @cached_property
    def note_index(self) -> NoteIndex:
        return NoteIndex(self.notes)

    @cached_property
    def passage_index(self) -> PassageIndex:
        return PassageIndex(self.facts, self.as_of)

    @cached_property
    def ruled_out(self) -> dict[str, Entry]:
        """Concepts that a finding cannot be true alongside, each with the newest such finding."""
        return {
            concept: fact
            for fact in reversed(self.facts)
            if fact.status == "present" and fact.kind != "family_history"
            for concept in trait(fact.concept, "excludes") or ()
        }

    @cached_property
    def cancers(self) -> list[Entry]:
        return [fact for fact in self.under("cancer") if fact.status == "present"]

    @cached_property
    def primary_site(self) -> str:
        """The cancer under study: the one that is staged, or else most written about. "" if none is current."""
        scores: dict[str, float] = defaultdict(float)
        for rank, fact in enumerate(self.cancers):
            if fact.concept not in ("cancer", "solid_tumour", "metastatic_cancer") and not fact.details.get(
                "other"
            ):
                dated = "to" in fact.details and "open" not in fact.details
                is_old = dated and self.days_since(date.fromisoformat(fact.details["to"])) > _OLD_CANCER_DAYS
                weight = 0.1 if fact.is_past or is_old else 0.5 if dated else 1
                minor = is_a(fact.concept, "non_melanoma_skin_cancer") or "in_situ" in fact.details.get(
                    "qualifiers", ()
                )
                scores[fact.concept] += weight * (0.05 if minor else 1) / (1 + rank / 100)
        for fact in self.exactly("stage"):
            if not fact.is_past and fact.details.get("site") in scores:
                scores[fact.details["site"]] += 0.45
        best = max(scores, key=lambda site: scores[site], default="")
        return best if best and scores[best] > 0.3 else ""
