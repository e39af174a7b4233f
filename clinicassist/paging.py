"""Pages of a long list."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet


class IdsFirstPaginator(Paginator):
    """Finds a page's ids, which an index can do alone, and only then reads those rows and what they join."""

    def _get_page(self, rows: Any, *args: Any, **kwargs: Any) -> Page:
        if isinstance(rows, QuerySet) and not (rows.query.annotations or rows.query.values_select):
            ids = list(rows.values_list("pk", flat=True))
            rows = self.object_list.filter(pk__in=ids)  # type: ignore[attr-defined]
        return Page(rows, *args, **kwargs)
