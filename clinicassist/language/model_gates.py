"""What the gates on a language model share. A gate names the fault of each offer, or gives "" to let it pass."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

NEGATION = re.compile(
    r"\b(?:no|not|never|none|nothing|neither|nor|nil|without|cannot|unable|free of|absence of|\w+n['’]t)\b",
    re.IGNORECASE,
)


def gated(faults: Iterable[str]) -> dict[str, Any]:
    """For the trace, so a fault is in fixed words and holds no patient's text."""
    counted = Counter(faults)
    offered = counted.total()
    del counted[""]
    return {"offered": offered, "rejected": counted.total(), "rejected_because": dict(counted)}
