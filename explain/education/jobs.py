from collections import Counter
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from clinicassist.errors import Refusal
from clinicassist.jobs.runner import JobRun
from clinicassist.language.encoder import get_encoder
from explain.education.domain.importers import UnreadableArticles, read_articles
from explain.education.domain.index import encoded_texts
from explain.education.knowledge import VECTOR_CACHE, article_draft

_FEWEST_AT_ONCE, _MOST_STEPS = 50, 100


def import_articles(work: JobRun) -> dict[str, Any]:
    try:
        articles = [
            article
            for file in work.job.files.order_by("pk")
            for article in read_articles(file.name, bytes(file.content))
        ]
    except UnreadableArticles as error:
        raise Refusal(str(error)) from error
    counts = Counter(work.job.cursor or {})
    # Each step rewrites the file of vectors, so a large import takes larger steps.
    at_once = max(_FEWEST_AT_ONCE, len(articles) // _MOST_STEPS)
    encoder = get_encoder()
    for start in range(counts.total(), len(articles), at_once):
        some = articles[start : start + at_once]
        if encoder:  # encoded now, they are ready at once when approved
            encoder.encode_cached(
                VECTOR_CACHE, [text for one in some for group in encoded_texts(one) for text in group]
            )
        with work.step(done=start + len(some), total=len(articles)):
            counts.update(article_draft(article=article) for article in some)
            work.owned.update(cursor=dict(counts))
    summary = _(
        "%(added)d new drafts, %(changed)d changed and %(unchanged)d unchanged. Approve them to put them into use."
    )
    return {"summary": summary % counts, "url": reverse("content:approvals")}
