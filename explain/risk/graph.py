"""A clinician's chat about one score. Patients ask in their chat about results, which has the clinical gates."""

from typing import Any, TypedDict

from django.utils.translation import gettext as _
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime

from clinicassist.agents.turn import Turn
from explain.risk.conversation import answer_about_risk, introduce
from explain.risk.domain.questions import understand
from explain.risk.models import Explanation


class ChatState(TypedDict, total=False):
    memory: dict[str, Any]


def answer(state: ChatState, runtime: Runtime[Turn]) -> ChatState:
    turn = runtime.context
    explanation = Explanation.objects.select_related("patient").get(
        pk=turn.conversation.context["explanation"]
    )
    if turn.event.get("type") == "start":
        introduce(turn, explanation)
    elif turn.message.data.get("raised"):
        pass  # the emergency advice stands alone
    elif understand(turn.text).intent == "courtesy":
        turn.say(_("Ask me anything else about this score."))
    elif (memory := answer_about_risk(turn, explanation, state.get("memory", {}))) is not None:
        return {"memory": memory}
    else:
        turn.route = "not_understood"
        turn.say(
            _(
                "I did not follow that. I can say why the score is what it is, "
                "try a change (“what if I lose 5 kg?”), or show the trend."
            )
        )
    return {}


def build_graph() -> StateGraph[ChatState, Turn]:
    graph = StateGraph(ChatState, context_schema=Turn)
    graph.add_node(answer)
    graph.add_edge(START, "answer")
    return graph
