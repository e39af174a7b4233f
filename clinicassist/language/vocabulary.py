"""The data files, compiled once into what the reader looks words up in."""

from copy import copy
from functools import cache

from clinicassist.language.concepts import lexicon, load_data
from clinicassist.language.near import NearPhrases
from clinicassist.language.phrases import Phrases, expand
from clinicassist.language.tokens import keys_of, normalise
from clinicassist.language.types import Register


class Vocabulary:
    def __init__(self) -> None:
        words, context = load_data("words.yaml"), load_data("context.yaml")
        self.fillers = keys_of(words["fillers"]) - {"to"}
        self.prepositions = keys_of(words["prepositions"])
        self.capitals_only = frozenset(words["capitals_only"])
        self.lists = {
            name: keys_of(context[name])
            for name in (
                "bridges",
                "main_verbs",
                "new_statement",
                "observing",
                "female",
                "male",
                "unrelated",
                "replies",
            )
        }
        self.alarming, self.worry = frozenset(context["alarming"]), frozenset(context["worry"])
        self.site_within = {name: site.get("in") for name, site in words["sites"].items()}
        self.quality_like = {name: quality.get("like") for name, quality in words["qualities"].items()}
        self.pairs = {
            tuple(part.strip() for part in pair.split("+")): concept.id
            for concept in lexicon().values()
            for pair in concept.pairs
        }

        self.qualifiers = Phrases()
        adverbs = []
        for name, terms in words["qualifiers"].items():
            for term in (name.replace("_", " "), *terms):
                self.qualifiers.add(term, ("qualifier", name))
                adverbs += [wording for wording in expand(term) if " " not in wording]
        stands_for = {normalise(word)[1]: normalise(other)[1] for word, other in words["stands_for"].items()}
        self.concepts = Phrases(self.fillers | keys_of(adverbs) | {"not"}, stands_for)
        self._add_concepts()
        self.near = NearPhrases(lexicon().values())
        self.parts = Phrases(keys_of(["my", "the"]))
        self._add_parts()
        self.cues = _cues(context["cues"])

        variants = {
            word for group in words["same_word"].values() for variant in group for word in variant.split()
        }
        self.clinical_words = self.concepts.words | self.parts.words | self.qualifiers.words | variants
        self.known_keys = frozenset(normalise(word)[1] for word in self.clinical_words | self.cues.words)
        # Added last, so that no English word is ever corrected into a foreign one.
        for concept, entry in load_data("other_languages.yaml").items():
            for term in entry["terms"]:
                self.concepts.add(term, ("foreign", concept))
        self.foreign_words = self.concepts.words - self.clinical_words

    def _add_concepts(self) -> None:
        for concept in lexicon().values():
            for term in concept.terms:
                self.concepts.add(term, ("concept", concept.id))
            for term in concept.denied_by:
                self.concepts.add(term, ("denied", concept.id))
        for term in load_data("words.yaml")["ignore"]:
            self.concepts.add(term, ("ignore", ""))

    def _add_parts(self) -> None:
        words = load_data("words.yaml")
        for name, site in words["sites"].items():
            for term in (name.replace("_", " "), *site.get("words", ())):
                self.parts.add(term, ("site", name))
        for name, quality in words["qualities"].items():
            for role in ("words", "with_site"):
                for term in quality.get(role, ()):
                    self.parts.add(term, (role, name))

    def concept_for(self, site: str, quality: str) -> str | None:
        """The most specific concept for a quality at a site."""
        for kind in (quality, self.quality_like[quality]):
            place: str | None = site
            while kind and place:
                if concept := self.pairs.get((place, kind)):
                    return concept
                place = self.site_within[place]
        return None


def _cues(*tables: dict[str, list[str]]) -> Phrases:
    cues = Phrases()
    for table in tables:
        for name, terms in table.items():
            for term in terms:
                cues.add(term, ("cue", name))
    return cues


@cache
def _everyones() -> Vocabulary:
    return Vocabulary()


@cache
def any_relative() -> str:
    """A regular expression for someone other than the writer, in lower case."""
    spellings = load_data("words.yaml")["same_word"]
    terms = [term for term in load_data("context.yaml")["cues"]["relative"] if "#" not in term]
    words = {word for term in terms for word in (term, *spellings.get(term, ()))}
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


@cache
def _clinicians() -> Vocabulary:
    words, notes = copy(_everyones()), load_data("notes.yaml")
    words.cues = _cues(load_data("context.yaml")["cues"], notes["context"])
    words.lists = words.lists | {"bridges": words.lists["bridges"] | keys_of(notes["lists"]["plain"].split())}
    return words


def vocabulary(register: Register = Register.MESSAGE) -> Vocabulary:
    return _clinicians() if register is Register.NOTE else _everyones()
