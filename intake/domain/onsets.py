"""An onset that is given as a date. The reader does not know what day it is, and the chat does."""

import re
from dataclasses import replace
from datetime import date

from clinicassist.language.quantities.dates import find_moments
from clinicassist.language.types import Quantity, Reading
from intake.domain.problems import overlap

_SINCE = re.compile(r"\b(?:since|started|began|came on)(?: (?:on|about|around|the|\w+day))* $", re.IGNORECASE)


def with_dated_onsets(reading: Reading, today: date) -> Reading:
    onsets = []
    for moment in find_moments(reading.text, today):
        since = _SINCE.search(reading.text, 0, moment.start)
        days = (today - moment.period.first).days
        if since and moment.is_written and moment.period.precision == "day" and days >= 0:
            quote = reading.text[since.start() : moment.end]
            onsets.append(Quantity("duration", days or 0.25, "days", quote, since.start(), moment.end))
    others = (one for one in reading.quantities if not any(overlap(one, onset) for onset in onsets))
    quantities = tuple(sorted((*others, *onsets), key=lambda one: one.start))
    return replace(reading, quantities=quantities, understood=True) if onsets else reading
