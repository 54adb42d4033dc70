"""A robot's saved versions, and comparing and copying any design that its owner may see."""

from collections.abc import Sequence
from itertools import pairwise

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework import serializers

from league.garage import designs, drafts
from league.garage.bay import Bay
from league.garage.comparison import changes_in_words, choice_rows, figure_rows
from league.garage.designs import Design
from league.http.access import Rule
from league.http.choices import SportQuery
from league.http.garage import find_bay, find_own_robot, find_pair, find_version
from league.http.writing import origin_of
from league.ledger.names import MAX_NAME_LENGTH
from league.web.base import page_for, posted, refusals_on
from league.web.garage.forms import CopyForm, reopen
from league.web.garage.frame import cards, go_to, show
from league.web.paging import page_of


class OpenPairQuery(SportQuery):
    a = serializers.CharField(required=False, max_length=40)
    b = serializers.CharField(required=False, max_length=40)


class LabelForm(forms.Form):
    label = forms.CharField(label="Version's name", required=False, max_length=MAX_NAME_LENGTH)
    was = forms.CharField(required=False, widget=forms.HiddenInput)


@page_for(Rule.OWNER, "GET HEAD")
def versions(request: HttpRequest, team: int, robot: int) -> HttpResponse:
    bay, identity = find_own_robot(request, team, robot)
    saved, roster = designs.versions_of(bay, identity), designs.drafts_in(bay)
    page = page_of(request, saved)
    listed = [designs.design_of(identity, version) for version in page]
    older = [designs.design_of(identity, each) for each in saved[page.end_index() : page.end_index() + 1]]
    changes = [changes_in_words(bay, before, after) for after, before in pairwise([*listed, *older])]
    context = {
        "draft": roster[robot],
        "roster": roster.values(),
        "page": page,
        "rows": list(zip(page, cards(bay, listed), [*changes, []], strict=False)),
        "fielded": designs.as_last_fielded([identity]).get(robot),
        "most_unnamed": drafts.MOST_UNNAMED_VERSIONS,
        "most_named": drafts.MOST_NAMED_VERSIONS,
    }
    return show(request, bay, "versions", context)


@page_for(Rule.OWNER)
def version(request: HttpRequest, team: int, robot: int, number: int) -> HttpResponse:
    bay, identity = find_own_robot(request, team, robot)
    if posted(request, "delete"):
        drafts.delete_version(bay, identity, number)
        messages.success(request, f"Version {number} is deleted.")
        return go_to(bay, "garage_versions", robot)
    saved, roster = find_version(bay, identity, number), designs.drafts_in(bay)
    form = LabelForm(posted(request), initial={"label": saved.label, "was": saved.label})
    if form.is_valid():
        with refusals_on(form):
            drafts.name_version(bay, saved, form.cleaned_data["label"], was=form.cleaned_data["was"])
            return go_to(bay, "garage_versions", robot)
        reopen(form, was=saved.label)
    context = {
        "draft": roster[robot],
        "roster": roster.values(),
        "version": saved,
        "card": cards(bay, [designs.design_of(identity, saved)])[0],
        "form": form,
    }
    return show(request, bay, "version", context, form)


@page_for(Rule.OWNER)
def compare(request: HttpRequest, team: int) -> HttpResponse:
    bay, wanted = find_bay(request, team), OpenPairQuery.read(request)
    roster = list(designs.drafts_in(bay).values())
    usual = [*(draft.design for draft in roster), *designs.starters(bay)]
    if not usual:
        return go_to(bay, "garage_team")
    a, b = find_pair(
        bay, wanted.get("a", usual[0].reference), wanted.get("b", usual[1 % len(usual)].reference)
    )
    sources = [(each.reference, f"{side}: {_title(each)}") for side, each in (("Left", a), ("Right", b))]
    namesake = next((draft.robot.id for draft in roster if draft.robot.name == a.name), None)
    form = CopyForm(posted(request), roster, sources, reference=b.reference, robot=namesake)
    if form.is_valid():
        target = next(draft for draft in roster if draft.robot.id == form.cleaned_data["robot"])
        with refusals_on(form):
            copy = drafts.copy_design(
                bay,
                form.cleaned_data["reference"],
                target.robot,
                revision=form.revision_seen(target),
                key=origin_of(request).key,
            )
            messages.success(request, f"Copied. It is now the draft, as version {copy.number}.")
            return go_to(bay, "garage_robot", target.robot.id)
        reopen(form, revisions=form.initial["revisions"])
    context = {
        "pickers": [("a", "Left", a.reference), ("b", "Right", b.reference)],
        "groups": _on_offer(bay, roster, (a, b)),
        "cards": cards(bay, (a, b)),
        "rows": [*choice_rows(bay, a, b), *(row for row in figure_rows(bay, a, b) if row.applies)],
        "form": form if roster else None,
    }
    return show(request, bay, "compare", context, form)


def _on_offer(
    bay: Bay, roster: Sequence[designs.Draft], shown: Sequence[Design]
) -> list[tuple[str, list[tuple[str, str]]]]:
    groups: list[tuple[str, Sequence[Design]]] = []
    robots = [draft.robot for draft in roster]
    fielded, public = designs.as_last_fielded(robots), designs.public_designs(bay)
    for robot in robots:
        saved = [designs.design_of(robot, each) for each in designs.versions_of(bay, robot)]
        seen = {each.reference: each for each in (public.get(robot.id), fielded.get(robot.id)) if each}
        groups.append((robot.name, [*saved, *seen.values()]))
    groups.append(("Starter set", designs.starters(bay)))
    listed = {design.reference for _, members in groups for design in members}
    groups.append(("Scouted", [design for design in shown if design.reference not in listed]))
    return [
        (label, [(each.reference, _title(each)) for each in members]) for label, members in groups if members
    ]


def _title(design: Design) -> str:
    return f"{design.name} ({design.description})"


urlpatterns = [
    path("robots/<id:robot>/versions/", versions, name="garage_versions"),
    path("robots/<id:robot>/versions/<id:number>/", version, name="garage_version"),
    path("compare/", compare, name="garage_compare"),
]
