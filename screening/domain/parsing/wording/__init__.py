"""The many ways in which protocols say the same thing, rewritten into a few."""

from screening.domain.parsing.wording.anchors import ANCHOR, ANCHORS
from screening.domain.parsing.wording.asides import without_asides, without_usual_liver
from screening.domain.parsing.wording.grades import GRADES
from screening.domain.parsing.wording.idioms import IDIOMS
from screening.domain.parsing.wording.names import NAMES
from screening.domain.parsing.wording.signs import plain, unescape
from screening.domain.parsing.wording.therapy import THERAPY
from screening.domain.patterns import Rewriter

__all__ = ["ANCHOR", "plain", "reworded", "unescape", "without_asides", "without_usual_liver"]

reworded = Rewriter(*ANCHORS, *NAMES, *GRADES, *THERAPY, *IDIOMS)
