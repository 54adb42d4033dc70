"""Keeps a reader within one sport, and words a page in that sport's terms."""

from typing import Any

from django import template
from django.urls import reverse

from engine.registry import DEFAULT_SPORT, sport_named, sports
from engine.sport import Nouns, Sport
from league.garage.wording import plural

register = template.Library()
register.filter(plural)

# Pages that show any sport at one address. From any other, choosing a sport goes to its front page.
_IN_ANY_SPORT = ("news", "seasons", "teams", "history", "leaders", "records", "rulebook", "rulesets")


def sport_in(context: template.Context) -> Sport | None:
    """The one that the page is about."""
    return next((each for each in sports() if each is context.get("sport")), None)


@register.filter
def query(sport: Sport | str | None) -> str:
    """What to add to an address that would otherwise show the default sport."""
    key = getattr(sport, "key", DEFAULT_SPORT)
    return "" if key == DEFAULT_SPORT else f"?sport={key}"


@register.filter
def nouns(key: str) -> Nouns:
    """For a page or an email that may speak of several sports."""
    return sport_named(key).nouns


@register.filter
def counted(noun: str, count: int) -> str:
    return noun if count == 1 else plural(noun)


@register.filter
def own_template(sport: Sport, name: str) -> str:
    return f"sports/{sport.key}/{name}.html"


@register.inclusion_tag("partials/sport_nav.html", takes_context=True)
def sport_nav(context: template.Context) -> dict[str, Any]:
    route = getattr(getattr(context.get("request"), "resolver_match", None), "url_name", None)
    current = sport_in(context)
    if route in _IN_ANY_SPORT:
        links = [(each, f"{reverse(route)}?sport={each.key}") for each in sports()]
    else:
        links = [(each, reverse("home") + query(each)) for each in sports()]
    return {
        "links": links,
        "current": current,
        "rules": current and current.shipped_rules(current.default_ruleset),
    }
