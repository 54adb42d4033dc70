"""The garage's forms, apart from the editor's."""

from collections.abc import Sequence
from typing import Any

from django import forms

from league.garage.bay import Bay
from league.garage.designs import Draft, chosen
from league.ledger.names import MAX_NAME_LENGTH


def robot_field(label: str, drafts: Sequence[Draft], initial: Draft | None) -> forms.TypedChoiceField:
    choices = [(draft.robot.id, draft.robot.name) for draft in drafts]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=initial and initial.robot.id
    )


def reopen(form: forms.BaseForm, **current: object) -> None:
    """After a conflict. What was typed stays, and sending it again now replaces what is there."""
    form.data = {name: form.data.get(name) for name in form.fields} | current


class NamesForm(forms.Form):
    def __init__(self, data: Any, bay: Bay, suggestions: Sequence[str]) -> None:
        super().__init__(data)
        # As it was sent: by the time a double click's second request is read, no names are lacking.
        sent = [name for name in data or () if name.removeprefix("name_").isdecimal()]
        for number in range(1, (len(sent) or len(suggestions)) + 1):
            self.fields[f"name_{number}"] = forms.CharField(
                label=f"Name of {bay.words.robot} {number}",
                max_length=MAX_NAME_LENGTH,
                initial=None if data else suggestions[number - 1],
            )


class RobotForm(forms.Form):
    name = forms.CharField(
        max_length=MAX_NAME_LENGTH,
        help_text="Public and permanent: it cannot be renamed or taken off the roster.",
    )

    def __init__(self, data: Any, bay: Bay) -> None:
        super().__init__(data)
        self.fields["name"].label = f"{bay.words.robot.capitalize()}'s name"


class SlotsForm(forms.Form):
    """A robot for each slot that the roster can fill."""

    def __init__(self, data: Any, bay: Bay, drafts: dict[int, Draft], **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.drafts, self.usual = drafts, chosen(bay, drafts)
        self.slot_names = [f"slot_{number}" for number in range(1, len(self.usual) + 1)]
        for number, (name, draft) in enumerate(zip(self.slot_names, self.usual, strict=True), 1):
            label = f"Slot {number}" if bay.rules.lineup_size > 1 else bay.words.robot.capitalize()
            self.fields[name] = robot_field(label, list(drafts.values()), draft)

    @property
    def slots(self) -> list[forms.BoundField]:
        return [self[name] for name in self.slot_names]

    @property
    def lineup(self) -> list[Draft]:
        given = getattr(self, "cleaned_data", {})
        return [
            self.drafts[given.get(name, usual.robot.id)]
            for name, usual in zip(self.slot_names, self.usual, strict=True)
        ]

    @property
    def robot_ids(self) -> list[int]:
        return [draft.robot.id for draft in self.lineup]


class SelectionForm(SlotsForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)


class SubmissionForm(SlotsForm):
    seen = forms.CharField(widget=forms.HiddenInput)


class SparringForm(SlotsForm):
    opponent = forms.CharField(max_length=40, widget=forms.Select)
    side = forms.ChoiceField(label="Play as", choices=[("A", "Home (side A)"), ("B", "Away (side B)")])


class CopyForm(forms.Form):
    reference = forms.CharField(label="Copy", max_length=40, widget=forms.Select)
    revisions = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, drafts: Sequence[Draft], sources: Any, **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.fields["reference"].widget.choices = sources
        self.fields["robot"] = robot_field("Onto", drafts, None)
        self.initial["revisions"] = " ".join(f"{draft.robot.id}:{draft.revision}" for draft in drafts)

    def revision_seen(self, draft: Draft) -> int:
        """The draft's own if the page showed it so, and otherwise one that no draft has."""
        is_current = f"{draft.robot.id}:{draft.revision}" in self.cleaned_data["revisions"].split()
        return draft.revision if is_current else -1


class UploadForm(forms.Form):
    file = forms.FileField(label="Team file", widget=forms.FileInput(attrs={"accept": ".json,.toml"}))


class ConfirmationForm(forms.Form):
    """The previewed file travels with the page, so that nothing is kept until it is confirmed."""

    content = forms.CharField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput)
