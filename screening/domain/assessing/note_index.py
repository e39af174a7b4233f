"""Finding the same words in a patient's notes."""

from collections.abc import Iterator, Sequence

from clinicassist.language.tokens import Token, name_tokens
from clinicassist.records.importers import Entry
from clinicassist.records.notes import Passage, passages_of
from screening.domain.reading import oncology


class NoteIndex:
    """A note is split into passages only if it has every word that is asked for."""

    def __init__(self, notes: Sequence[Entry]) -> None:
        self._notes = notes
        self._holding: dict[str, set[int]] = {}
        self._passages: dict[int, list[tuple[Passage, list[Token]]]] = {}
        for number, note in enumerate(notes):
            for token in name_tokens(" ".join(set(note.excerpt.split()))):
                self._holding.setdefault(token.key, set()).add(number)

    def passages(self, number: int) -> list[tuple[Passage, list[Token]]]:
        if number not in self._passages:
            found = passages_of(self._notes[number], oncology().glossary)
            self._passages[number] = [(each, name_tokens(each.text)) for each in found]
        return self._passages[number]

    def find(self, phrase: str) -> Iterator[tuple[Passage, int, int]]:
        """Each passage that holds the phrase, newest first, and where in it."""
        wanted = [token.key for token in name_tokens(phrase)]
        holding = [self._holding.get(key, set()) for key in wanted]
        for number in sorted(set.intersection(*holding)) if wanted else ():
            for passage, tokens in self.passages(number):
                for first, token in enumerate(tokens):
                    words = tokens[first : first + len(wanted)] if token.key == wanted[0] else []
                    if [word.key for word in words] == wanted:
                        yield passage, token.start, words[-1].end
