"""A build as the designs' pages and the editor show it."""

from contextlib import suppress
from typing import Any

from django.template import TemplateDoesNotExist
from django.template.loader import get_template

from engine.canonical import Document
from engine.registry import sport_named
from engine.sport import Rules, Sport
from league.designs.models import Application, ApprovedDesign
from league.rulesets.queries import rules_of
from league.seasons.eligibility import division_label
from league.teams.models import RobotIdentity


def workbench_of(sport: Sport, rules: Rules, build: Document) -> dict[str, Any] | None:
    """What the sport's own `workbench.html` is given, if it has one."""
    with suppress(TemplateDoesNotExist):
        return {
            "template": get_template(f"sports/{sport.key}/workbench.html"),
            "build": build,
            "figures": rules.appraise_build(build).figures,
        }
    return None


def sheet_of(robot: RobotIdentity, rules: Rules, build: Document) -> dict[str, Any]:
    """What `sheet.html` and `picture.html` show."""
    sport, appraisal = sport_named(robot.sport), rules.appraise_build(build)
    return {
        "robot": robot,
        "team": robot.team.profile,
        "sport": sport,
        "ruleset": rules.name,
        "division": division_label(rules, rules.division_of(build)),
        "portrait": rules.display.portrait(build),
        "parts": rules.display.parts(build),
        "problems": appraisal.problems,
        "figures": [
            (each, value) for each in sport.figures if (value := appraisal.figures[each.key]) is not None
        ],
        "workbench": workbench_of(sport, rules, build),
    }


def sheet_in(design: ApprovedDesign | Application) -> dict[str, Any]:
    return sheet_of(design.robot, rules_of(design.ruleset_id), design.build)
