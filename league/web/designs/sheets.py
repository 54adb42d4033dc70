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
            "portrait": rules.display.portrait(build),
        }
    return None


def card_of(robot: RobotIdentity, rules: Rules, build: Document) -> dict[str, Any]:
    """What a list of designs and `picture.html` show."""
    return {
        "robot": robot,
        "team": robot.team.profile,
        "sport": sport_named(robot.sport),
        "division": division_label(rules, rules.division_of(build)),
        # Drawn only where there is no picture: a template calls what it is given.
        "portrait": lambda: rules.display.portrait(build),
    }


def sheet_of(robot: RobotIdentity, rules: Rules, build: Document) -> dict[str, Any]:
    """And all that `sheet.html` shows."""
    sport, appraisal = sport_named(robot.sport), rules.appraise_build(build)
    figures = ((figure, appraisal.figures[figure.key]) for figure in sport.figures)
    return card_of(robot, rules, build) | {
        "ruleset": rules.name,
        "parts": rules.display.parts(build),
        "problems": appraisal.problems,
        "figures": [(figure, value) for figure, value in figures if value is not None],
        "workbench": workbench_of(sport, rules, build),
    }


def card_in(design: ApprovedDesign | Application) -> dict[str, Any]:
    return card_of(design.robot, rules_of(design.ruleset_id), design.build)


def sheet_in(design: ApprovedDesign | Application) -> dict[str, Any]:
    return sheet_of(design.robot, rules_of(design.ruleset_id), design.build)
