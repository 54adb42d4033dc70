"""Checks that each step of a season's playoffs was the one due, by the results and rulings known then."""

from collections.abc import Iterator
from itertools import groupby
from typing import cast

from engine.draw import commitment_to
from league.audit.faults import Fault, blamed_on
from league.ledger.events import decode
from league.seasons.docket import docket_of
from league.seasons.events import PlayoffsSeeded
from league.seasons.models import Season, Stage
from league.standings.progress import SEEDING, TITLE, Step, next_step

_FAULTS = {
    SEEDING: "its seeds do not follow from the table",
    TITLE: "its champion does not follow from the results",
}
_WRONG_PAIRS = "its playoff pairings do not follow from the results"


def check_playoffs(season: Season) -> None:
    draw_seed = ""
    for top_seed in season.playoff_seeds.filter(number=1).select_related("entry"):
        draw_seed = cast(PlayoffsSeeded, decode(top_seed.entry)).draw_seed
        if commitment_to(draw_seed) != season.draw_commitment:
            raise Fault(f"entry {top_seed.entry_id}", "its draw's seed is not the one committed to")
    for sequence, name, teams in sorted(_steps_taken(season)):
        with blamed_on(f"entry {sequence}"):
            due = next_step(docket_of(season, as_of=sequence - 1), draw_seed)
        if due != Step(name, teams, None):
            raise Fault(f"entry {sequence}", _FAULTS.get(name, _WRONG_PAIRS))


def _steps_taken(season: Season) -> Iterator[tuple[int, str, tuple[int, ...]]]:
    seeds = season.playoff_seeds.order_by("entry_id", "number")
    for sequence, seeded in groupby(seeds, key=lambda seed: seed.entry_id):
        yield sequence, SEEDING, tuple(seed.team_id for seed in seeded)
    replays = season.rulings.exclude(replacement_id=None).values("replacement_id")
    fixtures = season.fixtures.exclude(stage=Stage.LEAGUE).exclude(pk__in=replays).order_by("id")
    for (sequence, stage), ties in groupby(fixtures, key=lambda fixture: (fixture.entry_id, fixture.stage)):
        teams = [team for tie in ties for team in tie.team_ids.values()]
        yield sequence, stage, tuple(sorted(set(teams)) if stage == Stage.TIEBREAK else teams)
    for title in season.titles.all():
        yield title.entry_id, TITLE, (title.champion_id,)
