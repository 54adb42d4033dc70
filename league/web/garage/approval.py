"""Entering a robot's design for a moderator's approval."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import path

from league.designs import pictures, services
from league.garage.approvals import Approval
from league.garage.designs import drafts_in
from league.http.access import Rule
from league.http.designs import enter_within_limit, find_approval, picture_reply
from league.web.base import page_for, posted, refusals_on
from league.web.designs.sheets import sheet_of
from league.web.garage.forms import reopen
from league.web.garage.frame import go_to, show


class EntryForm(forms.Form):
    description = forms.CharField(
        help_text="How it is made and how it works. It becomes public, so keep your plans out of it.",
        widget=forms.Textarea({"rows": 6, "maxlength": services.MAX_DESCRIPTION_LENGTH, "dir": "auto"}),
    )
    picture = forms.FileField(
        required=False,
        help_text=f"{pictures.LIMITS}.",
        widget=forms.FileInput(
            {"accept": "image/png,image/jpeg,image/webp", "data-most-bytes": pictures.MAX_BYTES}
        ),
    )
    seen = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, files: Any, approval: Approval) -> None:
        written = [approval.application, *(each for each in approval.approved if not each.is_starter)]
        description = next((each.description for each in written if each), "")
        super().__init__(data, files, initial={"description": description, "seen": approval.seen})
        if approval.has_picture:
            self.fields["picture"].help_text += " Leave it empty to use the last one again."


@page_for(Rule.OWNER)
def design(request: HttpRequest, team: int, robot: int) -> HttpResponse:
    bay, approval = find_approval(request, team, robot)
    draft = approval.draft
    if posted(request, "withdraw"):
        services.withdraw_design(draft.robot)
        messages.success(request, "The entry is erased.")
        return go_to(bay, "garage_design", robot)
    form = EntryForm(posted(request), request.FILES or None, approval)
    if form.is_valid():
        given = form.cleaned_data
        with refusals_on(form):
            picture = given["picture"] and given["picture"].read()
            enter_within_limit(request, bay, approval, given["description"], picture, given["seen"])
            messages.success(request, "Entered. A moderator will approve it or return it with a reason.")
            return go_to(bay, "garage_design", robot)
        reopen(form, seen=approval.seen)
    context = {
        "draft": draft,
        "roster": drafts_in(bay).values(),
        "approval": approval,
        "sheet": sheet_of(draft.robot, bay.rules, draft.design.build),
        "form": form,
    }
    return show(request, bay, "design", context, form)


@page_for(Rule.OWNER, "GET HEAD")
def picture(request: HttpRequest, team: int, robot: int) -> HttpResponse:
    return picture_reply(services.last_picture(find_approval(request, team, robot)[1].draft.robot))


urlpatterns = [
    path("robots/<id:robot>/design/", design, name="garage_design"),
    path("robots/<id:robot>/design/picture.webp", picture, name="garage_design_picture"),
]
