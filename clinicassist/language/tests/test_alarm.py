"""How fired rules and the model's opinion are weighed. Except in the last test, the opinion is given."""

from dataclasses import replace

import pytest

from clinicassist.language import check_red_flags, read
from clinicassist.language.alarm import weigh
from clinicassist.language.tagger.merging import all_findings, merge
from clinicassist.language.tagger.spans import spans
from clinicassist.language.types import Opinion, Phrase, Role

CALM, SURE, UNSURE = Opinion(0, 0, 0, 1), Opinion(1, 0, 0, 0), Opinion(0.25, 0.05, 0.7, 0)


def reading_of(text, opinion, quote="", role=Role.PROBLEM, **details):
    start = text.index(quote)
    phrases = [Phrase(quote, start, start + len(quote), role, **details)] if quote else []
    return merge(read(text, use_encoder=False), phrases, opinion)


def verdict_on(*arguments, **details):
    reading = reading_of(*arguments, **details)
    verdict = weigh(reading, check_red_flags([reading]))
    return [flag.id for flag in verdict.emergencies], [flag.id for flag in verdict.doubts]


@pytest.mark.parametrize(
    ("text", "opinion", "expected"),
    [
        ("He is choking", SURE, (["unresponsive"], [])),
        ("He is choking", UNSURE, (["unresponsive"], [])),
        ("He is choking", CALM, (["unresponsive"], [])),
        ("He is choking on his words", CALM, ([], ["unresponsive"])),
        ("Something is very wrong", SURE, (["model_emergency"], [])),
        ("Something is very wrong", UNSURE, ([], ["model_emergency"])),
        ("Something is very wrong", CALM, ([], [])),
        ("Potassium came back at 6.8", CALM, (["laboratory"], [])),
        ("My 6 week old has a temperature of 38.4", CALM, (["baby"], [])),
        ("My 6 week old has a fever, 38.4", CALM, (["baby"], [])),
        ("Temperature 38.4 and a stiff neck", CALM, ([], ["meningitis"])),
    ],
)
def test_agreement_is_clear_and_disagreement_is_a_doubt_but_numbers_stand(text, opinion, expected):
    assert verdict_on(text, opinion) == expected


def test_the_model_corrects_a_finding_but_cannot_silence_its_rule():
    given = ("We covered choking on the course", CALM, "choking", Role.SUPPOSED)
    assert [one.time for one in reading_of(*given).findings] == ["hypothetical"]
    assert verdict_on(*given) == ([], ["unresponsive"])


def test_the_model_cannot_dispute_what_it_was_not_shown_or_cannot_read():
    earlier = check_red_flags([read("He is choking", use_encoder=False)])
    assert weigh(reading_of("thank you", CALM), earlier).emergencies == tuple(earlier)
    foreign = replace(reading_of("He is choking", CALM), understood=False)
    assert weigh(foreign, earlier).emergencies == tuple(earlier)


def test_a_doubt_rules_out_self_care():
    reading = reading_of("He is choking", CALM)
    assert weigh(reading, []).allows_self_care
    assert not weigh(reading, check_red_flags([reading])).allows_self_care


def test_the_models_own_flag_quotes_its_phrase_and_knows_a_crisis():
    reading = reading_of("Sorry. Tonight is it", SURE, "Tonight is it", alarm=0.9, nearest="suicide_plan")
    [flag] = weigh(reading, []).emergencies
    assert (flag.quotes, flag.crisis, flag.stays_urgent) == (("Tonight is it",), True, True)


def test_a_linked_phrase_is_a_finding_and_an_unlinked_one_is_still_listed():
    linked = reading_of("the room keeps tipping", CALM, "room keeps tipping", concept="vertigo")
    assert [(one.concept, one.method) for one in linked.findings] == [("vertigo", "encoder")]
    unlinked = reading_of("the room keeps tipping", CALM, "room keeps tipping")
    assert unlinked.findings == ()
    assert [(one.concept, one.quote) for one in all_findings(unlinked)] == [("", "room keeps tipping")]


def test_a_phrase_is_mended_over_a_weak_word_and_cut_back_from_a_loose_one():
    words = ["knee", "is", "playing", "up", "and", "."]
    found = spans(words, inside=[0.9, 0.2, 0.9, 0.9, 0.6, 0.0], begins=[0.9, 0.1, 0.01, 0.01, 0.1, 0.5])
    assert [words[span] for span in found] == [["knee", "is", "playing", "up"]]


@pytest.mark.parametrize(
    ("text", "is_emergency"),
    [
        ("My husband left it at the desk", False),
        ("I took all my antibiotics and it's still there", False),
        ("I've brought him in because of a fever", False),
        ("he's 2 and only has about five words", False),
        ("my home readings were 132/84 and 128/80", False),
        ("toddler pulled a cup of tea over his chest", True),
        ("I have a headache and one side of me has stopped working", True),
    ],
)
def test_the_shipped_model_tells_everyday_words_from_oblique_emergencies(text, is_emergency):
    assert bool(weigh(read(text), []).emergencies) is is_emergency
