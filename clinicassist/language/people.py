"""Who a text is about, and whose each finding is."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from clinicassist.language.concepts import lexicon
from clinicassist.language.context import Context, Cue
from clinicassist.language.document import Document
from clinicassist.language.mentions import Mention
from clinicassist.language.tokens import keys_of, normalise
from clinicassist.language.types import Quantity, Register, Status, Subject, Time
from clinicassist.language.vocabulary import vocabulary

_UNNAMED, _WRITER, _FAMILY, _UNRELATED = "", "writer", "family history", "no blood relative"
_YOUNGEST_WRITER = 10
_Owned = tuple[str, Mention]
_CHILDREN = ("boy", "girl", "child", "infant", "baby", "toddler", "newborn", "teenager")
_OF_A_RELATIVE = keys_of(["my the a both one two maternal paternal late older younger elder first degree"])
_SEX_LETTER = re.compile(
    r"(?<![\d.])\b(\d{1,2})\s*(?:y/?o|y\.o\.|yrs?)?[\s,/]*([MF])\b|(?<!['’])(?<!\bi )\b([MF])[\s,/]*\d{1,2}\b",
    re.I,
)
_INTRODUCTION = re.compile(
    r"(?:\bold|\by/?o|\bi['’]?m an?|\bi am an?|\bsex:|\bgender:|\d,?|^an?|\.)\s+(?:[a-z-]+\s+){0,2}?"
    r"(woman|female|girl|lady|man|male|boy|gentleman|guy)\b",
    re.I,
)


def introductions(text: str) -> list[tuple[int, str]]:
    """Each word for a person's sex, as in "a 60-year-old man" or "60M", with its offset."""
    return [(match.start(1), match[1].lower()) for match in _INTRODUCTION.finditer(text)] + [
        (match.start(), "woman" if (match[2] or match[3]).upper() == "F" else "man")
        for match in _SEX_LETTER.finditer(text)
        if not (match[1] and int(match[1]) >= 95)
    ]


def sex_of(word: str) -> str | None:
    spellings = {word, normalise(word)[1]}
    return next((sex for sex in ("female", "male") if spellings & vocabulary().lists[sex]), None)


def _tells_of_a_loss(context: Context, died: Cue) -> bool:
    """What follows "since my mum died" is the writer's, unless it is what she died of."""
    cause = context.keys[died.stop : died.stop + 1] in (["of"], ["from"], ["with"], ["after"], ["follow"])
    return not cause and not {"sinc", "after"}.isdisjoint(context.keys[max(0, died.first - 5) : died.first])


def _pronoun_of_a_relative(context: Context) -> str:
    """After "his wife", "she" cannot be the patient. After "her sister", it may be either."""
    words = [token.word for token in context.sentence.tokens]
    pairs = {
        (words[cue.first - 1], sex_of(words[cue.stop - 1]))
        for cue in context.cues
        if cue.first and "relative" in cue.names
    }
    return "she" if ("his", "female") in pairs else "he" if ("her", "male") in pairs else ""


