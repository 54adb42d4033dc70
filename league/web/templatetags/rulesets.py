"""For the change log, the rules desk and the garage."""

from typing import Any

from django import template

from engine.balance.measures import percent
from league.desk.forewarning import forewarnings
from league.garage.bay import Bay

register = template.Library()


@register.filter
def share(rate: str | None) -> str:
    return "–" if rate is None else percent(float(rate))


@register.inclusion_tag("partials/rules_ahead.html")
def rules_ahead(bay: Bay) -> dict[str, Any]:
    return {"bay": bay, "warnings": forewarnings(bay)}
