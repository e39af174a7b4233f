"""What each app adds to the shared pages and routines. Apps register from `AppConfig.ready`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.functional import Promise

if TYPE_CHECKING:
    from clinicassist.accounts.models import User
    from clinicassist.accounts.request import UserRequest
    from clinicassist.language.model_check import Case
    from clinicassist.language.types import Person, RedFlag
    from clinicassist.records.models import Patient
    from clinicassist.records.notes import Specialty

Text = str | Promise


@dataclass(frozen=True)
class Link:
    """An entry in the navigation bar. A role's first link is its home page."""

    label: Text
    url_name: str
    roles: tuple[str, ...]
    icon: str
    order: int = 50


@dataclass(frozen=True)
class Panel:
    """A block on a page about one patient: `context` feeds `template`, or gives None to hide it."""

    template: str
    context: Callable[[UserRequest, Patient], Mapping[str, Any] | None]
    order: int = 50


@dataclass(frozen=True)
class DemoStep:
    """`seed()` adds an app's invented data, through its real services."""

    seed: Callable[[], object]
    order: int = 50


@dataclass(frozen=True)
class Tryout:
    """One click on the demo's home page: signs in as `role`, then goes to the URL that `start(user)` returns."""

    role: str
    title: Text
    description: Text
    icon: str
    start: Callable[[User], str]
    order: int = 50


@dataclass(frozen=True)
class Routine:
    """`run()` is called again and again by the scheduler. It must be quick, and harmless to run twice."""

    run: Callable[[], object]
    every_seconds: float


@dataclass(frozen=True)
class Check:
    """A line of the Overview's status."""

    name: str
    label: str
    is_up: bool | None  # None: not configured, which is allowed
    advice: str


links: list[Link] = []
patient_panels: list[Panel] = []  # the clinician's page about a patient
portal_panels: list[Panel] = []  # the patient's own home page
demo_steps: list[DemoStep] = []
tryouts: list[Tryout] = []
routines: list[Routine] = []
shipped_content: list[Callable[[], object]] = []  # each adds an app's missing content, as drafts
preconditions: list[Callable[[], Iterable[str]]] = []  # what must be done before any patient is let in
warm_ups: list[Callable[[], object]] = []  # each loads what a chat worker's first turn would wait for
triages: list[Callable[[str, Person], list[RedFlag]]] = []  # the emergencies that approved pathways find
specialties: list[Callable[[], Specialty]] = []  # the last one reads notes
model_cases: list[Callable[[], Iterable[Case]]] = []  # what `check_model` tries a language model on
holds: list[Callable[[], Iterable[Any]]] = []  # the ids of patients whom retention must not erase yet
doubted_numbers: list[Callable[[], Iterable[Any]]] = []  # the ids of patients whose new number awaits a check
fhir_exporters: list[Callable[[Patient], Iterable[dict[str, Any]]]] = []  # FHIR R4 resources
gauges: list[Callable[[], Mapping[str, tuple[str, float]]]] = []  # {metric name: (description, value)}
checks: list[Callable[[], Iterable[Check]]] = []  # one for each of an app's connections
asgi_mounts: dict[str, Callable[[Any, Any, Any], Awaitable[None]]] = {}  # by exact path
topics: dict[str, tuple[str, ...]] = {}  # a socket group's name, and the roles that may subscribe to it
