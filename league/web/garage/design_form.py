"""The forms that edit a build or tactics. Every one of their controls comes from the sport."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django import forms

from engine.canonical import Document
from engine.editor import Condition, Control, Option, Placed, Section, document_from, place_of, value_at
from engine.errors import Unreadable
from engine.sport import Entrant
from league.garage.bay import Bay
from league.garage.designs import Draft
from league.http.problems import sentence
from league.ledger.names import MAX_NAME_LENGTH

_UNCHANGED = "No change"


class ControlsForm(forms.Form):
    """Valid if it can be read. `trial` is the draft as the form has it, legal or not."""

    kinds: Sequence[str]

    def __init__(self, data: Any, bay: Bay, draft: Draft, **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.saved, self.editor = draft.design, bay.rules.display.editor
        self._readers = {"build": bay.rules.read_build, "tactics": bay.rules.read_tactics}
        self.trial: Entrant = self.saved
        self._placed = {
            field_name(each.kind, each.control): each
            for each in self.editor.placed
            if each.kind in self.kinds
        }
        for name, placed in self._placed.items():
            control = placed.control
            self.fields[name] = forms.CharField(
                label=f"{control.label} ({control.unit})" if control.unit else control.label,
                required=False,
                initial=control.value_in(getattr(self.saved, placed.kind)),
                help_text="" if placed.section.optional else control.help,
                widget=_widget(placed),
            )

    def clean(self) -> None:
        documents = {kind: getattr(self.saved, kind) for kind in self._readers}
        self.trial = Entrant(self.saved.name, **documents | {kind: self._read(kind) for kind in self.kinds})

    @property
    def would_lose_details(self) -> bool:
        """A team file can say more than the controls can."""
        saved = self._applicable({name: self.fields[name].initial for name in self._placed})
        with suppress(Unreadable):
            return any(self._document(kind, saved) != getattr(self.saved, kind) for kind in self.kinds)
        return True

    def sections(self) -> dict[str, Any]:
        """For the template: the `usual` ones by the document that they edit, and the `later` changes."""
        applicable = self._applicable(self._typed())
        shown = {
            kind: [self._section(section, applicable) for section in self.editor.sections[kind]]
            for kind in self.kinds
        }
        return {
            "usual": {
                kind: [each for each in listed if not each["optional"]] for kind, listed in shown.items()
            },
            "later": [each for listed in shown.values() for each in listed if each["optional"]],
        }

    def _typed(self) -> dict[str, str]:
        """A browser sends a line's end as two characters, where its own limit on length counted one."""
        return {name: (self[name].value() or "").replace("\r\n", "\n").strip() for name in self._placed}

    def _applicable(self, values: dict[str, str]) -> dict[str, str]:
        """Conditions look at the form and not at the build that it makes, whose lists have closed up."""
        values = dict(values)
        chosen = {
            each.control.path: values[name] for name, each in self._placed.items() if each.kind == "build"
        }
        for name, placed in self._placed.items():
            if not all(
                chosen.get(each.path, value_at(self.saved.build, each.path)) in each.values
                for each in placed.conditions
            ):
                del values[name]
                if placed.kind == "build":
                    chosen[placed.control.path] = ""
        return values

    def _document(self, kind: str, values: dict[str, str]) -> Document:
        own = ((self._placed[name], value) for name, value in values.items())
        return self._readers[kind](
            document_from((each.control, value) for each, value in own if each.kind == kind)
        )

    def _read(self, kind: str) -> Document:
        """What cannot be read is marked, and its saved value stands in so that the rest can be shown."""
        values = self._applicable(self._typed())
        try:
            return self._document(kind, values)
        except Unreadable as error:
            blamed = self._mark(kind, values, error.problems)
        with suppress(Unreadable):
            return self._document(kind, values | {name: self.fields[name].initial for name in blamed})
        saved: Document = getattr(self.saved, kind)
        return saved

    def _mark(self, kind: str, values: dict[str, str], problems: Sequence[str]) -> set[str]:
        """Puts each problem beside its field, if it has one. Returns their names."""
        paths = {name: self._placed[name].control.path for name in values if self._placed[name].kind == kind}
        filled = [path for name, path in paths.items() if values[name]]
        names, blamed = {place_of(path, filled): name for name, path in paths.items()}, set()
        for problem in problems:
            place, _, complaint = problem.partition(" ")
            if name := names.get(place):
                blamed.add(name)
                self.add_error(name, sentence(f"{self._placed[name].control.label} {complaint}"))
            else:
                self.add_error(None, sentence(problem))
        return blamed

    def _section(self, section: Section, applicable: dict[str, str]) -> dict[str, Any]:
        own = [name for name, placed in self._placed.items() if placed.section is section]
        entries = [self._entry(name) | {"applies": name in applicable} for name in own]
        return vars(section) | {
            "entries": entries,
            "applies": any(entry["applies"] for entry in entries),
            "is_used": any(entry["value"] for entry in entries),
        }

    def _entry(self, name: str) -> dict[str, Any]:
        placed, field = self._placed[name], self[name]
        options, value = placed.control.options, field.value() or ""
        # A list repeats its controls, so cards for all of them would bury the page.
        has_cards = not placed.control.is_listed and any(
            each.cost or each.effect or each.portrait for each in options
        )
        # An import or an earlier ruleset may have left a choice that is not on offer. It is not dropped.
        if options and value and value not in (option.value for option in options):
            options = (*options, Option(value, value, effect="Not known to this ruleset"))
        if options and (blank := _blank(placed)):
            options = (Option("", blank), *options)
        if isinstance(widget := field.field.widget, forms.Select):
            widget.choices = [(option.value, option.label) for option in options]
        effects = {
            each.value: words
            for each in options
            if (words := " · ".join(filter(None, (each.cost, each.effect))))
        }
        conditions = [[field_name("build", each), each.values] for each in placed.conditions]
        return {
            "field": field,
            "cards": options if has_cards else (),
            "value": value,
            "effect": effects.get(value, ""),
            "effects": json.dumps(effects) if effects else "",
            "only_if": json.dumps(conditions) if conditions else "",
        }


class DesignForm(ControlsForm):
    """An illegal design can be saved."""

    kinds = ("build", "tactics")
    revision = forms.IntegerField(widget=forms.HiddenInput)
    label = forms.CharField(
        label="Name this version",
        required=False,
        max_length=MAX_NAME_LENGTH,
        help_text="Optional. A named version is never cleared out.",
    )


class TacticsForm(ControlsForm):
    """For a robot that plays alone: its tactics for one match, written and submitted in one step."""

    kinds = ("tactics",)
    seen = forms.CharField(widget=forms.HiddenInput)


def field_name(kind: str, at: Control | Condition) -> str:
    return "-".join(map(str, (kind, *at.path)))


def _blank(placed: Placed) -> str:
    return placed.control.blank or (_UNCHANGED if placed.section.optional else "")


def _widget(placed: Placed) -> forms.Widget:
    if placed.control.options:
        return forms.Select()
    hint = {"placeholder": blank} if (blank := _blank(placed)) else {}
    if limit := placed.control.text_limit:
        return forms.Textarea({"rows": 5, "maxlength": limit, "dir": "auto", **hint})
    # Not type="number": a browser sends that empty if it cannot read it, and what was typed is lost.
    return forms.TextInput({"inputmode": "decimal", "autocomplete": "off", **hint})
