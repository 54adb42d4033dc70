"""What the pages of a draft share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from engine.registry import sport_named
from league.desk.drafts import parent_of, stand_in
from league.desk.models import RulesetDraft
from league.http.access import Rule
from league.http.desk import find_draft
from league.rulesets.offers import offer_named
from league.web.base import page_for

DraftView = Callable[[HttpRequest, RulesetDraft], HttpResponse]


def draft_page(
    methods: str = "GET HEAD POST", *, even_deleted: bool = False
) -> Callable[[DraftView], Callable[..., HttpResponseBase]]:
    """Once a draft is frozen, its pages lead to the ruleset's. A form that was sent still gets its answer."""

    def decorate(view: DraftView) -> Callable[..., HttpResponseBase]:
        @wraps(view)
        def of_draft(request: HttpRequest, pk: int) -> HttpResponse:
            draft = _edited_draft(request, pk) if even_deleted else find_draft(pk)
            if draft.frozen_as_id and request.method != "POST":
                return redirect("ruleset", draft.frozen_as_id)
            return view(request, draft)

        return page_for(Rule.STAFF, methods)(of_draft)

    return decorate


def _edited_draft(request: HttpRequest, pk: int) -> RulesetDraft:
    """The editor's form names the parent, which is all that it needs of a draft that has gone."""
    sport, _, parent = request.POST.get("parent", "").partition(":")
    if parent and not RulesetDraft.objects.filter(pk=pk).exists():
        return stand_in(pk, offer_named(sport, parent))
    return find_draft(pk)


def show(
    request: HttpRequest, draft: RulesetDraft, name: str, context: dict[str, Any], *, status: int = 200
) -> HttpResponse:
    sport = sport_named(draft.sport)
    frame = {"draft": draft, "parent": parent_of(draft), "sport": sport}
    return render(request, f"pages/desk/{name}.html", frame | context, status=status)
