"""Torque's computer coach. It tries two styles that suit its temperament, and keeps the better."""

from typing import NamedTuple

from engine.canonical import Document
from engine.coaching import Brief, Finding, Plan, Robots, Style
from engine.dice import Dice
from engine.errors import Refused
from engine.scores import total
from engine.spelling import counted
from engine.sport import Lineup, MatchSetup, Score
from engine.torque.fixture import GAMES
from engine.torque.laws import Laws
from engine.torque.match import computers, play_games
from engine.torque.seating import COMPUTERS_ONLY
from engine.torque.state import KNIGHT, ROLES, WIZARD
from engine.torque.teams import choices_of, lineup_problems, pair_of, sketched, tactics_problems

_IDEAS_TRIED = 2
_MOST_FIXTURES = 4


class _Habit(NamedTuple):
    about: str
    # Styles by name, as `sketched` takes them.
    ideas: dict[str, tuple[int, int, int, int, str]]


_HABITS = {
    Style.ATTACKING: _Habit(
        "Values attack far above defence, takes Offender early and heals late.",
        {
            "all-out attack": (5, 1, 0, 10, "attack_up heal"),
            "attack fed by Fury": (5, 2, 25, 15, "attack_up fury heal"),
            "attack with some cover": (4, 2, 25, 25, "attack_up heal defence_up"),
        },
    ),
    Style.POSITIONAL: _Habit(
        "Hates to waste a turn, so has Blink ready for when the knight cannot reach the enemy.",
        {
            "Blink before all else": (3, 2, 40, 25, "blink attack_up heal"),
            "Blink behind a guard": (3, 3, 50, 25, "blink attack_up heal defence_up"),
            "Blink and a heavy blow": (4, 2, 25, 20, "blink attack_up"),
        },
    ),
    Style.CAUTIOUS: _Habit(
        "Keeps its guard up, prefers Protector and heals early.",
        {
            "a high guard": (2, 3, 75, 30, "attack_up heal defence_up"),
            "early healing": (3, 3, 75, 50, "attack_up heal"),
            "Protector throughout": (3, 4, 100, 40, "attack_up defence_up heal"),
        },
    ),
    Style.INVENTIVE: _Habit(
        "Spends mana on Fury to reach hyper mode sooner, and tries what others leave alone.",
        {
            "Fury into Offender": (3, 2, 0, 20, "attack_up fury"),
            "Fury into Protector": (4, 3, 100, 20, "attack_up fury heal"),
            "the whole spell book": (4, 3, 50, 30, "blink attack_up heal fury defence_up"),
        },
    ),
}


class TorqueCoach:
    """Implements `engine.coaching.Coach`. A trial is a game."""

    def __init__(self, laws: Laws) -> None:
        self._laws, self._ruleset = laws, laws.ruleset

    def describe(self, style: Style) -> str:
        return _HABITS[style].about

    def plan(self, brief: Brief) -> Plan:
        standing = self._made_legal(brief.roster)
        if brief.budget <= 0:
            changed = standing != brief.roster[: len(ROLES)]
            note = Finding("Lineup", "Fields a knight and then a wizard, each with a legal style.")
            return Plan(standing, [note] if changed else [], 0)
        ideas, names = _HABITS[brief.style].ideas, (standing[0].name, standing[1].name)
        tried = Dice("torque coach", brief.seed).sample(list(ideas), _IDEAS_TRIED)
        pairs = {idea: pair_of(names, sketched(self._ruleset, *ideas[idea])) for idea in tried}
        # Half of the budget is left unspent: more games would barely tell such close styles apart.
        fixtures = min(brief.budget // (2 * GAMES * _IDEAS_TRIED), _MOST_FIXTURES)
        if not fixtures:
            return Plan(pairs[tried[0]], [Finding("Style", f"Plays {tried[0]}, untried.")], 0)
        rival = self._rival(brief)
        scores = {idea: self._spar(pair, rival, brief.seed, fixtures) for idea, pair in pairs.items()}
        worse, better = sorted(tried, key=lambda idea: scores[idea].A - scores[idea].B)
        games = GAMES * fixtures
        text = f"Prefers {better} to {worse}, after {counted(games, 'game')} with each on the same scrambles."
        return Plan(
            pairs[better], [Finding("Style", text, scores[worse], scores[better])], games * len(tried)
        )

    def _made_legal(self, roster: Robots) -> Robots:
        """The first of each role, or failing that someone retrained. A choice that is illegal is dropped."""
        if len(roster) < len(ROLES):
            raise Refused(f"a lineup needs {len(ROLES)} players, and the roster has {len(roster)}")
        picks = {
            role: next((each for each in roster if each.build.get("role") == role), None) for role in ROLES
        }
        spares = (each for each in roster if not any(each is pick for pick in picks.values()))
        knight, wizard = picks[KNIGHT] or next(spares), picks[WIZARD] or next(spares)
        names = knight.name, wizard.name
        shares = pair_of(names, knight.tactics)[0], pair_of(names, wizard.tactics)[1]
        pair = pair_of(names, self._legal_choices(shares))
        if problems := list(lineup_problems(self._ruleset, Lineup("", pair))):
            raise Refused(*problems)
        return pair

    def _legal_choices(self, players: Robots) -> Document:
        choices = choices_of(Lineup("", players)).items()
        return {
            key: choice for key, choice in choices if not any(tactics_problems(self._ruleset, {key: choice}))
        }

    def _rival(self, brief: Brief) -> Robots:
        return pair_of(ROLES, self._legal_choices(brief.rival_lineups[0]) if brief.rival_lineups else {})

    def _spar(self, own: Robots, rival: Robots, seed: str, fixtures: int) -> Score:
        setups = (MatchSetup(Lineup("", own), Lineup("", rival), seed=f"{seed}:{n}") for n in range(fixtures))
        laws = self._laws
        return total(
            [play_games(laws, each, COMPUTERS_ONLY, computers(laws, each))[1].score for each in setups]
        )
