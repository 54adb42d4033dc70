"""`twl validate`: whether a team file is legal, and its derived figures."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.sport import Appraisal, Lineup, Rules, Sport
from league.cli.options import add_json
from league.cli.output import print_json, print_table, say
from league.cli.sport_options import add_ruleset, add_sport, chosen_rules, read_lineup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("team", type=Path, metavar="TEAM", help="a team file, JSON or TOML")
    add_sport(parser)
    add_ruleset(parser)
    add_json(parser)


def run(options: Namespace) -> int:
    sport, rules = chosen_rules(options)
    lineup = read_lineup(sport, rules, options.team)
    appraisal = rules.appraise_lineup(lineup)
    if options.json:
        print_json({"legal": appraisal.legal, "problems": appraisal.problems, **appraisal.figures})
    else:
        _show(sport, rules, lineup, appraisal)
    return 0 if appraisal.legal else 1


def _show(sport: Sport, rules: Rules, lineup: Lineup, appraisal: Appraisal) -> None:
    robots = appraisal.figures["robots"]
    rows = [
        [
            f"{figure.label} ({figure.unit})" if figure.unit else figure.label,
            *("–" if robot[figure.key] is None else round(robot[figure.key], 2) for robot in robots),
            appraisal.figures.get(figure.key),
        ]
        for figure in sport.figures
    ]
    headers = ["", *(robot.name for robot in lineup.robots), "Team"]
    print_table(lineup.name, headers, rows, align="l" + "r" * (len(robots) + 1))
    if appraisal.legal:
        say(f"Legal under the {rules.name} ruleset.", style="green")
        return
    say(f"Illegal under the {rules.name} ruleset:", style="red")
    for problem in appraisal.problems:
        say(f"  - {problem}")
