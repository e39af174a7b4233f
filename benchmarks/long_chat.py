"""The cost of early and late turns in one long chat of each kind: `python -m benchmarks long_chat`.

Processor time drifts with the machine, so a turn's function calls are counted too.
"""

import cProfile
import json
import statistics
import time
from typing import Any

from benchmarks.harness.in_process import scratch_clinic

LATE, SAMPLE = 200, 10


def _costs(chat: Any, text: str) -> dict[str, dict[str, float]]:
    from intake.scripted import say

    def turn() -> float:
        type(chat).objects.filter(pk=chat.pk).update(recent_sends=[0, 0])  # nobody types this fast
        started = time.process_time()
        say(chat, text)
        return 1000 * (time.process_time() - started)

    def sample() -> dict[str, float]:
        milliseconds = statistics.median(turn() for _turn in range(SAMPLE))
        with cProfile.Profile() as profile:
            turn()
        return {"ms": round(milliseconds, 1), "calls": sum(one.callcount for one in profile.getstats())}

    first = sample()
    for _turn in range(LATE - SAMPLE - 1):
        turn()
    return {"first": first, "late": sample()}


def main(_argv: list[str]) -> None:
    with scratch_clinic(demo=True):
        from clinicassist.agents.models import Conversation
        from clinicassist.agents.services import conversation_start
        from clinicassist.records.demo import demo_user, story_patient
        from explain.education.services import chat_open
        from simulator.services import practice_start

        maria, record = demo_user("patient"), story_patient()
        about = {"explanation": str(record.explanations.exclude(risk=None).earliest("pk").pk)}
        chats = {
            "The cough is still there": Conversation.objects.filter(kind="intake", patient=record).earliest(
                "pk"
            ),
            "What is HbA1c?": chat_open(user=maria, patient=record),
            "Why is it high?": conversation_start(
                kind="risk_chat", owner=maria, patient=record, context=about
            ),
            "Any fever?": practice_start(student=demo_user("student")).conversation,
        }
        print(json.dumps({chat.kind: _costs(chat, text) for text, chat in chats.items()}))
