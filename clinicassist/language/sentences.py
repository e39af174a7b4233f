"""The first steps: text into tokens, and tokens into sentences with their mentions."""

from collections.abc import Iterator, Sequence

from clinicassist.language.context import Context
from clinicassist.language.document import Document
from clinicassist.language.mentions import Sentence
from clinicassist.language.spelling import correct, has_foreign_grammar, is_english
from clinicassist.language.tokens import PUNCTUATION, SENTENCE_ENDS, Token, tokenise

_LONGEST_SENTENCE = 250  # tokens; keeps the time linear on text with no full stops
_ANSWERS = frozenset({"no", "yes", "nope", "none", "yeah"})


def find_tokens(document: Document) -> None:
    document.tokens = tokens = tokenise(document.text)
    as_typed = is_english(tokens)
    correct(tokens)
    # Heavy typing errors are English once corrected; another language still is not.
    document.understood = as_typed or (is_english(tokens) and not has_foreign_grammar(tokens))


def find_mentions(document: Document) -> None:
    after_pain = False
    for part in _sentences(document.tokens):
        sentence = Sentence(part, document.text, after_pain=after_pain, register=document.register)
        after_pain = sentence.after_pain
        document.sentences.append(Context(sentence))


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    first = 0
    for index, token in enumerate(tokens):
        if token.key in SENTENCE_ENDS or index - first >= _LONGEST_SENTENCE:
            following = [other.word for other in tokens[index + 1 : index + 3]]
            answered = (
                token.key == "?"
                and following[:1]
                and following[0] in _ANSWERS
                and set(following[1:]) <= PUNCTUATION
            )
            if not answered:
                yield tokens[first : index + 1]
                first = index + 1
    if first < len(tokens):
        yield tokens[first:]
