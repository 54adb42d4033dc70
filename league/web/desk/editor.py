"""Editing a draft, in a form or as text. Whatever is refused comes back as it was typed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.balance.suite import Field
from engine.errors import Refused, Rejected
from engine.registry import sport_named
from engine.sport import Rules
from league.desk.drafts import changes_from_parent, draft_rules, parent_of, save_draft, start_draft
from league.desk.models import RulesetDraft
from league.desk.uploads import value_of
from league.http.problems import sentence
from league.http.writing import origin_of
from league.ledger.log import Origin
from league.rulesets.differences import changes_between
from league.rulesets.files import as_toml
from league.web.desk.frame import draft_page, show
from league.web.desk.ruleset_form import Problem, RulesetForm, with_rows_changed

# For the fields that are not values, and a new row.
_SPARE_FIELDS = 50


@dataclass
class Edit:
    """What has been typed, and what the rules make of it."""

    draft: RulesetDraft
    revision: str
    rules: Rules | None = None
    problems: tuple[str, ...] = ()
    conflict: str = ""

    def check(self, read: Callable[[], object]) -> None:
        try:
            self.rules = draft_rules(sport_named(self.draft.sport), read())
        except Rejected as rejection:
            self.problems = rejection.problems

    def save(self, origin: Origin) -> bool:
        """After a conflict, sending the form again replaces what the other person saved or deleted."""
        if self.rules is None:
            return False
        is_number = self.revision.isdecimal() and len(self.revision) < 10
        try:
            if self.draft.is_deleted and self.revision == str(self.draft.revision):
                parent = parent_of(self.draft)
                self.draft = start_draft(parent, origin, name=self.rules.name, rules=self.rules)
            else:
                save_draft(self.draft, self.rules.document, revision=int(self.revision) if is_number else 0)
        except Rejected as conflict:
            self.conflict, self.revision = sentence(str(conflict)), str(self.draft.revision)
        return not self.conflict

    def status(self, was_sent_to_save: bool) -> int:
        return 409 if self.conflict else 400 if was_sent_to_save else 200

    def context(self) -> dict[str, Any]:
        if self.rules is None:
            return {"edit": self}
        return {
            "edit": self,
            "changes": changes_from_parent(self.draft, self.rules),
            "unsaved": changes_between(
                sport_named(self.draft.sport), self.draft.document, self.rules.document
            ),
            "is_saved": self.rules.digest == self.draft.digest,
            "outlawed": [name for name, problems in Field(self.rules).problems.items() if problems],
        }


@draft_page(even_deleted=True)
def values(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    typed = with_rows_changed(request.POST) if request.method == "POST" else None
    edit, form = _edit_of(request, draft), _form(draft, typed)
    if typed is None and len(list(form.parts)) + _SPARE_FIELDS > (
        settings.DATA_UPLOAD_MAX_NUMBER_FIELDS or 0
    ):
        messages.info(request, "This ruleset has too many values for a form, so here it is as text.")
        return redirect("desk_text", draft.pk)
    _check_form(edit, form)
    saving = typed is not None and not {"add", "remove", "check"} & typed.keys()
    if saving and edit.save(origin_of(request)):
        return _saved(request, edit.draft, "desk_draft")
    context = edit.context() | {"form": form, "problems": form.problems, "was_refused": saving}
    return show(request, draft, "values", context, status=edit.status(saving))


@draft_page(even_deleted=True)
def text(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    edit = _edit_of(request, draft)
    typed = request.POST.get("text", "") if request.method == "POST" else as_toml(draft.rules)
    edit.check(lambda: value_of(typed))
    saving = request.method == "POST" and "check" not in request.POST
    if saving and edit.save(origin_of(request)):
        return _saved(request, edit.draft, "desk_text")
    context = edit.context() | {"text": typed, "problems": _unplaced(edit), "was_refused": saving}
    return show(request, draft, "text", context, status=edit.status(saving))


@draft_page("POST", even_deleted=True)
def check(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    """The verdict on either view as it is typed, with the note beside each value of the form."""
    edit = _edit_of(request, draft)
    if "text" in request.POST:
        edit.check(lambda: value_of(request.POST["text"]))
        found: dict[str, Any] = {"problems": _unplaced(edit)}
    else:
        form = _form(draft, request.POST)
        _check_form(edit, form)
        found = {"problems": form.problems, "notes": form.parts}
    return render(request, "pages/desk/parts/verdict.html", edit.context() | found | {"draft": draft})


def _edit_of(request: HttpRequest, draft: RulesetDraft) -> Edit:
    return Edit(draft, request.POST.get("revision", "") if request.method == "POST" else str(draft.revision))


def _form(draft: RulesetDraft, typed: Mapping[str, Any] | None) -> RulesetForm:
    return RulesetForm(sport_named(draft.sport), draft.document, parent_of(draft).rules.document, typed)


def _check_form(edit: Edit, form: RulesetForm) -> None:
    def read() -> object:
        if form.repeats:
            raise Refused(*form.repeats)
        return form.value

    edit.check(read)
    form.add_problems(edit.problems)


def _unplaced(edit: Edit) -> list[Problem]:
    return [Problem(problem, "") for problem in edit.problems]


def _saved(request: HttpRequest, draft: RulesetDraft, route: str) -> HttpResponse:
    messages.success(request, "The draft is saved.")
    return redirect(route, draft.pk)


urlpatterns = [
    path("drafts/<id:pk>/", values, name="desk_draft"),
    path("drafts/<id:pk>/text/", text, name="desk_text"),
    path("drafts/<id:pk>/check/", check, name="desk_check"),
]
