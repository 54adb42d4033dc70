"""The editor's form. Every field of a build or a tactics sheet comes from the sport."""

from collections.abc import Iterator
from typing import Any

from django import forms

from engine.canonical import Document
from engine.editor import Control, Option, Section, document_from
from engine.errors import Unreadable
from engine.sport import Entrant
from league.garage.bay import Bay
from league.garage.designs import Draft
from league.http.problems import sentence
from league.ledger.names import MAX_NAME_LENGTH

_UNCHANGED = "No change"


class DesignForm(forms.Form):
    """Valid if it can be read. An illegal design can be saved."""

    revision = forms.IntegerField(widget=forms.HiddenInput)
    label = forms.CharField(
        label="Name this version",
        required=False,
        max_length=MAX_NAME_LENGTH,
        help_text="Optional. A named version is never cleared out.",
    )

    def __init__(self, data: Any, bay: Bay, draft: Draft) -> None:
        super().__init__(data, initial={"revision": draft.revision})
        self.saved, self.editor = draft.design, bay.rules.display.editor
        self._readers = {"build": bay.rules.read_build, "tactics": bay.rules.read_tactics}
        self.trial: Entrant = self.saved
        for kind, sections in self.editor.sections.items():
            for section in sections:
                for control in section.controls:
                    self.fields[field_name(kind, control)] = forms.CharField(
                        label=f"{control.label} ({control.unit})" if control.unit else control.label,
                        required=False,
                        initial=control.value_in(getattr(self.saved, kind)),
                        help_text="" if section.optional else control.help,
                        widget=_widget(section, control),
                    )

    def clean(self) -> None:
        self.trial = Entrant(self.saved.name, self._document("build"), self._document("tactics"))

    def sections(self) -> dict[str, list[dict[str, Any]]]:
        """For the template, by the document that they edit."""
        return {
            kind: [self._section(kind, section) for section in sections]
            for kind, sections in self.editor.sections.items()
        }

    def _document(self, kind: str) -> Document:
        return self._readers[kind](document_from(self._readable_values(kind)))

    def _readable_values(self, kind: str) -> Iterator[tuple[Control, str]]:
        """Each is read by itself, so that a problem can be put beside its field."""
        for control in (each for section in self.editor.sections[kind] for each in section.controls):
            name = field_name(kind, control)
            if value := self.cleaned_data.get(name):
                try:
                    self._readers[kind](document_from([(control, value)]))
                except Unreadable as error:
                    for problem in error.problems:
                        self.add_error(
                            name, sentence(problem.replace(".".join(map(str, control.path)), control.label))
                        )
                else:
                    yield control, value

    def _section(self, kind: str, section: Section) -> dict[str, Any]:
        entries = []
        for control in section.controls:
            field = self[field_name(kind, control)]
            options, value = control.options, field.value() or ""
            # An import or an earlier ruleset may have left a choice that is not on offer. It is not dropped.
            if options and value and value not in (option.value for option in options):
                options = (*options, Option(value, value, effect="Not known to this ruleset"))
            if isinstance(widget := field.field.widget, forms.Select):
                widget.choices = [("", _UNCHANGED), *((option.value, option.label) for option in options)]
            entries.append({"field": field, "options": options, "value": value})
        return {**vars(section), "entries": entries, "is_used": any(entry["value"] for entry in entries)}


def field_name(kind: str, control: Control) -> str:
    return "-".join(map(str, (kind, *control.path)))


def _widget(section: Section, control: Control) -> forms.Widget:
    if control.options:
        return forms.Select()
    # Not type="number": a browser sends that empty if it cannot read it, and what was typed is lost.
    hint = {"placeholder": _UNCHANGED} if section.optional else {}
    return forms.TextInput({"inputmode": "decimal", "autocomplete": "off", **hint})
