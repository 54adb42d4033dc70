"""Torqestra's own words, for the checker: hits, heat, zones and disables."""

from narrative.facts.kinds import POINTS, IncidentKind, Measure, Vocabulary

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
    "disable": IncidentKind("disabled", ("cause", "weapon"), final=True),
    "wipeout": IncidentKind("wiped out"),
    "hit": IncidentKind("hit", ("weapon", "sector")),
    "fire": IncidentKind("attacked", ("weapon",)),
    "component_destroyed": IncidentKind("destroyed a part of", ("part", "weapon")),
    "armour_depleted": IncidentKind("stripped armour from", ("sector", "weapon")),
    "overheat_started": IncidentKind("overheated"),
    "zone_contested": IncidentKind("contested", ("zone",)),
}


def _gained(measure: str) -> dict[str, str]:
    return dict.fromkeys(("made", "scored", "taken", "won"), measure)


def _blows(dealt: str, taken: str) -> dict[str, str]:
    return dict.fromkeys(("made", "scored", "landed", "dealt"), dealt) | dict.fromkeys(
        ("taken", "received"), taken
    )


_NOUNS = {
    "zone_points": _gained("zone_points"),
    "disable_points": _gained("disable_points"),
    "zone_time": _gained("zone_time") | {"used": "zone_time"},
    "contested_time": {"made": "contested_time", "used": "contested_time"},
    "disables": _blows("disables", "times_disabled") | {"taken": "disables"},
    "robots": {"lost": "times_disabled"},
    "shots": dict.fromkeys(("made", "fired", "taken"), "shots") | {"landed": "hits", "missed": "misses"},
    "hits": _blows("hits", "hits_taken"),
    "misses": {"made": "misses"},
    "accuracy": {"made": "accuracy"},
    "damage": _blows("damage", "damage_taken"),
    "armour_damage": _blows("armour_damage", "armour_damage_taken"),
    "internal_damage": _blows("internal_damage", "internal_damage_taken"),
    "friendly_hits": dict.fromkeys(("made", "landed", "scored"), "friendly_hits"),
    "friendly_damage": dict.fromkeys(("made", "dealt"), "friendly_damage"),
    "energy": {"made": "energy_used", "used": "energy_used"},
    "overheats": dict.fromkeys(("made", "received"), "overheats"),
    "overheated_time": dict.fromkeys(("made", "used", "received"), "overheated_time"),
}

