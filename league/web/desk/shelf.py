"""The list of drafts and rulesets, and starting, downloading and deleting a draft."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.files import MAX_FILE_BYTES
from league.desk.drafts import delete_draft, open_drafts, start_draft
from league.desk.models import RulesetDraft
from league.desk.uploads import rules_in
from league.http.access import Rule
from league.http.desk import ruleset_file
from league.http.writing import origin_of
from league.ledger.names import in_a_line
from league.ledger.refusals import FieldChecks
from league.rulesets.offers import offer_named, offers
from league.web.base import page_for, posted, refusals_on
from league.web.desk.frame import draft_page, show
from league.web.office.base import OfficeForm
from league.web.ruleset_menu import ruleset_menu


class NewDraftForm(OfficeForm):
    parent = forms.ChoiceField(label="Start from", help_text="The draft’s changes are counted from this one.")
    name = forms.CharField(required=False, help_text="If empty, one is made up. You can change it later.")
    file = forms.FileField(
        label="Ruleset file (optional)",
        required=False,
        allow_empty_file=True,
        help_text=f"To take the values from: TOML or JSON, up to {MAX_FILE_BYTES // 1024} KiB.",
        widget=forms.FileInput({"accept": ".toml,.json"}),
    )


@page_for(Rule.STAFF)
def rulesets(request: HttpRequest) -> HttpResponse:
    on_offer = offers()
    form = NewDraftForm(posted(request), request.FILES or None, initial={"parent": request.GET.get("parent")})
    form.fields["parent"].choices = ruleset_menu(on_offer)  # type: ignore[attr-defined]
    if form.is_valid():
        with refusals_on(form):
            return redirect("desk_draft", _start(request, **form.cleaned_data).pk)
    context = {"offers": on_offer, "drafts": open_drafts().defer("document"), "form": form}
    return render(request, "pages/desk/rulesets.html", context, status=400 if form.errors else 200)


def _start(request: HttpRequest, parent: str, name: str, file: Any) -> RulesetDraft:
    origin, offer, checks = origin_of(request), offer_named(*parent.split(":", 1)), FieldChecks()
    with checks.of("file"):
        rules = rules_in(offer.sport, file) if file else None
    checks.finish()
    return start_draft(offer, origin, name=name, rules=rules)


@page_for(Rule.STAFF, "POST")
def freeze_shipped(request: HttpRequest) -> HttpResponse:
    sport, _, name = request.POST.get("ruleset", "").partition(":")
    ruleset = offer_named(sport, name).freeze(origin_of(request))
    messages.success(request, f"“{ruleset.name}” is frozen, on the evidence that it came with.")
    return redirect("office_rulesets")


@draft_page("GET HEAD")
def download(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    return ruleset_file(draft.rules)


@draft_page()
def delete(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    if request.method != "POST":
        return show(request, draft, "delete", {})
    delete_draft(draft)
    messages.success(request, f"The draft “{in_a_line(draft.name)}” is deleted.")
    return redirect("office_rulesets")


urlpatterns = [
    path("", rulesets, name="office_rulesets"),
    path("shipped/", freeze_shipped, name="office_freeze_shipped"),
    path("drafts/<id:pk>.toml", download, name="desk_file"),
    path("drafts/<id:pk>/delete/", delete, name="desk_delete"),
]
