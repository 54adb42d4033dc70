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
from league.seasons.models import Fixture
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
        # A ruleset takes effect with a phase, and not when it is frozen.
        last = Fixture.objects.filter(season__sport=sport.key).order_by("-id").values("ruleset")[:1]
        chosen = frozen.filter(pk__in=last).first() or frozen.filter(sport=sport.key).first()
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
        "terms": usual_terms(sport),
    }


urlpatterns = [path("rules/", rulebook, name="rulebook")]
