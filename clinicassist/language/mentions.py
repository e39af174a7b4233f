"""The concepts that a sentence mentions: whole phrases, and sites joined with qualities."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from clinicassist.language.concepts import lexicon
from clinicassist.language.phrases import Match, longest
from clinicassist.language.tokens import PUNCTUATION, Token
from clinicassist.language.types import Register, Status, Subject, Time
from clinicassist.language.vocabulary import vocabulary

JOINERS = frozenset({",", "and", "or", "nor", "/"})
_BREAKS = (PUNCTUATION - {",", ":"}) | {"but", "becaus", "no", "without", "deny", "then", "after", "sinc"}
_ACHES = frozenset({"pain", "pressure", "burning", "cramp", "tender"})
_PRODUCTS = frozenset({"stool", "urine", "vomit", "sputum", "breathing"})
_TROUBLES = frozenset(
    word + ending
    for word in (
        "symptom",
        "problem",
        "change",
        "complaint",
        "issue",
        "disturbance",
        "concern",
        "deficit",
        "loss",
    )
    for ending in ("", "s")
)
_REACH = 10  # tokens between a site and its quality
_LONGEST_LIST = 6
_OVERDOSE_TABLETS = 10  # an estimate


@dataclass(slots=True)
class Mention:
    concept: str
    first: int
    stop: int
    status: Status = Status.PRESENT
    time: Time = Time.CURRENT
    subject: Subject = Subject.PATIENT
    qualifiers: set[str] = field(default_factory=set)
    method: str = "lexicon"
    settled: bool = False  # its own words give its status
    foreign: bool = False
    given_kind: str = ""  # of a name from outside the lexicon

    @property
    def kind(self) -> str:
        return self.given_kind or lexicon()[self.concept].kind


@dataclass(slots=True)
class _Part:
    first: int
    stop: int
    name: str
    alone: bool = False  # a quality that is a finding even without a site
    inside: Match | None = None  # the phrase that holds it
    claimed: bool = False


class Sentence:
    """Finds `mentions`, and leaves in `covered` the tokens that are part of a phrase, and so are no cue.

    `named` are the mentions of a caller that has its own vocabulary, and take the place of the lexicon's.
    """

    def __init__(
        self,
        tokens: Sequence[Token],
        text: str,
        *,
        after_pain: bool = False,
        register: Register = Register.MESSAGE,
        named: list[Mention] | None = None,
    ) -> None:
        self.tokens = tokens
        self.keys = [token.key for token in tokens]
        self.words = vocabulary(register)
        self.mentions: list[Mention] = named or []
        self.covered: dict[int, Match] = {}
        self.after_pain = after_pain
        self._sites: dict[int, _Part] = {}
        self._qualities: dict[int, _Part] = {}
        self.qualifiers = longest(self.words.qualifiers.find(tokens), tokens)
        self._glue = {index for match in self.qualifiers for index in range(match.first, match.stop)}
        if named is None:
            self._match_phrases(text)
            self._join_parts()
            self._match_near()
            self._count_tablets()
        self.mentions.sort(key=lambda mention: (mention.first, mention.stop))

    def _match_phrases(self, text: str) -> None:
        matches = [match for match in self.words.concepts.find(self.tokens) if self._plausible(match, text)]
        for match in longest(
            [match for match in matches if not self._only_names_a_system(match)], self.tokens
        ):
            self.covered.update(dict.fromkeys(range(match.first, match.stop), match))
            for role, concept in match.labels:
                if role != "ignore":
                    mention = Mention(concept, match.first, match.stop, foreign=role == "foreign")
                    mention.settled = role != "concept" or match.negated
                    # "Does not fade when pressed" turns a reassuring wording round.
                    turned = role == "denied" and self.keys[max(0, match.first - 1) : match.first] == ["not"]
                    if (role == "denied") != (match.negated or turned):
                        mention.status = Status.ABSENT
                    self.mentions.append(mention)

    def _only_names_a_system(self, match: Match) -> bool:
        """ "No urinary symptoms" is a denial, and not the finding "no urine"."""
        return self.keys[match.first] == "no" and not _TROUBLES.isdisjoint(
            one.word for one in self.tokens[match.stop : match.stop + 1]
        )

    def _count_tablets(self) -> None:
        """Reads "took about 30 paracetamol" as an overdose. A larger number is likelier a strength in mg."""
        medicines = {mention.first for mention in self.mentions if mention.kind == "medicine"}
        for index, key in enumerate(self.keys):
            if not (len(key) == 2 and key.isdecimal() and int(key) >= _OVERDOSE_TABLETS):
                continue
            verbs = [
                i for i in range(max(0, index - 3), index) if self.keys[i] in ("took", "taken", "swallow")
            ]
            noun = index + 1
            while noun < len(self.keys) and self.keys[noun] in ("of", "my", "the"):
                noun += 1
            if verbs and (noun in medicines or self.keys[noun : noun + 1] in (["pill"], ["tablet"])):
                self.mentions.append(Mention("overdose", verbs[0], noun + 1))

    def _match_near(self) -> None:
        """Adds what the exact wordings missed. Where one of them names the concept, it has the last word."""
        ignored = {index for index, match in self.covered.items() if match.labels[0][0] == "ignore"}
        for concept, first, stop in self.words.near.find(self.tokens, ignored):
            # "Never had a fit until now" must outlive the denial of its own first half.
            named = any(lexicon().is_a(mention.concept, concept) for mention in self.mentions)
            if not named or self.keys[first] == "never":
                self.mentions.append(Mention(concept, first, stop))

    def _plausible(self, match: Match, text: str) -> bool:
        token = self.tokens[match.first]
        if match.weight == 1 and token.word in self.words.capitals_only:
            return text[token.start : token.end].isupper()
        # "My back is back to normal": an ignored phrase is exact, but for its articles.
        return match.labels != [("ignore", "")] or match.stop - match.first <= match.weight + 1

    def _join_parts(self) -> None:
        qualities = []
        for match in longest(self.words.parts.find(self.tokens), self.tokens):
            role, name = match.labels[0]
            part = _Part(match.first, match.stop, name, role == "words", self.covered.get(match.first))
            span = range(match.first, match.stop)
            if role == "site":
                self._sites.update(dict.fromkeys(span, part))
            elif part.inside is None or self._refines(part.inside, name):
                self._qualities.update(dict.fromkeys(span, part))
                qualities.append(part)
        for quality in qualities:
            if quality.name != "radiating":
                self.after_pain = quality.name in _ACHES or (
                    self.after_pain and quality.name in ("numb", "tingling")
                )
            elif not (quality.alone or self.after_pain):
                continue
            self._place(quality)

    def _refines(self, phrase: Match, quality: str) -> bool:
        """Whether a phrase is a kind of this quality, as "tearing pain" is of pain, and so can take a site."""
        general = self.words.pairs.get((quality,))
        return any(role == "concept" and general in lexicon().ancestors(name) for role, name in phrase.labels)

    def _place(self, quality: _Part) -> None:
        options = [option for step in (-1, 1) if (option := self._nearest_site(quality, step))]
        if len(options) > 1 and not self.words.concept_for("one_side", quality.name):
            # In "my calf is sore and puffy on one side", the side says which calf.
            parts = [one for one in options if self.words.concept_for(one[2].name, quality.name)]
            options = parts if parts and any(one[2].name == "one_side" for one in options) else options
        sites: list[_Part] = []
        if options:
            _, step, site = min(options, key=lambda option: option[:2])
            sites = self._listed_with(site, step)
        elif self.keys[quality.stop : quality.stop + 2] == ["in", "it"]:
            # "I keep vomiting and there is blood in it."
            sites = [s for s in self._sites.values() if s.name in _PRODUCTS and s.stop <= quality.first][-1:]
        elif quality.name == "bleeding":
            # "Threw up a bowl of bright red blood": too far for a pair, but with nothing else between.
            sites = [
                s for s in self._sites.values() if s.name in ("vomit", "sputum") and self._runs_on(s, quality)
            ][-1:]
        general = self.words.pairs.get((quality.name,))
        named = [
            (site, concept) for site in sites if (concept := self.words.concept_for(site.name, quality.name))
        ]
        places = [site for site in sites if site.name not in _PRODUCTS]
        if not named and general and places and (quality.alone or quality.name != "radiating"):
            named = [(site, general) for site in places]
        for site, concept in named:
            site.claimed = True
            self._add(concept, quality, site)
            if quality.name == "tingling" and general and concept != general:
                self._add(general, quality, site)
        if not named and general and quality.alone:
            self._add(general, quality, None)

    def _runs_on(self, site: _Part, quality: _Part) -> bool:
        between = self.keys[site.stop : quality.first]
        return 0 < len(between) <= _REACH and (_BREAKS | JOINERS).isdisjoint(between) and not quality.inside

    def _add(self, concept: str, quality: _Part, site: _Part | None) -> None:
        places = {site.name} if site else set()
        for phrase in self.mentions:
            if (
                phrase.first <= quality.first < phrase.stop
                and quality.inside
                and lexicon().is_a(phrase.concept, concept)
            ):
                phrase.qualifiers |= places
                return
        first, stop = min(quality.first, (site or quality).first), max(quality.stop, (site or quality).stop)
        mention = Mention(concept, first, stop, qualifiers=places)
        if (
            site
            and site.first < quality.first
            and not {"not", "never"}.isdisjoint(self.keys[site.stop : quality.first])
        ):
            mention.status, mention.settled = Status.ABSENT, True
        self.mentions.append(mention)

    def _free(self, site: _Part, quality: _Part) -> bool:
        if site.inside is None or site.inside is quality.inside:
            return True
        # "Mole", "cut" and "vomit" are findings and sites at once.
        return site.inside.weight == site.stop - site.first and site.name in ("mole", "wound", *_PRODUCTS)

    def _nearest_site(self, quality: _Part, step: int) -> tuple[float, int, _Part] | None:
        """The site that the words on one side lead to, with the cost of the words between."""
        if quality.name == "radiating" and step < 0:
            return None
        index = quality.stop if step > 0 else quality.first - 1
        cost, strangers, dangling, linked = 0.0, 0, False, False
        while 0 <= index < len(self.keys) and cost < _REACH:
            key, site = self.keys[index], self._sites.get(index)
            if site and not dangling and self._free(site, quality):
                if step > 0 and (
                    (strangers and not linked) or (cost and self._has_own_quality(site) and not linked)
                ):
                    return None
                return cost + 1.5 * site.claimed + strangers, step, site
            if other := self._qualities.get(index):
                if other.name == "radiating" and step < 0:
                    return None
                dangling = False
            elif (
                site
                or key in _BREAKS
                or (index in self.covered and self.covered[index] is not quality.inside)
            ):
                return None
            elif key in JOINERS:
                if strangers:
                    return None
                dangling = True
            elif key in self.words.prepositions:
                if step < 0 and key not in ("up", "to"):
                    return None
                linked = key != "with" or self.keys[index + 1 : index + 2] in (["pee"], ["stool"])
            elif key in ("i", "he", "she") and not linked:
                return None
            elif not (key in self.words.fillers or index in self._glue or key in ("not", ":")):
                strangers += not linked or step < 0
                cost += linked
                if strangers > 2 or dangling or (not quality.alone and strangers > 1):
                    return None
            cost += 1
            index += step
        return None

    def _has_own_quality(self, site: _Part) -> bool:
        index = site.stop
        while (
            index < len(self.keys)
            and index not in self._qualities
            and (self.keys[index] in self.words.fillers or index in self._glue)
        ):
            index += 1
        return index in self._qualities and self._qualities[index].name != "radiating"

    def _listed_with(self, site: _Part, step: int) -> list[_Part]:
        """The site and those in a list with it: "lips and tongue", "left side of my face"."""
        sites = [site]
        index = site.stop if step > 0 else site.first - 1
        joined = False
        while 0 <= index < len(self.keys) and len(sites) < _LONGEST_LIST:
            key, other = self.keys[index], self._sites.get(index)
            if other:
                taken = joined and (self._has_own_quality(other) if step > 0 else other.claimed)
                if taken or other.inside:
                    break
                sites.append(other)
                index = other.stop if step > 0 else other.first - 1
                continue
            joined = joined or key in JOINERS
            passable = key in JOINERS or key in ("my", "the", "of") or index in self._glue
            if index in self._qualities or not (
                passable or (step > 0 and key in ("in", "into", "down", "up", "to"))
            ):
                break
            index += step
        return sites
