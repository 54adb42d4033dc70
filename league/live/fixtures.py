"""The matches of a season for people, from kick-off to their one result."""

from django.conf import settings
from django.db.models import Q

from engine.live import Seating
from engine.sport import SIDES, Side
from league.accounts import mail
from league.accounts.models import Account
from league.accounts.queries import accounts_by_actor
from league.ledger.log import ledger_locked
from league.live import play, records, tickets
from league.live.models import Game, GameStatus
from league.rulesets.queries import rules_of
from league.seasons.models import Fixture, Match
from league.seasons.services.results import decide_match, is_wanted, record_result, setup_to_play
from league.teams.queries import profiles_of, teams_for_viewer


def conduct(match: Match) -> bool:
    """Does what is next for a match that is due. False if that leaves people playing it."""
    game = Game.objects.filter(match=match).first()
    if game and game.status == GameStatus.OVER:
        record_result(match, records.as_played(game))
        return True
    owners = owners_in(match.fixture) if is_for_people(match) else {}
    if game is None and not owners:
        decide_match(match)
        return True
    if opened := _open(match, owners):
        _tell(opened, match, owners)
    return False


def is_for_people(match: Match) -> bool:
    """A missing lineup forfeits, as in any season."""
    return match.fixture.season.terms.players == "people" and len(match.lineup_ids) == len(SIDES)


def owners_in(fixture: Fixture) -> dict[Side, Account]:
    profiles = profiles_of(fixture.team_ids.values())
    actors = {side: profiles[team_id].owner for side, team_id in fixture.team_ids.items()}
    accounts = accounts_by_actor(actors.values())
    return {side: accounts[actor] for side, actor in actors.items() if actor in accounts}


def waiting_for(team_id: int) -> list[Game]:
    """The matches in play in which people have the team's seats."""
    own = Q(match__fixture__team_a=team_id) | Q(match__fixture__team_b=team_id)
    games = Game.objects.filter(own, status=GameStatus.PLAYING).defer("stored_position").order_by("match")
    return [
        game
        for game in games
        if any(
            game.teams[seat.side]["id"] == team_id
            for seat in game.live.seats
            if seat.key in game.seating.people
        )
    ]


def _open(match: Match, owners: dict[Side, Account]) -> Game | None:
    """None if there is nothing to announce. The ledger's lock keeps out a ruling, and a second worker."""
    with ledger_locked():
        game = Game.objects.filter(match=match).first()
        if not is_wanted(match) or (game and game.status != GameStatus.STOPPED):
            return None
        return play.resume(game.pk) if game else _begin(match, owners)


def _begin(match: Match, owners: dict[Side, Account]) -> Game:
    fixture, setup = match.fixture, setup_to_play(match)
    live = rules_of(fixture.ruleset_id).live
    assert live
    people = tuple(seat.key for seat in live.seats if seat.side in owners)
    teams = teams_for_viewer({"A": (fixture.team_a_id, setup.a.name), "B": (fixture.team_b_id, setup.b.name)})
    return play.begin(
        setup,
        Seating(people, handicapped=len(owners) < len(SIDES)),
        match=match,
        sport=fixture.season.sport,
        ruleset_id=fixture.ruleset_id,
        teams=teams,
    )


def _tell(game: Game, match: Match, owners: dict[Side, Account]) -> None:
    """With no mail server a message goes to the log, which is no place for a key."""
    if settings.EMAIL_BACKEND.endswith(".ConsoleBackend"):
        return
    for side, owner in owners.items():
        if ticket := tickets.for_owner(game, side, owner.actor):
            own = match.fixture.state.seen_by(side)
            mail.send(owner, "email/kick_off.txt", {"game": game, "ticket": ticket, "own": own})
