import json

from league.ledger.guards import lift_guards
from league.ledger.models import Head, Projection, tables_of_kind
from league.seasons.models import Event
from league.standings.models import LiveTable
from league.teams.models import Team
from tests.league.histories import full_history, publish_news, rule
from tests.league.world import every_projection


def test_every_projection_comes_back_exactly_and_nothing_is_appended(world, twl):
    world.played_season("ABC")
    autumn = world.season([*world.teams, world.team("D")], name="Autumn", first_date="2027-09-01")
    world.play_next_week(autumn)
    publish_news()
    rule("void", match=autumn.fixtures.earliest("id").id)
    before, head = every_projection(), Head.objects.get().digest
    assert all(before.values())

    LiveTable.objects.update(rows=[])
    for table in tables_of_kind(Projection):
        if table is not LiveTable:
            table.objects.all().delete()
    done = twl("rebuild", "--json")

    assert (done.status, json.loads(done.out)) == (0, {"tables": sorted(before)})
    assert every_projection() == before
    assert Head.objects.get().digest == head


def test_a_damaged_history_is_refused_and_the_projections_stay(world, twl):
    full_history(world)
    before = every_projection()
    lift_guards()

    Event.objects.filter(match_id=2, type="fire").update(type="dance")
    done = twl("rebuild")
    assert (done.status, done.err.startswith("twl: match 2:")) == (1, True)

    Team.objects.filter(pk=1).update(name="Usurpers")
    assert twl("rebuild").err.startswith("twl: entry 3:")
    assert every_projection() == before
