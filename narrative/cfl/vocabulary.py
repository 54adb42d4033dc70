"""CFL's measures and incidents, and the nouns that name them."""

from engine.cfl.ruleset import CATEGORIES
from narrative.cfl.grammar import GRAMMAR, REWORDING, UNUSED, VALUES
from narrative.facts.kinds import KNOCKOUTS, IncidentKind, Measure, Vocabulary
from narrative.facts.nouns import dealt, gained, traded
from narrative.facts.terms import Terms

CARD_POINTS = "card_points"

TERMS = Terms(
    match="bout",
    round="",
    turn="exchange",
    score="points on the judges' cards",
    after_a_score="on the cards",
    has_protagonists=True,
)

_WEAPON = ("weapon", "family", "sort")
_OF_A_HIT = (*_WEAPON, "zone", "severity", "harm", "counter")
_OF_A_KNOCKOUT = (*_WEAPON, "cause", "timing")

_MEASURES = {
    CARD_POINTS: Measure("points on the judges' cards"),
    "cards": Measure("judges' cards won", out_of="judges"),
    "judges": Measure("judges"),
    **{f"{category}_marks": Measure(f"judges' marks for {category}") for category in CATEGORIES},
    "damage": Measure("damage points", ("other", *_OF_A_HIT)),
    "damage_taken": Measure("damage points conceded", _OF_A_HIT),
    "control": Measure("control points"),
    "aggression": Measure("aggression points"),
    "hits": Measure("hits", ("other", *_OF_A_HIT)),
    "hits_taken": Measure("hits taken", _OF_A_HIT),
    "counter_hits": Measure("counter-hits", ("other",)),
    "exchanges": Measure("exchanges fought"),
    "exchanges_won": Measure("exchanges won", out_of="exchanges"),
    "exchanges_lost": Measure("exchanges lost", out_of="exchanges"),
    "openings": Measure("openings made", ("other",)),
    "wheels_removed": Measure("wheels removed", ("other",)),
    "wheels_lost": Measure("wheels lost"),
    "flips": Measure("flips", ("other",)),
    "lifts": Measure("lifts", ("other",)),
    "shoves": Measure("shoves", ("other",)),
    KNOCKOUTS: Measure("wins by knockout"),
    "times_knocked_out": Measure("defeats by knockout"),
}

_INCIDENTS = {
    "plan": IncidentKind("set out to fight", ("stance", "aim")),
    "multibot": IncidentKind("entered as a multibot"),
    "exchange": IncidentKind("won an exchange against", ("approach",)),
    "standoff": IncidentKind("had a standoff"),
    "run": IncidentKind("began a run of exchanges against", ("lasting_to",)),
    "hit": IncidentKind("hit", _OF_A_HIT, is_a_blow=True),
    "damage": IncidentKind("damaged", _OF_A_HIT, is_a_blow=True),
    "knockback": IncidentKind("knocked back", _WEAPON, is_a_blow=True),
    "opening": IncidentKind("opened the armour of", (*_WEAPON, "zone"), notable=True, is_a_blow=True),
    "wheel": IncidentKind("tore a wheel from", (*_WEAPON, "side"), notable=True, is_a_blow=True),
    "flip": IncidentKind("flipped", _WEAPON, is_a_blow=True),
    "overturn": IncidentKind("overturned", (*_WEAPON, "recovery"), notable=True, is_a_blow=True),
    "lift": IncidentKind("lifted", is_a_blow=True),
    "shove": IncidentKind("shoved", is_a_blow=True),
    "punt": IncidentKind("drove back", is_a_blow=True),
    "slip": IncidentKind("slipped off"),
    "stall": IncidentKind("stalled the spinner of", _WEAPON, is_a_blow=True),
    "weapon_dead": IncidentKind("Its own blows wrecked the weapon of", _WEAPON, notable=True),
    "part_stopped": IncidentKind("stopped a part of", (*_WEAPON, "cause"), notable=True, is_a_blow=True),
    "knockout": IncidentKind("knocked out", _OF_A_KNOCKOUT, notable=True, decisive=True),
    "card": IncidentKind("took a card from", ("judge",)),
    "marks": IncidentKind("was marked against", ("judge",)),
}


_NOUNS = {
    "points": gained(CARD_POINTS),
    "cards": gained("cards"),
    **{f"{category}_marks": gained(f"{category}_marks") for category in CATEGORIES},
    "damage": traded("damage", "damage_taken"),
    "control": gained("control"),
    "aggression": gained("aggression"),
    "hits": traded("hits", "hits_taken"),
    "counter_hits": dealt("counter_hits"),
    "exchanges": gained("exchanges_won") | {"lost": "exchanges_lost"},
    "openings": dealt("openings"),
    "wheels": {"made": "wheels_removed", "lost": "wheels_lost"},
    "flips": dealt("flips"),
    "lifts": dealt("lifts"),
    "shoves": dealt("shoves"),
    "knockouts": dealt(KNOCKOUTS) | {"won": KNOCKOUTS, "received": "times_knocked_out"},
}

_FORMS = (
    "Robot1 knocked out Robot2 in exchange seven.",
    "Robot1 beat Robot2 by knockout.",
    "Robot1 beat Robot2 27–18 on a unanimous decision.",
    "Team1 beat Team2 23–22 on a split decision.",
    "Robot2 won 11 of the 18 exchanges.",
    "Robot2 landed six hits for 14 damage points.",
    "Robot1 led 12–4 on control, but trailed 9–2 on damage.",
    "Robot1 tore a wheel off Robot2 in exchange three.",
    "Robot2 was overturned in exchange five.",
)

_GUIDANCE = (
    "A bout is between two robots, in numbered exchanges. It ends in a knockout, which has no score, or in a "
    "decision, whose score is the total of the judges' cards. Damage, control and aggression points are "
    "tallies that the judges weigh, and are not the score."
)

VOCABULARY = Vocabulary(
    _MEASURES,
    _INCIDENTS,
    _NOUNS,
    GRAMMAR,
    _FORMS,
    nouns_for={
        **{category: f"{category} points" for category in CATEGORIES},
        "hits": "hits",
        "exchanges_won": "exchanges won",
        KNOCKOUTS: "knockouts",
    },
    milestones={KNOCKOUTS: 10, "damage": 100},
    setbacks=frozenset(("weapon_dead", "slip")),
    terms=TERMS,
    rewording=REWORDING,
    unused=UNUSED,
    values=VALUES,
    endings={"verdict": "round", "cause": "round", "timing": "round", **dict.fromkeys(_WEAPON, "winner")},
    guidance=_GUIDANCE,
)
