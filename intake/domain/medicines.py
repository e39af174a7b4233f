"""What a story says of a medicine: whether it is taken now, and what it did before it was stopped."""

import re
from dataclasses import replace

from clinicassist.language.tokens import PUNCTUATION, tokenise
from clinicassist.language.types import Finding, Reading, Role, Status, Time
from intake.domain.pieces import Piece, has_cue, is_dosing, pieces_of, with_dose
from intake.domain.problems import clauses_of, is_repeat, overlap
from intake.domain.state import interview_data


def is_stopped(finding: Finding) -> bool:
    return finding.kind == "medicine" and (finding.time is Time.PAST or finding.status is Status.ABSENT)


def taken_now(reading: Reading) -> set[str]:
    """The medicines that the words say are being taken. A bare name in a list goes with the piece before it."""
    repeats = [one for one in clauses_of(reading) if one.is_request and is_repeat(one, reading)]
    taken, is_now, sentence = set[str](), False, ""
    for piece in pieces_of(reading):
        sentence = piece.words if piece.opens_a_sentence else f"{sentence}, {piece.words}"
        named = [one for one in piece.findings if one.kind == "medicine"]
        goes_on = is_now and not piece.opens_a_sentence and _only_names(piece, named)
        is_now = goes_on or _says_now(piece, sentence, reading)
        taken |= {one.concept for one in named if is_now or any(overlap(one, asked) for asked in repeats)}
    return taken


def _only_names(piece: Piece, named: list[Finding]) -> bool:
    return all(
        is_dosing(token)
        or token.word in PUNCTUATION
        or any(one.start <= piece.start + token.start < one.end for one in named)
        for token in tokenise(piece.words)
    )


def _says_now(piece: Piece, sentence: str, reading: Reading) -> bool:
    cues = interview_data("history.yaml")["taking"]
    if has_cue(piece.words, cues["not_now"]):
        return False
    owning = re.compile(rf"\b({'|'.join(cues['just_before'])}) $", re.IGNORECASE)
    is_likely = has_cue(piece.words, cues["likely"]) or any(
        with_dose(one, reading) != one.quote or owning.search(reading.text, 0, one.start)
        for one in piece.findings
        if one.kind == "medicine"
    )
    return has_cue(piece.words, cues["now"]) or (is_likely and not has_cue(sentence, cues["long_ago"]))


def with_past_effects(reading: Reading) -> Reading:
    """ "I stopped the metformin, it upset my stomach" tells of no illness now. Urgent rules still weigh it."""
    cues = interview_data("history.yaml")["taking"]
    spans = []
    for medicine in filter(is_stopped, reading.findings):
        rest = re.split(r"[!?;\n]|\.(?! (?:it|they) )", reading.text[medicine.end :], flags=re.IGNORECASE)[0]
        effect = re.search(rf"\b(?:{'|'.join(cues['effects'])})\b(?:(?! but | and (?:i|my)\b)[^,.])*", rest)
        if effect and not has_cue(reading.text[medicine.end :], cues["lasting"]):
            spans.append((medicine.end + effect.start(), medicine.end + effect.end()))
    past = [
        one
        for one in reading.findings
        if one.kind in ("symptom", "sign")
        and (one.time, one.status) == (Time.CURRENT, Status.PRESENT)
        and any(start < one.end <= end for start, end in spans)
    ]
    return replace(
        reading,
        findings=tuple(replace(one, time=Time.PAST) if one in past else one for one in reading.findings),
        phrases=tuple(
            replace(one, role=Role.PAST)
            if one.role is Role.PROBLEM and any(start < one.end <= end for start, end in spans)
            else one
            for one in reading.phrases
        ),
        overruled=(*reading.overruled, *past),
    )
