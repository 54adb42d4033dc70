"""A robot's approved design, for any public page."""

from typing import Any

from django import template

from engine.canonical import Document
from league.designs.queries import design_of

register = template.Library()


@register.inclusion_tag("pages/designs/approved.html")
def approved_design(robot_id: int, build: Document | None = None) -> dict[str, Any]:
    """Its latest, or that of the build that it played with. It shows nothing if there is none."""
    return {"design": design_of(robot_id, build or None)}
