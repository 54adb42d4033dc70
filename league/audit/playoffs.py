"""Checks that a season's seeds, bracket and champion follow from its table, its draw and its results."""

from typing import cast

from engine.draw import commitment_to
from league.audit.faults import Fault, blamed_on
from league.competition import playoffs
from league.ledger.events import decode
from league.seasons.events import PlayoffsSeeded
from league.seasons.models import Season, Stage
from league.seasons.queries import decided_fixtures, results_of, winners_of
from league.standings.queries import table_of


def check_playoffs(season: Season) -> None:
    seeded = _checked_seeds(season)
    still_in, pairs = seeded, playoffs.opening_pairings(seeded) if seeded else []
    unexplained = season.fixtures.exclude(stage__in=[Stage.LEAGUE, Stage.TIEBREAK]).order_by("id")
    while pairs:
        stage = playoffs.stage_of(len(still_in))
        if list(unexplained.filter(stage=stage).values_list("team_a", "team_b")) != pairs:
            break
        unexplained = unexplained.exclude(stage=stage)
        if len(winners := winners_of(season.id, stage)) < len(pairs):
            break
        still_in, pairs = winners, playoffs.next_pairings(seeded, winners)

    if fixture := unexplained.first():
        raise Fault(f"entry {fixture.entry_id}", "its playoff pairings do not follow from the results")
    for title in season.titles.order_by("entry_id"):
        if [title.champion_id] != still_in:
            raise Fault(f"entry {title.entry_id}", "its champion does not follow from the results")


def _checked_seeds(season: Season) -> list[int]:
    top_seed = season.playoff_seeds.select_related("entry").order_by("number").first()
    if top_seed is None:
        return []
    seeding, subject = cast(PlayoffsSeeded, decode(top_seed.entry)), f"entry {top_seed.entry_id}"
    if commitment_to(seeding.draw_seed) != season.draw_commitment:
        raise Fault(subject, "its draw's seed is not the one committed to")
    decided = decided_fixtures(season.id, as_of=top_seed.entry_id)
    if season.fixtures.filter(stage=Stage.LEAGUE).exclude(pk__in=decided).exists():
        raise Fault(subject, "it seeds the playoffs before the league phase is over")
    with blamed_on(subject):
        rows, tiebreaks = table_of(season), results_of(decided.filter(stage=Stage.TIEBREAK))
        seeded = playoffs.seed_order(rows, season.terms.playoff_size, tiebreaks, seeding.draw_seed)
    if seeded != list(seeding.team_ids):
        raise Fault(subject, "its seeds do not follow from the table")
    return seeded
