"""The garage's look-ups. `Rule.OWNER` has checked only the team, so all else is found within that team."""

from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from engine.errors import Refused
from engine.shapes import MAX_WORD_CHARACTERS
from engine.sport import Side
from league.garage import sparring, team_files
from league.garage.bay import Bay, matches_of
from league.garage.designs import Design, find_design, versions_of
from league.garage.models import SavedVersion, Spar, SparRound
from league.http.access import account_of
from league.http.choices import SportQuery
from league.http.limits import limit_rate
from league.http.lookups import find, find_team
from league.http.writing import origin_of
from league.seasons.models import FixtureState
from league.teams.models import RobotIdentity

_REFERENCE = "A version's `reference`, such as robot-7-v2, robot-7-fielded, match-12-B3 or starter-1."


class ExportQuery(SportQuery):
    spelling = serializers.ChoiceField(list(team_files.MEDIA_TYPES), default="json")
    robots = serializers.ChoiceField(["lineup", "roster"], default="lineup")


class DivisionQuery(SportQuery):
    division = serializers.CharField(required=False, max_length=MAX_WORD_CHARACTERS, help_text="Its key.")


class PairQuery(SportQuery):
    a = serializers.CharField(max_length=40, help_text=_REFERENCE)
    b = serializers.CharField(max_length=40, help_text=_REFERENCE)


def find_bay(request: Any, team: int) -> Bay:
    return Bay.open(account_of(request), find_team(team), SportQuery.read(request).get("sport"))


def find_own_robot(request: Any, team: int, robot: int) -> tuple[Bay, RobotIdentity]:
    found = find(RobotIdentity.objects.filter(team_id=team), "robot of this team numbered", robot)
    return Bay.open(account_of(request), find_team(team), found.sport), found


def find_own_match(request: Any, team: int, match: int) -> tuple[Bay, FixtureState]:
    found = find(matches_of(team), "match of this team numbered", match)
    return find_bay(request, team).for_match(found), found


def find_version(bay: Bay, robot: RobotIdentity, number: int) -> SavedVersion:
    if version := versions_of(bay, robot).filter(number=number).first():
        return version
    raise NotFound(f"You have no version {number} of this robot.")


def find_pair(bay: Bay, a: str, b: str) -> tuple[Design, Design]:
    try:
        return find_design(bay, a), find_design(bay, b)
    except Refused as refusal:
        raise NotFound(f"{str(refusal).capitalize()}.") from None


def find_spar(bay: Bay, number: int) -> Spar:
    if spar := sparring.spars_in(bay).filter(number=number).first():
        return spar
    raise NotFound(f"You have no sparring match {number}. Only your last {sparring.MOST_KEPT} are kept.")


def find_spar_round(spar: Spar, number: int) -> SparRound:
    if played := spar.rounds.filter(number=number).first():
        return played
    raise NotFound(f"This match has no round {number}.")


def spar_within_limit(request: Any, bay: Bay, opponent: str, robots: list[int] | None, side: Side) -> Spar:
    """A repeated request gets its first answer, and uses none of the allowance."""
    key = origin_of(request).key
    if key and (repeated := sparring.spars_in(bay).filter(command_key=key).first()):
        return repeated
    limit_rate(request, "sparring", holder=bay.account.actor)
    return sparring.spar(bay, opponent, robots, side=side, key=key)


def exported(request: Any, bay: Bay) -> HttpResponse:
    wanted = ExportQuery.read(request)
    text = team_files.export_team(bay, wanted["spelling"], whole_roster=wanted["robots"] == "roster")
    name = f"{slugify(bay.team.name) or 'team'}-{wanted['robots']}.{wanted['spelling']}"
    response = HttpResponse(text, content_type=f"{team_files.MEDIA_TYPES[wanted['spelling']]}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
