"""Torqestra's measures and incidents, and the nouns that name them."""

from narrative.facts.kinds import POINTS, IncidentKind, Measure, Vocabulary
from narrative.facts.nouns import gained, traded
from narrative.torqestra.grammar import GRAMMAR

_OF_A_BLOW = ("other", "weapon")

_MEASURES = {
    POINTS: Measure("points", ("zone",)),
    "zone_points": Measure("zone points", ("zone",)),
    "disable_points": Measure("points from disables"),
    "zone_time": Measure("seconds of scoring in zones", ("zone",)),
    "contested_time": Measure("seconds in contested zones"),
    "disables": Measure("disables", _OF_A_BLOW),
    "times_disabled": Measure("times disabled"),
    "shots": Measure("shots", _OF_A_BLOW),
    "hits": Measure("hits on enemies", _OF_A_BLOW),
    "hits_taken": Measure("hits taken"),
    "misses": Measure("misses"),
    "accuracy": Measure("per cent of shots on enemies", ratio=("hits", "shots")),
    "damage": Measure("damage dealt", _OF_A_BLOW),
    "armour_damage": Measure("armour damage dealt", _OF_A_BLOW),
    "internal_damage": Measure("internal damage dealt", _OF_A_BLOW),
    "damage_taken": Measure("damage taken"),
    "armour_damage_taken": Measure("armour damage taken"),
    "internal_damage_taken": Measure("internal damage taken"),
    "friendly_hits": Measure("hits on team-mates"),
    "friendly_damage": Measure("damage to team-mates"),
    "parts_destroyed": Measure("components destroyed"),
    "energy_used": Measure("kJ of energy used"),
    "overheats": Measure("overheats"),
    "overheated_time": Measure("seconds overheated"),
}

_INCIDENTS = {
    "disable": IncidentKind("disabled", ("cause", "weapon"), final=True, notable=True),
    "wipeout": IncidentKind("wiped out"),
    "hit": IncidentKind("hit", ("weapon", "sector")),
    "fire": IncidentKind("attacked", ("weapon",)),
    "component_destroyed": IncidentKind("destroyed a part of", ("part", "weapon")),
    "armour_depleted": IncidentKind("stripped armour from", ("sector", "weapon")),
    "overheat_started": IncidentKind("overheated"),
    "zone_point": IncidentKind("scored a zone point", ("zone",), shared=True),
}


_NOUNS = {
    "zone_points": gained("zone_points"),
    "disable_points": gained("disable_points"),
    "zone_time": gained("zone_time") | {"used": "zone_time"},
    "contested_time": {"made": "contested_time", "used": "contested_time"},
    "disables": traded("disables", "times_disabled") | {"taken": "disables"},
    "robots": {"lost": "times_disabled"},
    "shots": dict.fromkeys(("made", "fired", "taken", "used"), "shots")
    | {"landed": "hits", "missed": "misses"},
    "hits": traded("hits", "hits_taken"),
    "misses": {"made": "misses"},
    "parts": {"made": "parts_destroyed"},
    "accuracy": {"made": "accuracy"},
    "damage": traded("damage", "damage_taken"),
    "armour_damage": traded("armour_damage", "armour_damage_taken"),
    "internal_damage": traded("internal_damage", "internal_damage_taken"),
    "friendly_hits": dict.fromkeys(("made", "landed", "scored"), "friendly_hits"),
    "friendly_damage": dict.fromkeys(("made", "dealt"), "friendly_damage"),
    "energy": {"made": "energy_used", "used": "energy_used"},
    "overheats": dict.fromkeys(("made", "received"), "overheats"),
    "overheated_time": dict.fromkeys(("made", "used", "received"), "overheated_time"),
}

_FORMS = (
    "Team1 beat Team2 90–60.",
    "Team1 drew 70–70 with Team2.",
    "Team1 beat Team2 in overtime.",
    "Team1 beat Team2 by administrative tiebreak.",
    "Team2 won round one 30–20, but Team1 led by 5 points after round two.",
    "Team1 came from behind to win by 30 points.",
    "Robot1 scored the most points for Team1.",
    "Robot2 disabled Robot5 in round three.",
    "Robot2 landed 14 hits and dealt 210 damage.",
    "Robot4 overheated twice.",
    "Team2 scored 45 zone points.",
)

_NOUNS_FOR = {
    key: key.replace("_", " ")
    for key in (POINTS, "zone_points", "disables", "hits", "internal_damage", "damage", "overheats")
}

_SETBACKS = frozenset(
    ("misses", "overheats", "overheated_time", "overheat_started", "friendly_hits", "friendly_damage")
)

VOCABULARY = Vocabulary(
    _MEASURES, _INCIDENTS, _NOUNS, GRAMMAR, _FORMS, _NOUNS_FOR, {POINTS: 1000, "disables": 25}, _SETBACKS
)
