"""Finding the same words in a patient's notes."""

from collections.abc import Iterator, Sequence

from clinicassist.records.importers import Entry
from screening.domain.reading.sentences import Sentence, sentences
from screening.domain.vocabulary import stem, tokens, words_in


class NoteIndex:
    """A note is split into sentences only if it has every word that is asked for."""

    def __init__(self, notes: Sequence[Entry]) -> None:
        self._notes = notes
        self._holding: dict[str, set[int]] = {}
        self._sentences: dict[int, list[tuple[Sentence, list[tuple[str, int, int]]]]] = {}
        for number, note in enumerate(notes):
            for word in words_in(note.excerpt):
                self._holding.setdefault(stem(word), set()).add(number)

    def find(self, phrase: str) -> Iterator[tuple[Sentence, int, int]]:
        """Each sentence that holds the phrase, newest first, and where in it."""
        wanted = [word for word, _start, _end in tokens(phrase)]
        holding = [self._holding.get(word, set()) for word in wanted]
        for number in sorted(set.intersection(*holding)) if wanted else ():
            if number not in self._sentences:
                self._sentences[number] = [
                    (each, tokens(each.text)) for each in sentences(self._notes[number])
                ]
            for sentence, words in self._sentences[number]:
                for first, (word, start, _end) in enumerate(words):
                    if (
                        word == wanted[0]
                        and [each[0] for each in words[first : first + len(wanted)]] == wanted
                    ):
                        yield sentence, start, words[first + len(wanted) - 1][2]
