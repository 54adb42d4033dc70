"""What the commands that take team files share: the choice of sport and ruleset, and reading a team."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.errors import Unreadable
from engine.files import naming, read_file, rules_from
from engine.registry import DEFAULT_SPORT, sport_named, sports
from engine.sport import Lineup, Rules, Sport


def add_sport(parser: ArgumentParser) -> None:
    parser.add_argument("--sport", default=DEFAULT_SPORT, metavar="S", help=f"default {DEFAULT_SPORT}")


def add_ruleset(parser: ArgumentParser) -> None:
    parser.add_argument("--ruleset", metavar="R", help="a shipped ruleset's name, or a JSON or TOML file")


def chosen_rules(options: Namespace) -> tuple[Sport, Rules]:
    sport = sport_named(options.sport)
    return sport, rules_from(sport, sport.default_ruleset if options.ruleset is None else options.ruleset)


def read_lineup(sport: Sport, rules: Rules, path: Path) -> Lineup:
    value = read_file(path)
    with naming(path):
        try:
            return rules.read_team(value)
        except Unreadable as refusal:
            hints = (
                f"it reads as a team of {other.name}; try --sport {other.key}"
                for other in sports()
                if other is not sport and _reads(other, value)
            )
            raise Unreadable(*refusal.problems, *hints) from None


def _reads(sport: Sport, value: object) -> bool:
    try:
        sport.shipped_rules(sport.default_ruleset).read_team(value)
    except Unreadable:
        return False
    return True
