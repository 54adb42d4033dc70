"""`twl match`: plays two team files against each other."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.errors import Refused
from engine.match_document import match_document
from engine.sport import (
    REGULATION,
    SEEDED_DRAW,
    SIDES,
    MatchSetup,
    Nouns,
    PlayedMatch,
    Rules,
    Sport,
    Statistic,
)
from league.cli.options import add_json, whole_number
from league.cli.output import print_json, print_table, progress_bar, say
from league.cli.sport_options import add_ruleset, add_sport, chosen_rules, read_lineup

MAX_SEED = 2**64 - 1
MAX_REPEATS = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("a", type=Path, metavar="A", help="the team file of side A, which starts west")
    parser.add_argument("b", type=Path, metavar="B", help="the team file of side B")
    add_sport(parser)
    add_ruleset(parser)
    parser.add_argument(
        "--playoff", action="store_true", help="break a tie by overtime, then the seeded draw"
    )
    parser.add_argument(
        "--seed",
        type=whole_number(0, MAX_SEED),
        default=0,
        metavar="N",
        help="where chance enters; default 0",
    )
    parser.add_argument(
        "--repeat",
        type=whole_number(1, MAX_REPEATS),
        default=1,
        metavar="N",
        help="play it N times afresh, and fail if a checksum differs",
    )
    parser.add_argument("--frames", action="store_true", help="with --json, add the state after every tick")
    add_json(parser)


def run(options: Namespace) -> int:
    sport, rules = chosen_rules(options)
    setup = MatchSetup(
        a=read_lineup(sport, rules, options.a),
        b=read_lineup(sport, rules, options.b),
        playoff=options.playoff,
        seed=str(options.seed) if rules.needs_seed(playoff=options.playoff) else None,
    )
    frames = options.frames and options.json
    played = rules.play(setup, frames=frames)
    _repeat(rules, setup, played.checksum, options.repeat)
    if options.json:
        print_json(match_document(rules, sport.key, setup, played, frames=frames))
    else:
        _show_result(sport.nouns, setup, played)
        _show_statistics(sport, rules, setup, played)
        repeats = f", the same in {options.repeat} plays" if options.repeat > 1 else ""
        say(f"Checksum {played.checksum}{repeats}")
        say(f"Ruleset {rules.name}; engine {sport.running_as}")
    return 0


def _repeat(rules: Rules, setup: MatchSetup, checksum: str, plays: int) -> None:
    with progress_bar() as progress:
        task = progress.add_task("Repeating", total=plays, completed=1)
        for number in range(2, plays + 1):
            again = rules.play(setup).checksum
            if again != checksum:
                raise Refused(f"play {number} has the checksum {again}, but the first had {checksum}")
            progress.advance(task)


def _show_result(nouns: Nouns, setup: MatchSetup, played: PlayedMatch) -> None:
    outcome, names = played.outcome, {"A": setup.a.name, "B": setup.b.name}
    rows = [
        [f"{each.number} ({nouns.overtime})" if each.overtime else each.number, each.ticks, *each.score]
        for each in played.rounds
    ]
    title = f"{setup.a.name} {outcome.score.A}–{outcome.score.B} {setup.b.name}"
    print_table(title, [nouns.round.capitalize(), f"{nouns.tick.capitalize()}s", *SIDES], rows, align="lrrr")
    if outcome.winner is None:
        say(f"The {nouns.match} is drawn.\n")
        return
    manners = {REGULATION: "", SEEDED_DRAW: ", by the seeded draw: an administrative tiebreak"}
    manner = manners.get(outcome.decided_by, f", by {outcome.decided_by.replace('_', ' ')}")
    say(f"Winner: {names[outcome.winner]} ({outcome.winner}){manner}.\n")


def _show_statistics(sport: Sport, rules: Rules, setup: MatchSetup, played: PlayedMatch) -> None:
    tally = rules.tally([each.events for each in played.rounds])
    for side, lineup in zip(SIDES, (setup.a, setup.b), strict=True):
        sheets = [
            *(sheet for name, sheet in tally.robots.items() if name.startswith(side)),
            tally.teams[side],
        ]
        rows = [
            [_label(statistic), *(_amount(statistic, sheet[statistic.key]) for sheet in sheets)]
            for statistic in sport.statistics
        ]
        headers = ["", *(robot.name for robot in lineup.robots), "Team"]
        print_table(f"{side}: {lineup.name}", headers, rows, align="l" + "r" * len(sheets))


def _label(statistic: Statistic) -> str:
    return f"{statistic.label} ({statistic.unit})" if statistic.unit else statistic.label


def _amount(statistic: Statistic, steps: int) -> str:
    return f"{steps / statistic.steps_per_unit:.1f}".removesuffix(".0")
