"""A season of CFL and of Torque, as the league tells it to the newsroom."""

import pytest

from engine.registry import sport_named
from league.news.dossiers import facts_of
from league.news.models import ArticleKind, Listing
from league.news.queries import news, report_of
from league.rulesets.services import freeze_ruleset
from league.standings.models import RobotLine
from league.teams.services import register_team
from narrative import press
from tests.league.histories import publish_news, rule
from tests.league.news.newsroom import text_of
from tests.narrative.wordings import rejected_in_article


@pytest.mark.slow
@pytest.mark.parametrize("key", ["cfl", "torque"])
def test_every_article_of_a_season_passes_in_every_wording_and_is_corrected(world, key):
    sport = sport_named(key)
    rules = sport.shipped_rules(sport.default_ruleset)
    teams = [
        register_team(name, fictional=True)
        for name in ("Iron Owls", "Steel Foxes", "Tin Herons", "Zinc Hares")
    ]
    division = rules.divisions[0].key if rules.divisions else ""
    world.play_out(
        world.season(teams, ruleset=freeze_ruleset(sport, rules), coaches=True, legs=1, division=division)
    )
    publish_news()

    for listing in Listing.objects.all():
        assert rejected_in_article(press.fact_sheet(facts_of(listing.topic).dossier)) == []
    roundup = facts_of(news(kind=ArticleKind.ROUNDUP).get(week=1).topic).dossier
    fought = {robot.id for meeting in roundup.season.meetings for robot in meeting.robots}
    lines = RobotLine.objects.filter(fixture__week=1, fixture__stage="league")
    assert fought == (set(lines.values_list("robot", flat=True)) if rules.lineup_size == 1 else set())

    rule("void", match=1, playoffs="keep")
    publish_news()
    assert text_of(report_of(1)).startswith(f"The {sport.nouns.match} between")
