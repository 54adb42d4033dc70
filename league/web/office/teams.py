"""The list of teams, and registering and editing one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from league.http.access import Rule
from league.http.choices import SearchQuery
from league.http.lookups import find_team
from league.http.writing import origin_of
from league.ledger.names import in_a_line, name_key
from league.office import teams as office
from league.teams.looks import default_colour
from league.teams.models import Team, TeamProfile
from league.teams.services import MAX_ABOUT_LENGTH, MAX_CODE_LENGTH
from league.web.base import page_for, posted, refusals_on
from league.web.office.base import OfficeForm, invitations_to_show, keep_to_show_once
from league.web.paging import page_of

_TEAMS_PER_PAGE = 50


class _Text(forms.CharField):
    """Leaves every check to the service, so that all the problems are found together."""

    def clean(self, value: object) -> str:
        return str(value or "").strip()


class TeamForm(OfficeForm):
    name = _Text()
    code = _Text(help_text=f"Up to {MAX_CODE_LENGTH} characters. If empty, it is made from the name.")
    colour = _Text(widget=forms.ColorInput)
    city = _Text()
    owner_email = _Text(
        label="Owner's email",
        widget=forms.EmailInput({"autocomplete": "off"}),
        help_text="Optional. Someone new to the league is sent an invitation.",
    )
    about = _Text(
        widget=forms.Textarea({"rows": 3}), help_text=f"Public. Up to {MAX_ABOUT_LENGTH} characters."
    )


class EditForm(TeamForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, club: office.Club) -> None:
        super().__init__(data, initial=club.details | {"revision": club.profile.revision})
        self.fields[
            "owner_email"
        ].help_text = "Another address hands the team over. An empty one leaves it with no owner."
        for name in club.details:
            self.fields[name].show_hidden_initial = True

    def catch_up_with(self, club: office.Club) -> dict[str, str]:
        """Takes in another's changes where nothing was typed. Returns those that it would replace."""
        typed = {name: self.cleaned_data[name] for name in self.changed_data if name in club.details}
        shown = {self[name].html_initial_name: value for name, value in club.details.items()}
        self.data = club.details | typed | shown | {"revision": club.profile.revision}
        return {
            str(self[name].label): club.details[name] for name in typed if typed[name] != club.details[name]
        }


@page_for(Rule.ADMINISTRATOR, "GET HEAD")
def teams(request: HttpRequest) -> HttpResponse:
    wanted = SearchQuery.read(request)["q"]
    profiles = TeamProfile.objects.filter(name_key__contains=name_key(wanted)).order_by("name_key")
    page = page_of(request, profiles, _TEAMS_PER_PAGE)
    context = {
        "page": page,
        "clubs": office.clubs_of(page),
        "q": wanted,
        "invitations": invitations_to_show(request),
    }
    return render(request, "pages/office/teams.html", context)


@page_for(Rule.ADMINISTRATOR)
def new_team(request: HttpRequest) -> HttpResponse:
    form = TeamForm(posted(request), initial={"colour": default_colour(Team.next_id())})
    if form.is_valid():
        with refusals_on(form):
            return _saved(request, office.register(form.cleaned_data, origin_of(request)), "is registered")
    return render(request, "pages/office/team.html", {"form": form})


@page_for(Rule.ADMINISTRATOR)
def edit_team(request: HttpRequest, pk: int) -> HttpResponse:
    (club,) = office.clubs_of([find_team(pk)])
    form = EditForm(posted(request), club)
    theirs: dict[str, str] = {}
    if form.is_valid():
        changes = dict(form.cleaned_data)
        revision = changes.pop("revision")
        with refusals_on(form):
            return _saved(request, office.edit(pk, changes, revision, origin_of(request)), "is saved")
        (club,) = office.clubs_of([find_team(pk)])
        if revision != club.profile.revision:
            # Once the other's changes have been shown, saving again is a choice and no accident.
            theirs = form.catch_up_with(club)
    return render(request, "pages/office/team.html", {"form": form, "club": club, "theirs": theirs})


def _saved(request: HttpRequest, saved: office.Saved, outcome: str) -> HttpResponse:
    messages.success(request, f"{in_a_line(saved.club.profile.name)} {outcome}.")
    keep_to_show_once(request, saved.invitations)
    return redirect("office_teams")


urlpatterns = [
    path("teams/", teams, name="office_teams"),
    path("teams/new/", new_team, name="office_new_team"),
    path("teams/<id:pk>/", edit_team, name="office_team"),
]
