"""Judges one text as it stands, with no questions."""

from clinicassist.language import read
from clinicassist.language.types import Person, Reading, RedFlag
from intake.domain.assessment import Assessment, assess
from intake.domain.gathering import absorb
from intake.domain.library import Library, shipped_library
from intake.domain.picture import Picture
from intake.domain.safety_net import with_second_look
from intake.domain.urgency import Urgency


def _pictured(text: str, person: Person, library: Library) -> tuple[Reading, Picture]:
    reading = read(text)
    return reading, absorb(Picture(person=person), reading, message_id="text", library=library)


def triage_text(text: str, library: Library) -> tuple[Reading, Assessment]:
    reading, picture = _pictured(text, Person(), library)
    assessment = assess(picture, library, interactive=False)
    if (
        assessment.urgency is not Urgency.EMERGENCY
        and (wary := with_second_look(picture, reading, "text")).alarm
    ):
        return reading, assess(wary, library, interactive=False)
    return reading, assessment


def emergencies_in(text: str, person: Person, library: Library | None = None) -> list[RedFlag]:
    """For other chats, in which a patient may describe an illness that no shared red flag names."""
    library = library or shipped_library()
    _reading, picture = _pictured(text, person, library)
    return list(assess(picture, library, interactive=False).red_flags)
