"""What the knights and the wizards did, and what a fictional coach points to."""

from collections.abc import Collection
from itertools import islice

from engine.dice import Dice
from engine.torque.referee import spell_name
from narrative.dossier import Party
from narrative.torque.fixture import Fixture, health, was_fought_out
from narrative.words import figure, some, spelt, times
from narrative.writer.plan import Line, name, tag, whose
from narrative.writer.view import View

_ASIDES = 2


def standouts(view: View, given: Collection[str], dice: Dice) -> list[Line]:
    fixture, asides = Fixture(view), (_hyper, _teleports, _favourite_spell, _losing_healer)
    lines = (aside(fixture) for aside in dice.sample(asides, len(asides)))
    if not all(map(was_fought_out, fixture.games)):
        return [_knights(fixture)]
    return [_knights(fixture), _wizard(fixture, given), *islice(filter(None, lines), dice.below(_ASIDES + 1))]


def _knights(fixture: Fixture) -> Line:
    match, view = fixture.match, fixture.view
    knights = [fixture.knight(team) for team in (view.winner, view.loser)]
    best, other = sorted(knights, key=lambda knight: -match.value(knight, "damage"))
    most, least, strikes = (
        match.value(best, "damage"),
        match.value(other, "damage"),
        match.value(best, "strikes"),
    )
    if not strikes:
        return ()
    if most == least:
        return [f"Each knight dealt {spelt(most)} damage."]
    who, dealt = name(best), f"{spelt(most)} damage"
    if match.winner and match.team_of(best) == view.loser:
        return [f"{who} dealt {dealt} to {whose(other)} {spelt(least)}, but finished on the losing side."]
    return [
        f"{who} landed {some(strikes, 'strike')} and dealt {dealt} in all.",
        f"{who} dealt {dealt} to {whose(other)} {spelt(least)}.",
        f"Over the fixture, {who} struck {times(strikes)}, and dealt {dealt}.",
    ]


def _wizard(fixture: Fixture, given: Collection[str]) -> Line:
    team = fixture.view.winner
    wizard = fixture.wizard(team)
    spells, mana, healing = (fixture.match.value(wizard, key) for key in ("spells", "mana_spent", "healing"))
    who, cast = name(wizard), some(spells, "spell")
    if not spells:
        return ()
    titled = who if fixture.view.sheet.shares_its_name(wizard) else f"{whose(team)} wizard {who}"
    if healing and tag(wizard, "healing") not in given:
        return [
            f"{who} cast {cast}{fixture.for_its_team(wizard)} and restored {health(healing)}.",
            f"{titled} restored {health(healing)} and cast {cast}.",
        ]
    return [
        f"{who} cast {cast}{fixture.for_its_team(wizard)}, spending {figure(mana)} mana.",
        f"{titled} cast {cast}.",
    ]


def _hyper(fixture: Fixture) -> Line:
    counts = {
        knight: fixture.match.value(knight, "hyper_modes")
        for knight in map(fixture.knight, fixture.match.teams)
    }
    most, other = sorted(counts, key=lambda knight: -counts[knight])
    if not counts[most]:
        return ["Neither knight reached hyper mode."]
    if counts[most] == counts[other]:
        return [f"Each knight entered hyper mode {times(counts[most])}."]
    return [
        f"{name(most)} went hyper {times(counts[most])}.",
        f"{name(most)} entered hyper mode {times(counts[most])}.",
    ]


def _teleports(fixture: Fixture) -> Line:
    knight = fixture.knight(fixture.view.winner)
    count = fixture.match.value(knight, "teleports")
    return [f"{name(knight)} teleported {times(count)}."] if count else ()


def _favourite_spell(fixture: Fixture) -> Line:
    wizard = fixture.wizard(fixture.view.loser)
    spells = [each.details["spell"] for each in fixture.match.of_kind("cast") if each.actor == wizard]
    if not spells:
        return ()
    spell, team = max(spells, key=spells.count), fixture.for_its_team(wizard)
    return [f"{name(wizard)} cast {spell_name(spell)} {times(spells.count(spell))}{team}."]


def _losing_healer(fixture: Fixture) -> Line:
    wizard = fixture.wizard(fixture.view.loser)
    healing = fixture.match.value(wizard, "healing")
    return (
        [f"{name(wizard)} restored {health(healing)} in a losing cause."]
        if healing and fixture.view.won_in_regulation
        else ()
    )


def remarks(view: View, given: Collection[str], team: Party) -> list[str]:
    match, fixture = view.match, Fixture(view)
    if not fixture.was_won_in_play:
        return []
    rival, found = match.rival_of(team), []
    if match.value(team, "damage") > match.value(rival, "damage"):
        found.append("We dealt more damage")
    if (healing := match.value(fixture.wizard(team), "healing")) and tag(
        fixture.wizard(team), "healing"
    ) not in given:
        found.append(f"Our wizard restored {health(healing)}")
    won = fixture.won_by(team)
    if team == view.winner:
        return [*found, f"We kept {health(view.points[0])}", *(["We won both games"] * (len(won) > 1))]
    if won:
        return [*found, f"We won game {spelt(won[0].number)}", f"We lost by {health(view.margin)}"]
    return [*found, f"We took {spelt(match.value(team, 'damage_taken'))} damage"]