class People:
    """Follows who is being spoken of, by offset in the text, and decides which of them is the patient."""

    def __init__(self, document: Document) -> None:
        contexts = document.sentences
        self._family_spans = document.family_spans
        self.words = vocabulary(document.register)
        self._offsets: list[int] = []
        self._owners: list[str] = []
        self._last_relative = _UNNAMED
        self._dead: set[str] = set()
        self._pronoun: str | None = None
        self._relatives_pronoun, self._last_other = "", _FAMILY
        in_message = document.register is Register.MESSAGE
        for context in contexts:
            (self._follow if in_message else self._follow_note)(context)
        owned = [
            (self.owner(context.sentence.tokens[mention.stop - 1].start), mention)
            for context in contexts
            for mention in context.mentions
        ]
        self.relative = self._choose_patient(owned, document.quantities) if in_message else None
        for owner, mention in owned:
            ours = self._is_patient(owner) or (
                owner == _WRITER
                and mention.kind not in ("state", "condition")
                and not self._is_worry(mention)
            )
            mention.subject = Subject.PATIENT if ours else Subject.OTHER

    def _switch(self, offset: int, owner: str) -> None:
        if not self._offsets or offset >= self._offsets[-1]:
            self._offsets.append(offset)
            self._owners.append(owner)

    def _follow(self, context: Context) -> None:
        tokens = context.sentence.tokens
        self._switch(tokens[0].start, _FAMILY if self._is_under_family_heading(tokens[0].start) else _UNNAMED)
        cues = {cue.first: cue for cue in context.cues}
        sited = {index for mention in context.mentions for index in range(mention.first - 1, mention.stop)}
        for index, token in enumerate(tokens):
            cue = cues.get(index)
            names = cue.names if cue else frozenset()
            if cue and "family" in names:
                self._switch(tokens[0].start if token.key == "runs" else token.start, _FAMILY)
            elif cue and "relative" in names:
                self._meet(context, cue)
            elif "died" in names and self._owners[-1] not in (_UNNAMED, _WRITER) and token.word != "late":
                self._dead.add(self._owners[-1])
                if cue and _tells_of_a_loss(context, cue):
                    self._switch(token.start, _WRITER)
            elif token.word in ("patient", "pt"):
                self._switch(token.start, _UNNAMED)
            elif (token.key == "i" and not self._observes(context, index + 1)) or (
                token.word in ("my", "me") and index in sited
            ):
                self._switch(token.start, _WRITER)
            elif token.key in ("he", "she") or (token.word in ("his", "her") and index in sited):
                self._pronoun = self._pronoun or ("he" if token.word in ("he", "hes", "his") else "she")
                self._switch(token.start, self._last_relative)

    def _follow_note(self, context: Context) -> None:
        """A note is about its patient, until a relative who does more than attend or report is named."""
        tokens, keys = context.sentence.tokens, context.keys
        goes_on = keys[0] == self._relatives_pronoun
        usual = _FAMILY if self._is_under_family_heading(tokens[0].start) else _UNNAMED
        self._switch(tokens[0].start, self._last_other if goes_on else usual)
        cues = {cue.first: cue for cue in context.cues if not (goes_on and cue.first == 0)}
        self._relatives_pronoun = keys[0] if goes_on else _pronoun_of_a_relative(context)
        for index, token in enumerate(tokens):
            cue = cues.get(index)
            if token.key == ";" or (
                cue and "patient" in cue.names and "who" not in keys[max(0, index - 3) : index]
            ):
                self._switch(token.start, usual)
            elif cue and cue.names & {"family", "relative"} and keys[cue.stop - 1] not in _CHILDREN:
                lead = [key for key in keys[max(0, index - 4) : index] if key not in _OF_A_RELATIVE][-1:]
                earlier = [mention for mention in context.mentions if 0 <= index - mention.stop <= 5]
                described = "who" in keys[cue.stop : cue.stop + 2]
                in_law = keys[cue.stop : cue.stop + 2] == ["in", "law"]
                is_kin = not in_law and keys[cue.stop - 1] not in self.words.lists["unrelated"]
                self._last_other = _FAMILY if is_kin else _UNRELATED
                if token.key == "runs" or (lead in (["in"], ["("]) and earlier):
                    self._switch(tokens[earlier[-1].first if earlier else 0].start, self._last_other)
                elif described or not (
                    (lead in (["by"], ["with"], ["per"], ["to"]) and "relative" in cue.names)
                    or self._observes(context, cue.stop)
                ):
                    self._switch(token.start, self._last_other)

    def _is_under_family_heading(self, offset: int) -> bool:
        index = bisect_right(self._family_spans, offset, key=lambda span: span[0]) - 1
        return index >= 0 and offset < self._family_spans[index][1]

    def _observes(self, context: Context, index: int) -> bool:
        keys = context.keys[index : index + 4]
        verb = next((key for key in keys if key not in self.words.fillers and key != "not"), "")
        about_self = "myself" in context.keys[index : index + 8] or any(
            index <= mention.first <= index + 1 for mention in context.mentions
        )
        return verb in self.words.lists["observing"] and not about_self

    def _meet(self, context: Context, cue: Cue) -> None:
        tokens, keys = context.sentence.tokens, context.keys
        phrase = context.sentence.covered.get(cue.first)
        if phrase and phrase.weight > 1:
            return
        lead = range(cue.first, max(-1, cue.first - 7), -1)
        mine = next((i for i in lead if tokens[i].word in ("my", "our")), None)
        if mine is not None and any(
            keys[i] in self.words.prepositions or keys[i] in ("and", "be") for i in range(mine, cue.first)
        ):
            mine = None
        first = cue.first if mine is None else mine
        name = keys[cue.stop - 1]
        verb = keys[cue.stop : cue.stop + 1]
        if mine is None and name in _CHILDREN:
            return
        if mine is not None:
            self._last_relative = name
        # "I was with my son when..." names him, but he is not the subject.
        if (
            first
            and keys[first - 1] in self.words.prepositions | {"by", "for"}
            and keys[first - 1] not in ("when", "whil")
        ):
            return
        is_subject = mine is not None or verb in (
            ["hav"],
            ["had"],
            ["died"],
            ["be"],
            ["also"],
            ["with"],
            [":"],
            ["-"],
        )
        if is_subject and (self._owners[-1] != _FAMILY) and not self._observes(context, cue.stop):
            self._switch(tokens[first].start, name)

    def owner(self, offset: int) -> str:
        index = bisect_right(self._offsets, offset) - 1
        return self._owners[index] if index >= 0 else _UNNAMED

    def _is_worry(self, mention: Mention) -> bool:
        return not self.words.worry.isdisjoint({mention.concept, *lexicon().ancestors(mention.concept)})

    @staticmethod
    def _is_active(mention: Mention) -> bool:
        happening = mention.kind in ("symptom", "sign", "event") or (
            mention.kind == "condition"
            and ("known" not in mention.qualifiers or lexicon().is_a(mention.concept, "infection"))
        )
        return happening and mention.time is Time.CURRENT and mention.status is not Status.ABSENT

    def _is_complaint(self, mention: Mention) -> bool:
        return (self._is_active(mention) or mention.kind == "request") and not self._is_worry(mention)

    def _choose_patient(self, owned: list[_Owned], quantities: Sequence[Quantity]) -> str | None:
        """The relative who is the patient, if any: one who is ill now while the writer is not."""
        nobody = {_UNNAMED, _WRITER, _FAMILY, *self._dead}
        ill = [
            (owner, mention) for owner, mention in owned if owner not in nobody and self._is_active(mention)
        ]
        for owner, mention in ill:
            if not self.words.alarming.isdisjoint({mention.concept, *lexicon().ancestors(mention.concept)}):
                return owner
        if any(owner == _WRITER and self._is_complaint(mention) for owner, mention in owned):
            return None
        measured = [self.owner(quantity.start) for quantity in quantities if quantity.name != "duration"]
        candidates = list(dict.fromkeys((*(owner for owner, _ in ill), *measured)))
        if self._is_first_complaint_unnamed(owned, ill):  # it is the patient's own, as in a clinician's note
            candidates = [owner for owner in candidates if owner == self._last_relative]
        chosen = (owner for owner in candidates if owner not in nobody and self._alive(owner, owned))
        return next(chosen, None) or self._unnamed_child(quantities)

    def _is_first_complaint_unnamed(self, owned: list[_Owned], ill: list[_Owned]) -> bool:
        for owner, mention in owned:
            if owner == _UNNAMED and self._is_complaint(mention):
                return True
            if ill and mention is ill[0][1]:
                break
        return False

    def _unnamed_child(self, quantities: Sequence[Quantity]) -> str | None:
        """In "she's 3 and I am pregnant", the writer is not the patient."""
        ages = (one.value for one in quantities if one.name == "age" and self.owner(one.start) == _UNNAMED)
        is_child = next(ages, _YOUNGEST_WRITER) < _YOUNGEST_WRITER
        return self._pronoun if is_child and _WRITER in self._owners else None

    def _alive(self, relative: str, owned: list[_Owned]) -> bool:
        """Whether there is more to this relative than a family history."""
        theirs = [mention for owner, mention in owned if owner == relative]
        return not theirs or any(mention.time is Time.CURRENT for mention in theirs)

    def _is_patient(self, owner: str) -> bool:
        return owner in (_UNNAMED, self.relative or _WRITER)

    def describes_patient(self, offset: int) -> bool:
        return self._is_patient(self.owner(offset))

    def describes_kin(self, offset: int) -> bool:
        return self.owner(offset) != _UNRELATED

    def sex(self, text: str) -> str | None:
        stated = [word for offset, word in introductions(text) if self.describes_patient(offset)]
        spoken_of = self.relative is not None or (
            self._last_relative == _UNNAMED and _WRITER not in self._owners
        )
        words = (self.relative, *stated, self._pronoun if spoken_of else None)
        return next((sex for word in words if word and (sex := sex_of(word))), None)