_GRAMMAR = {
    "noun": """
        (zone point/points | point/points (from | in | through | on) [holding] [the] zones) {noun=zone_points}
        point/points from/through zone control/play {noun=zone_points}
        (disable/knockout points | points from/for/through disables/knockouts) {noun=disable_points}
        (disable/disables/knockout/knockouts/kill/kills/ko/kos/takedown/takedowns | knock out/outs) {noun=disables}
        (robot/robots/machine/machines) {noun=robots}
        [total] shot/shots/attack/attacks/attempts/swings {noun=shots} [fired | taken]
        shots on target {noun=hits}
        [total/successful] hit/hits/blow/blows/strike/strikes {noun=hits} [on enemies/opponents] [<direction>]
        miss/misses {noun=misses}
        [<damage_unit> [of]] <damage> [points/units] [<direction>]
        (friendly [fire] hit/hits | hit/hits on (team mates | a team mate)) {noun=friendly_hits}
        [<damage_unit> [of]] friendly [fire] damage {noun=friendly_damage}
        (kj/kilojoules [of energy] | energy [used]) {noun=energy}
        (overheat/overheats | overheating spell/spells/episodes) {noun=overheats}
        (seconds [of] | time) (overheated/overheating) {noun=overheated_time}
        (seconds [of] | time) (in contested zones | contesting [the] zones) {noun=contested_time}
        ([seconds of] zone time | zone seconds) {noun=zone_time}
        ((% | percent | per cent) accuracy | accuracy | hit rate) {noun=accuracy}
    """,
    "source": """
        (from | in | through | by) [holding] ([the] zones | zone control/play) {noun=zone_points}
        (from | through | for) disables/knockouts {noun=disable_points}
    """,
    "whole_noun": "shots/attacks/attempts/swings {whole_noun=shots}",
    "direction": "dealt/landed/inflicted/done {counted=made} | taken/received/absorbed {counted=received}",
    "damage_unit": "du/points/units | damage units",
    "damage": """
        [total/combined] damage {noun=damage}
        (armour damage | damage to armour) {noun=armour_damage}
        internal damage {noun=internal_damage}
    """,
    "doer": """
        damage dealer {noun=damage flow=made} | zone scorer {noun=zone_points flow=made} | hitter {noun=hits flow=made}
    """,
    "superlative": """
        (most {most=most} | least {most=least}) accurate {noun=accuracy flow=made}
        busiest shooter/attacker/gunner {noun=shots flow=made most=most}
    """,
    "outdo": """
        (~outhit | out ~hit | ~outland | out ~land) {noun=hits flow=made}
        (~outshoot | out ~shoot) {noun=shots flow=made}
        (~outdamage | out ~damage) {noun=damage flow=made}
    """,
    "outdone": "(^outhit | out ^hit) {noun=hits flow=made} | (^outshoot | out ^shoot) {noun=shots flow=made}",
    "predicate": """
        {act=amount} <how_often> (<number:times> | <number:some>) [<against_theirs>]
        {act=amount noun=shots flow=landed} (~hit/~find the target/mark | ~connect | ~hit) (with | on) <number:amount> of <whole_of_all> <whole:figure> shots/attacks/attempts
        {act=amount noun=overheated_time flow=made} (~spend <number:duration> | <be>) overheated/overheating [for <number:duration>]
        {act=amount noun=overheated_time flow=made} ~overheat for <number:duration>
        {act=amount noun=zone_time flow=made} ~hold [the] zones/zone for <number:duration>
        {act=amount noun=zone_time flow=made} ~hold <zone> for <number:duration>
        {act=amount noun=zone_time flow=made} ~spend <number:duration> scoring [in [the] zones]
        {act=amount noun=disables flow=made} <disable> <number:amount> [<versus:one_team> | enemy/opposing] (robot/robots/opponent/opponents/enemies/machines) <against_theirs>
        {act=rank} (<how_often> | <was_disabled>) <most> [often | times] [<field>] [<how_many>]
        {act=rank noun=disables flow=made} <disable> <most> robots/opponents [<field>] [<how_many>]
        {act=compare} (<how_often> | <was_disabled>) <than> [often | times | frequently] than <other:party>
        {act=compare noun=disables flow=made} <disable> <than> robots/opponents than <other:party>
        {act=compare flow=made teams_only} (~win {than=more} | ~lose {than=less}) (the fight {noun=disables} | (on | the battle for) [the] zones {noun=zone_points} | the zones {noun=zone_points})
        {act=compare flow=made noun=accuracy} <be> (more {than=more} | less {than=less}) accurate than <other:party>
        {act=incident kind=disable order=first} ~draw first blood [[,] [by] <disable> <other:one>]
        {act=incident kind=disable passive} (~survive [<rounds:rounds> | <the_match>] | <be> [left] standing | ~stay on its feet | ~come through [<rounds:rounds> | <the_match>]) <count:nothing>
        {act=incident kind=disable passive only} <be> the (only/sole/lone [<among:one_team>] survivor | last/only [<among:one_team>] robot/machine [left] standing) [of <rounds:one_round>] <count:nothing>
        {act=incident kind=disable passive} ~lose <victim:party> [to <other:one>]
        {act=incident kind=disable passive} ~fall [victim] to <other:one_robot>
        {act=incident kind=disable} (~knock/~take <other:one_robot> out | ~put <other:one_robot> out [of action | of commission | of the fight] | ~finish <other:one_robot> off | ~take/~bring/~shut <other:one_robot> down)
        {act=incident kind=component_destroyed} <wreck> (<other:possessor> <part> | the <part> of/on <other:one>)
        {act=incident kind=component_destroyed passive} (~lose its/a <part> [to <other:one>] | ~have its <part> <wrecked> [by <agent>])
        {act=incident kind=armour_depleted} <strip> (<other:possessor> [<sector>] armour | the [<sector>] armour from/off/of <other:one>)
        {act=incident kind=armour_depleted passive} ~lose its [<sector>] armour [to <other:one>]
        {act=incident kind=disable} (<disable> each other | ~knock/~take each other out | ~trade disables/knockouts) <other:each_other>
        {act=incident kind=wipeout} ~wipe (<other:one_team> | each other <other:each_other>) out
        {act=incident kind=wipeout} (~eliminate {in_round} | ~wipe out) (<other:one_team> | each other <other:each_other>)
        {act=incident kind=wipeout passive} <be> (eliminated {in_round} | wiped out) [by <other:one_team>]
        {act=amount noun=friendly_hits flow=made} ~hit its/their own team/side (<number:times> | <number:some>)
    """,
    "how_often": """
        (~fire | ~shoot | ~attack) {noun=shots flow=made}
        (~hit/~find the target/mark | ~connect | ~hit | ~strike) {noun=hits flow=made}
        ~miss {noun=misses flow=made}
        ~overheat {noun=overheats flow=made}
        <be> hit/struck {noun=hits flow=received}
    """,
    "was_disabled": "<be> (disabled | knocked out) {noun=disables flow=received}",
    "disable": """
        ~disable | ~knock/~take out | ~take/~bring/~shut/~cut down | ~finish/~pick off | ~fell | ~down | ~drop
        ~eliminate | ~dispatch | ~account for | ~remove | ~stop | ~knock off
        (~destroy | ~wreck) {cause=core}
    """,
    "does_to": """
        <disable> {kind=disable}
        (~hit | ~strike | ~connect with | ~land on) {kind=hit}
        (~fire/~shoot at/on | ~attack) {kind=fire}
    """,
    "done_to": """
        (^disable | ^knock/^take out | ^take/^bring/^shut/^cut down | ^finish/^pick off | ^fell | ^down | ^eliminate) {kind=disable}
        (^dispatch | ^stop | put out [of action | of commission]) {kind=disable}
        (^destroy | ^wreck) {kind=disable cause=core}
        (counted out | immobilised) {kind=disable cause=immobilised}
        (^hit | ^strike) {kind=hit}
    """,
    "does": "(~overheat | ~run too hot | ~cook itself | ~boil over) {kind=overheat_started}",
    "undergoes": """
        (~fall | ~go down/out | ~drop out) {kind=disable only_robots}
        (~run out of battery/power/energy/charge | ~run [its battery] flat | ~drain its battery) {kind=disable cause=battery}
    """,
    "incident_noun": """
        disable/knockout/kill/ko/takedown {kind=disable} | hit/blow {kind=hit} | shot {kind=fire}
        overheat {kind=overheat_started}
    """,
    "agent": "<other:possessor> <weapon>",
    "inverted": """
        {act=incident kind=component_destroyed passive} <subject:possessor> <part> <be> <wrecked> [by <agent>]
        {act=incident kind=armour_depleted passive} <subject:possessor> [<sector>] armour <be> (stripped | depleted | broken | gone) [by <agent>]
        {act=incident kind=disable cause=battery passive} <subject:possessor> battery (~run/~go flat | ~run out | ~die)
        {act=incident} <subject:possessor> <weapon> <does_to> <other:party>
        {act=incident kind=disable order=first} first blood [<setting>] ~go to <subject:one>
        {act=amount noun=friendly_hits flow=made together} <subject:everyone> there <be> (no <number:nothing> | <number:some>) friendly fire
        {act=amount noun=overheats flow=made together} <subject:everyone> there <be> no overheating <number:nothing>
    """,
    "narrowing": """
        (in | from | at) <zone>
        with its/a/the <weapon> [blow/shot/strike/hit]
        (in | on | from) the <sector> | from behind {sector=rear}
        (by | with | through) a flat/dead battery {cause=battery}
        by destroying its core {cause=core}
    """,
    "zone": """
        the (north/northern {zone=north} | south/southern {zone=south} | centre/central/middle {zone=centre}) [zone]
    """,
    "weapon": "ram {weapon=ram} | hammer {weapon=hammer} | launcher {weapon=launcher}",
    "part": "core {part=core} | drive {part=drive} | weapon {part=weapon}",
    "sector": "front {sector=front} | rear {sector=rear} | left [side] {sector=left} | right [side] {sector=right}",
    "wreck": "~destroy | ~wreck | ~smash | ~break | ~knock/~take out",
    "wrecked": "^destroy | ^wreck | ^smash | ^break | ^knock/^take out",
    "strip": "~strip | ~break | ~breach | ~deplete | ~smash | ~destroy",
}

_FORMS = (
    "Robot2 disabled Robot5 in round three.",
    "Robot2 landed 14 hits and dealt 210 damage.",
    "Robot4 overheated twice.",
    "Team2 scored 45 zone points.",
)

_NOUNS_FOR = {
    key: key.replace("_", " ")
    for key in (POINTS, "zone_points", "disables", "hits", "internal_damage", "damage", "overheats")
}

VOCABULARY = Vocabulary(_MEASURES, _INCIDENTS, _NOUNS, _GRAMMAR, _FORMS, _NOUNS_FOR, {POINTS: 1000, "disables": 25})
