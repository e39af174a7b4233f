"""Draws a row's form as a card.

Django renders each widget from a template, which takes half a second for the hundreds that a case has.
"""

from collections.abc import Mapping
from html import escape
from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy


def _control(field: forms.BoundField, errors: str = "") -> str:
    widget, value = field.field.widget, field.value()
    given = {"name": field.html_name, **widget.attrs, **({"aria-invalid": "true"} if errors else {})}
    attrs = " ".join(f'{name}="{escape(str(one))}"' for name, one in given.items())
    shown = "" if value is None else escape(str(value))
    if isinstance(widget, forms.Select):
        options = "".join(
            f'<option value="{escape(key)}"{" selected" * (key == value)}>{escape(str(label))}</option>'
            for key, label in widget.choices
        )
        return f"<select {attrs}>{options}</select>"
    if isinstance(widget, forms.CheckboxInput):
        return f'<input type="checkbox" {attrs}{" checked" * bool(value)}>'
    if isinstance(widget, forms.FileInput):
        return f'<input type="file" {attrs}>'
    if isinstance(widget, forms.Textarea):
        return f"<textarea {attrs}>\n{shown}</textarea>"
    return f'<input type="{widget.input_type}" {attrs} value="{shown}">'


def _labelled(fields: list[forms.BoundField], warnings: Mapping[str, str]) -> str:
    return "".join(
        f'<label class="sim-field-{field.name}"><span>{escape(str(field.label))}</span>'
        f"{_control(field, errors)}<em>{escape(errors or warnings.get(field.name, ''))}</em></label>"
        for field in fields
        for errors in [" ".join(map(str, field.form.errors.get(field.name, ())))]
    )


class RowForm(forms.ModelForm):
    seldom_used: tuple[str, ...] = ()
    more: Any = gettext_lazy("More")
    warnings: Mapping[str, str] = {}  # by field; unlike errors, they let the row be saved

    def card(self) -> SafeString:
        # The admin's script puts the link that removes an unsaved row in the first element.
        html = f"<footer>{_labelled([self['DELETE']] if self.instance.pk else [], {})}</footer>"
        html += _labelled(
            [one for one in self.visible_fields() if one.name not in (*self.seldom_used, "DELETE")],
            self.warnings,
        )
        html += "".join(map(_control, self.hidden_fields()))
        if seldom := [self[name] for name in self.seldom_used]:
            opened = " open" * any(field.value() or field.name in self.errors for field in seldom)
            folded = _labelled(seldom, self.warnings)
            html += f"<details{opened}><summary>{self.more}</summary><div>{folded}</div></details>"
        return SafeString(html)
