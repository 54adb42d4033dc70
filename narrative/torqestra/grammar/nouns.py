"""What Torqestra counts: zone points, disables, shots, hits, damage and heat."""

PHRASES = {
    "noun": """
        (zone point/points | point/points <from_zones>) {noun=zone_points}
        (disable/knockout points | points <from_disables>) {noun=disable_points}
        [credited] (disable/disables/knockout/knockouts/kill/kills/ko/kos/takedown/takedowns/scalps \
            | knock out/outs) {noun=disables}
        (robot/robots/machine/machines) {noun=robots}
        [total] shot/shots/attack/attacks/attempts/swing/swings {noun=shots} [fired | taken]
        swing/swings of the/its <weapon> {noun=shots}
        shots on target {noun=hits}
        [total/successful/clean] hit/hits/blow/blows/strike/strikes {noun=hits} [on enemies/opponents \
            | on the enemy/opposition] [<direction>]
        miss/misses {noun=misses}
        [<damage_unit> [of]] <damage> [points/units] [<direction>]
        punishment {noun=damage}
        (friendly [fire] hit/hits | hit/hits on (team mates | a team mate)) {noun=friendly_hits}
        [<damage_unit> [of]] friendly [fire] damage {noun=friendly_damage}
        (kj/kilojoules [of energy] | energy [used] | power) {noun=energy}
        (overheat/overheats | overheating spell/spells/episodes | spell/spells of overheating) \
            {noun=overheats}
        (seconds [of] | time) (overheated/overheating) {noun=overheated_time}
        (seconds [of] | time) (in contested zones | contesting [the] zones) {noun=contested_time}
        ([seconds of] zone time | zone seconds) {noun=zone_time}
        ((% | percent | per cent) accuracy | accuracy | hit rate) {noun=accuracy}
        (component/components/part/parts) {noun=parts}
    """,
    "from_zones": """
        (from | in | through | on | by | for | out of) [holding | controlling] ([the] zones \
            | zone control/play/work/holding/points | ground | a zone)
    """,
    "from_disables": """
        (from | for | through | via) ([its/their] disables/knockouts | disabling [robots | opponents])
    """,
    "source": """
        <from_zones> {noun=zone_points} | <from_disables> {noun=disable_points}
        (from | in | out of) <zone> {noun=zone_points}
    """,
    "origin": """
        ([holding] [the] zones | zone control/play/points/work | <zone>) {noun=zone_points}
        disables/knockouts {noun=disable_points}
    """,
    "contested": """
        ([the] zones | zone [control/play] | <zone>) {noun=zone_points}
        (fight | fighting | brawl) {noun=disables}
    """,
    "whole_noun": "shots/attacks/attempts/swings/tries {whole_noun=shots}",
    "damage_unit": "du/points/units/point | damage units",
    "damage": """
        [total/combined/overall] damage {noun=damage}
        (armour damage | damage to armour) {noun=armour_damage}
        internal damage {noun=internal_damage}
    """,
    "doer": """
        damage dealer {noun=damage flow=made} | zone scorer/holder {noun=zone_points flow=made}
        hitter {noun=damage flow=made} | finisher {noun=disables flow=made}
    """,
    "superlative": """
        (most {most=most} | least {most=least}) accurate [shooter] {noun=accuracy flow=made}
        (busiest | most active | most trigger happy) [shooter/attacker/gunner] \
            {noun=shots flow=made most=most}
        (most prolific/lethal finisher | most lethal | deadliest [finisher]) \
            {noun=disables flow=made most=most}
        (most destructive/damaging | hardest hitter/hitting) {noun=damage flow=made most=most}
        (hardest hit | most battered/damaged/punished) {noun=damage flow=received most=most}
    """,
    "outdo": """
        (out ~disable) {noun=disables flow=made}
        (~outhit | out ~hit | ~outland | out ~land) {noun=hits flow=made}
        (~outshoot | out ~shoot | ~outfire | out ~fire) {noun=shots flow=made}
        (~outdamage | out ~damage) {noun=damage flow=made}
    """,
    "outdone": """
        (^outhit | out ^hit) {noun=hits flow=made} | (^outshoot | out ^shoot) {noun=shots flow=made}
        (^outdamage | out ^damage) {noun=damage flow=made}
    """,
}
