"""Torque's measures and incidents, and the nouns that name them."""

from narrative.facts.kinds import KNOCKOUTS, POINTS, IncidentKind, Measure, Vocabulary
from narrative.facts.nouns import traded
from narrative.facts.terms import Terms
from narrative.torque.grammar import GRAMMAR, REWORDING, UNUSED, VALUES

TERMS = Terms(
    robot="player",
    match="fixture",
    round="game",
    turn="turn",
    overtime="a replay",
    workshop="practice room",
    score="health left",
    after_a_score="on health",
    has_protagonists=True,
    starts_rounds_afresh=True,
)

_MODE = ("mode", "hyper")

_MEASURES = {
    POINTS: Measure("health left"),
    "damage": Measure("damage dealt", ("other", *_MODE)),
    "damage_taken": Measure("damage taken"),
    "strikes": Measure("strikes", ("other", *_MODE)),
    "strikes_taken": Measure("strikes taken"),
    KNOCKOUTS: Measure("knockouts"),
    "clashes_won": Measure("clashes won"),
    "arrivals": Measure("arrivals"),
    "teleports": Measure("teleports"),
    "hyper_modes": Measure("hyper modes"),
    "spells": Measure("spells cast"),
    "mana_spent": Measure("mana spent"),
    "healing": Measure("health restored"),
    "twists": Measure("twists"),
}

_INCIDENTS = {
    "clash": IncidentKind("won the clash against", notable=True),
    "first_move": IncidentKind("moved first"),
    "second_move": IncidentKind("moved second"),
    "strike": IncidentKind("struck", _MODE, is_a_blow=True),
    "fall": IncidentKind("brought down the health of"),
    "recovery": IncidentKind("struck, and went on to lose to,"),
    "rise": IncidentKind("raised the health of"),
    "drain": IncidentKind("regained health by a strike", _MODE),
    "cast": IncidentKind("cast a spell on", ("spell", "level")),
    "hyper": IncidentKind("entered hyper mode", ("mode",), notable=True),
    "teleport": IncidentKind("teleported to", _MODE),
    "arrive": IncidentKind("reached"),
    "knockout": IncidentKind("knocked out", _MODE, final=True, notable=True, decisive=True),
    "resigned": IncidentKind("resigned", notable=True, decisive=True),
    "abandoned": IncidentKind("abandoned the game", notable=True, decisive=True),
}


def _done(measure: str, *verbs: str) -> dict[str, str]:
    return dict.fromkeys(("made", *verbs), measure)


_NOUNS = {
    # Nobody scores in Torque.
    "points": {},
    "health": {"kept": POINTS, "lost": "damage_taken", "restored": "healing"},
    "damage": traded("damage", "damage_taken"),
    "strikes": traded("strikes", "strikes_taken"),
    "knockouts": _done(KNOCKOUTS, "scored", "landed"),
    "clashes": {"won": "clashes_won", "taken": "clashes_won", "made": "clashes_won"},
    "arrivals": _done("arrivals"),
    "teleports": _done("teleports", "used"),
    "hyper_modes": _done("hyper_modes", "used"),
    "spells": _done("spells", "cast", "used"),
    "mana": _done("mana_spent", "used"),
    "healing": _done("healing", "dealt", "restored"),
    "twists": _done("twists", "used"),
}

_FORMS = (
    "Team1 beat Team2 21–9 on health.",
    "Team1 won both games.",
    "The teams won a game each, and Team1 won on health.",
    "Team1 drew 12–12 on health with Team2.",
    "Team1 needed a replay to beat Team2.",
    "Team1 beat Team2 by administrative tiebreak.",
    "Robot1 knocked out Robot3 on turn 15 of game one.",
    "Team2 won game two with nine health left.",
    "Robot1 landed 12 strikes and dealt 71 damage.",
    "Robot2 cast 14 spells and restored 18 health.",
)

_GUIDANCE = (
    "A fixture is two games between teams of a knight and a wizard, who are players and are listed in that "
    "order. A score is the health that each knight had left, and never points scored. More games won "
    "takes the fixture, and then more health. Say so if a game was resigned or abandoned."
)

VOCABULARY = Vocabulary(
    _MEASURES,
    _INCIDENTS,
    _NOUNS,
    GRAMMAR,
    _FORMS,
    nouns_for={
        "damage": "damage",
        "strikes": "strikes",
        KNOCKOUTS: "knockouts",
        "hyper_modes": "hyper modes",
        "spells": "spells",
        "healing": "healing",
    },
    milestones={KNOCKOUTS: 25, "strikes": 250, "spells": 250},
    setbacks=frozenset(("resigned", "abandoned")),
    terms=TERMS,
    rewording=REWORDING,
    unused=UNUSED,
    values=VALUES,
    endings={"settled": "match", "mode": "winner", "hyper": "winner"},
    guidance=_GUIDANCE,
)
