"""What a message wants to know about the writer's own results, by a network that ships with the package."""

from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from clinicassist.language.networks import open_network
from clinicassist.language.tagger.model import splitter
from explain.education.domain.files import DATA, load

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

NETWORK = DATA / "aims.onnx"


class Aim(StrEnum):
    OVERVIEW = "overview"
    LISTING = "listing"  # every test, with its value
    OUTSIDE = "outside"
    WITHIN = "within"
    WORST = "worst"
    CHANGES = "changes"
    COMMENT = "comment"
    TREND = "trend"
    EARLIER = "earlier"
    VALUE = "value"
    RANGE = "range"
    DISTANCE = "distance"  # from the limit of the range
    IDEAL = "ideal"  # which way is better, and where in the range
    DANGER = "danger"  # the level at which it is pressing
    DATE = "date"
    UNITS = "units"
    RELATION = "relation"
    DEFINITION = "definition"
    MEANING = "meaning"
    OUTLOOK = "outlook"  # why it matters, if it stays so
    CAUSE = "cause"
    ACTION = "action"
    RECOVERY = "recovery"  # whether and when it goes back into range
    NEXT = "next"
    CONTACT = "contact"
    ASK = "ask"  # what to ask at an appointment
    MISSING = "missing"
    FLAG = "flag"  # what a range is, and the marks beside a result
    SIMPLER = "simpler"
    MORE = "more"
    CLINICIAN = "clinician"
    RISK = "risk"
    COURTESY = "courtesy"
    OTHER = "other"


WHOLE_RECORD = (Aim.OVERVIEW, Aim.LISTING, Aim.OUTSIDE, Aim.WITHIN, Aim.WORST, Aim.CHANGES, Aim.COMMENT)
OF_A_FIGURE = (Aim.RANGE, Aim.DISTANCE, Aim.IDEAL, Aim.DANGER, Aim.DATE, Aim.UNITS)
OF_THE_CLINIC = (Aim.CONTACT, Aim.ASK, Aim.MISSING, Aim.FLAG)
NOT_THE_RECORD = (Aim.CLINICIAN, Aim.RISK, Aim.COURTESY, Aim.OTHER)


@cache
def _session() -> "InferenceSession":
    return open_network(NETWORK)


def pieces_of(text: str) -> list[list[int]]:
    """The network's input, in as many windows as the text needs."""
    words = splitter().words(text) or splitter().words("?")
    return [window.pieces for window in splitter().windows(words)]


def aims_of(text: str) -> dict[Aim, float]:
    """Of a long text, by the window that most needs a clinician."""
    import numpy as np

    names = list(map(Aim, load("aims_card.json")["aims"]))
    windows = (_session().run(None, {"pieces": np.array(one, np.int64)})[0] for one in pieces_of(text))
    chances = max(windows, key=lambda window: window[names.index(Aim.CLINICIAN)])
    return {aim: round(float(chance), 3) for aim, chance in zip(names, chances, strict=True)}
