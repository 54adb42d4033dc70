from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.registry import sport_named
from engine.sport import Rules, Sport
from league.http.choices import chosen_sport
from league.http.lookups import find
from league.http.parameters import Query, number
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.queries import ruleset_in_force
from league.seasons.usual_terms import usual_terms
from league.web.base import page


class RulebookQuery(Query):
    ruleset = number("A ruleset's ID. Without it, the one in force.")


@page
def rulebook(request: HttpRequest) -> HttpResponse:
    wanted = RulebookQuery.read(request).get("ruleset")
    frozen = Ruleset.objects.defer("document").order_by("-id")
    if wanted is None:
        sport = chosen_sport(request)
        in_force = frozen.filter(pk=ruleset_in_force(sport.key) or 0)
        chosen = in_force.first() or frozen.filter(sport=sport.key).first()
    else:
        chosen = find(frozen, "ruleset", wanted)
        sport = sport_named(chosen.sport)
    rules = rules_of(chosen.id) if chosen else sport.shipped_rules(sport.default_ruleset)
    context = rulebook_context(sport, rules) | {"rulesets": frozen.filter(sport=sport.key), "chosen": chosen}
    return render(request, "pages/rulebook.html", context)


def rulebook_context(sport: Sport, rules: Rules) -> dict[str, Any]:
    return {
        "sport": sport,
        "sport_templates": f"sports/{sport.key}",
        "rules": rules,
        "book": rules.display.rulebook(),
        "terms": usual_terms(rules),
    }


urlpatterns = [path("rules/", rulebook, name="rulebook")]
