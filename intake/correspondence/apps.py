from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from clinicassist import registry
from clinicassist.agents.kinds import AgentKind, Graph, agent_kinds
from clinicassist.jobs.kinds import JobKind, job_kinds
from review.kinds import CARE_OUTCOMES, DeskPanel, ItemKind, desk_panels, item_kinds


def _build_graph() -> Graph:
    from intake.correspondence.graph import build_graph  # LangGraph takes a second to import

    return build_graph()


class CorrespondenceConfig(AppConfig):
    name = "intake.correspondence"
    verbose_name = _("Forms")

    def ready(self) -> None:
        from intake.correspondence import demo, details, knowledge, panels, sending

        shown = ("correspondence/item.html", panels.queue_item)
        item_kinds["request"] = ItemKind(_("Request"), "envelope-paper", *shown)
        item_kinds["questionnaire"] = ItemKind(_("Questionnaire"), "ui-checks", *shown)
        item_kinds["direct"] = ItemKind(
            _("Message from the clinic"),
            "send",
            "review/kinds/message.html",
            outcomes=CARE_OUTCOMES | {"message": _("Only a message")},
        )
        for kind in ("request", "questionnaire", "direct"):
            agent_kinds[kind] = AgentKind(item_kinds[kind].label, _build_graph, asks_about_doubts=True)
        job_kinds["form_notice"] = JobKind(_("Notice of a form"), sending.mail_notice)
        desk_panels.append(DeskPanel("correspondence/desk_panel.html", details.desk_panel))
        registry.doubted_numbers.append(details.patients_with_a_new_number)
        registry.links.append(
            registry.Link(_("Forms"), "correspondence:sent", ("clinician",), "ui-checks", 22)
        )
        registry.portal_panels.append(registry.Panel("correspondence/portal_due.html", panels.due, 5))
        registry.portal_panels.append(
            registry.Panel("correspondence/portal_requests.html", panels.requests, 12)
        )
        registry.patient_panels.append(
            registry.Panel("correspondence/patient_panel.html", panels.patient_page, 16)
        )
        registry.shipped_content.append(knowledge.load_shipped_forms)
        registry.routines.append(registry.Routine(sending.reminders_send, every_seconds=300))
        registry.demo_steps.append(registry.DemoStep(demo.seed, 80))
