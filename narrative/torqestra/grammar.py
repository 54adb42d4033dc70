"""Torqestra's own phrases, in the notation of `narrative.checker.patterns`: hits, heat, zones and disables."""

_NOUNS = {
    "noun": """
        (zone point/points | point/points <from_zones>) {noun=zone_points}
        (disable/knockout points | points <from_disables>) {noun=disable_points}
        [credited] (disable/disables/knockout/knockouts/kill/kills/ko/kos/takedown/takedowns/scalps | knock out/outs) {noun=disables}
        (robot/robots/machine/machines) {noun=robots}
        [total] shot/shots/attack/attacks/attempts/swing/swings {noun=shots} [fired | taken]
        swing/swings of the/its <weapon> {noun=shots}
        shots on target {noun=hits}
        [total/successful/clean] hit/hits/blow/blows/strike/strikes {noun=hits} [on enemies/opponents | on the enemy/opposition] [<direction>]
        miss/misses {noun=misses}
        [<damage_unit> [of]] <damage> [points/units] [<direction>]
        punishment {noun=damage}
        (friendly [fire] hit/hits | hit/hits on (team mates | a team mate)) {noun=friendly_hits}
        [<damage_unit> [of]] friendly [fire] damage {noun=friendly_damage}
        (kj/kilojoules [of energy] | energy [used] | power) {noun=energy}
        (overheat/overheats | overheating spell/spells/episodes | spell/spells of overheating) {noun=overheats}
        (seconds [of] | time) (overheated/overheating) {noun=overheated_time}
        (seconds [of] | time) (in contested zones | contesting [the] zones) {noun=contested_time}
        ([seconds of] zone time | zone seconds) {noun=zone_time}
        ((% | percent | per cent) accuracy | accuracy | hit rate) {noun=accuracy}
        (component/components/part/parts) {noun=parts}
    """,
    "from_zones": """
        (from | in | through | on | by | for | out of) [holding | controlling] ([the] zones | zone control/play/work/holding/points | ground | a zone)
    """,
    "from_disables": "(from | for | through | via) ([its/their] disables/knockouts | disabling [robots | opponents])",
    "source": "<from_zones> {noun=zone_points} | <from_disables> {noun=disable_points} | (from | in | out of) <zone> {noun=zone_points}",
    "origin": """
        ([holding] [the] zones | zone control/play/points/work | <zone>) {noun=zone_points}
        disables/knockouts {noun=disable_points}
    """,
    "contested": """
        ([the] zones | zone [control/play] | <zone>) {noun=zone_points}
        (fight | fighting | brawl) {noun=disables}
    """,
    "whole_noun": "shots/attacks/attempts/swings/tries {whole_noun=shots}",
    "direction": "dealt/landed/inflicted/done {counted=made} | taken/received/absorbed {counted=received}",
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
        (busiest | most active | most trigger happy) [shooter/attacker/gunner] {noun=shots flow=made most=most}
        (most prolific/lethal finisher | most lethal | deadliest [finisher]) {noun=disables flow=made most=most}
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

_COUNTS = {
    "predicate": """
        {act=amount} <how_often> <number:times> [<against_theirs>] | {act=amount} <strikes> <number:some>
        {act=amount} <was_disabled> <number:times> [<against_theirs>]
        {act=amount noun=shots} (<on_target> {flow=landed} | ~miss {flow=missed}) ((with | on) <share> [<whole:figure>] [<whole_noun>] | <number:times> (in | from | out of) <whole:figure> [<whole_noun>] {own_whole})
        {act=amount noun=shots flow=landed own_whole} (~go | <be> | ~land) [a perfect] <number:figure> (for | from | out of) <whole:figure>
        {act=amount noun=shots flow=landed own_whole entirely} (<be> (perfectly accurate | perfect | flawless) | ~have a perfect (record | hit rate) | <on_target> (every time | with everything | with every [single] one/shot/attack) | ~land (the lot | them all | every one) | <be> perfect with its attacks/shots)
        {act=amount noun=overheated_time flow=made} (~spend <number:duration> (overheated/overheating | in that state | too hot) | (<be> | ~stay | ~remain) overheated/overheating [for <number:duration> | <number:some>])
        {act=amount noun=overheated_time flow=made} (~overheat | ~run [too] hot) for <number:duration>
        {act=amount noun=overheats flow=made} (~keep its/their cool | ~stay/~keep cool | ~have no (trouble/problem/problems/issues with (heat | overheating) | heat/overheating trouble/problems/issues)) <number:nothing>
        {act=amount noun=zone_time flow=made} ~hold ([the] zones/zone | <zone>) for <number:duration>
        {act=amount noun=zone_time flow=made} ~spend <number:duration> (scoring [in [the] zones] | holding [the] zones)
        {act=amount noun=disables flow=made} <disable> <number:amount> [<versus:one_team> | enemy/opposing] (robot/robots/opponent/opponents/enemies/machines) <against_theirs>
        {act=amount noun=parts flow=made} <wreck> <how_much> component/components/part/parts
        {act=amount flow=made} (~pepper/~hit/~pound/~batter) <other:one> (with | for) <number:amount> <noun>
        {act=amount noun=armour_damage flow=made} <strip> <number:amount> [points of] armour [off/from the opposition | off/from <other:one>]
        {act=amount noun=zone_points flow=made} ~hold ([the] zones | <zone>) for <number:amount> points
        {act=amount noun=shots flow=landed} <on_target> with <number:figure> [of them]
        {act=amount noun=friendly_hits flow=made} ~hit (its/their own team/side | [one of | any of] its/their own [robots]) (<number:times> | <number:some>)
        {act=rank} (<how_often> | <was_disabled>) <most> [often | times] [<field>] [<how_many>]
        {act=rank noun=disables flow=made} <disable> <most> robots/opponents [<field>] [<how_many>]
        {act=rank noun=damage flow=received most=most} (~take the heaviest/worst/biggest <beating> | ~bear the brunt [of the damage]) [<field>] [<setting>] [in terms of damage]
        {act=rank noun=damage flow=received most=least} ~get off [the] lightest
        {act=compare noun=damage flow=received than=more} <be> hit harder <than_whom>
        {act=rank noun=overheated_time flow=made most=most} (~spend [the] longest overheated | <be> overheated [for] [the] longest) [<field>]
        {act=compare} (<how_often> | <was_disabled>) ([<degree>] <than> [often | times | frequently] [<than_whom>] | <ratio:multiple> as often as <whom> {than=ratio} | as often as <whom> {than=same})
        {act=compare noun=disables flow=made} <disable> [<degree>] <than> robots/opponents [<than_whom>]
        {act=compare noun=armour_damage flow=made} <strip> [<degree>] <than> armour [off/from the opposition] [<than_whom>]
        {act=compare noun=overheated_time flow=made than=more} (~spend longer overheated | <be> overheated [for] longer) <than_whom>
        {act=compare noun=damage flow=received than=more} ~take (a heavier/bigger/worse | more of a) <beating> <than_whom> [, going by damage received/taken]
        {act=amount noun=damage flow=received} ~take a [real/proper/fearful/heavy] <beating> (, | :) <flow> <quantity>
        {act=amount noun=misses flow=made} (~connect/~hit/~land with/on | ~land) all but <number:figure> [of (them | its shots/attacks/attempts)]
        {act=amount noun=misses flow=made} ~waste (a thing | anything) <number:some>
        {act=amount noun=overheats flow=made} ~have [any] (trouble/problem/problems/issues with (heat | overheating) | heat/overheating trouble/problems/issues) <number:some>
        {act=amount noun=overheats flow=made} any overheating <number:some>
        {act=amount noun=zone_points flow=made entirely own_whole=self} ~do all its/their zone scoring
        {act=amount noun=zone_points flow=made} ~mine/~milk/~work <zone> for <number:amount> points
        {act=rank noun=zone_points flow=made most=most} (<be> [the] king/master of | ~rule/~own/~boss) the zones
        {act=compare flow=made noun=accuracy} <be> (more {than=more} | less {than=less}) accurate [<than_whom>]
        {act=result outcome=won span=match} ~win (it | <the_match>) {link=free act=compare than=more flow=made teams_only noun=zone_points} (in | on | through) the zones
    """,
    "on_target": "~hit/~find the/its/their target/mark | ~find an opponent | ~connect | ~hit | <be> on target | ~land",
    "how_often": "<strikes> | <overheat> {noun=overheats flow=made}",
    "strikes": """
        (~fire | ~shoot | ~attack | ~swing | ~let fly | ~pull the trigger | ~open fire) {noun=shots flow=made}
        (<on_target> | ~strike [home] | ~hit home) {noun=hits flow=made}
        ~miss [the target] {noun=misses flow=made}
        (<be> | ~get) hit/struck {noun=hits flow=received}
    """,
    "was_disabled": """
        ((<be> | ~get) (disabled | knocked out | taken out) | ~go down | ~lose (robots | a robot) | ~have (robots | a robot) (disabled | knocked out)) {noun=disables flow=received}
    """,
    "shots_landed": "(~land | ~connect | ~hit [home | the target | something] | ~find (the/their/its/a target/mark | an opponent/enemy) | ~strike/~hit an opponent/enemy | ~strike home | ~be on target)",
    "inverted": """
        {act=amount noun=shots} <part_of_own> <whole_noun> [all] (<shots_landed> {flow=landed} | <shots_missed> {flow=missed})
        {act=amount noun=shots own_whole} (every [single] {entirely} | <number:none>) shot/attack/swing (<subject:one> ~fire/~take/~throw/~launch | from/by <subject:one> | [fired/launched/thrown] [from/by either team/side] <subject:everyone> {together}) [<setting>] (<shots_landed> {flow=landed} | <shots_missed> {flow=missed})
        {act=amount noun=friendly_hits flow=made together} <subject:everyone> there <be> (no <number:nothing> | <number:some>) friendly fire [(from | by | on) either team/side/camp]
        {act=amount noun=overheats flow=made} (there <be> no overheating [at all] | overheating/heat ~be not/never an/a issue/problem/factor) <number:nothing> (for/from/among <subject:party> | on <subject:owner> side | [on/from/for either team/side] <subject:everyone>)
        {act=amount noun=overheats flow=made} overheating/heat ~be a/an issue/problem/factor for <subject:party> <number:some> {named_last}
        {act=amount noun=misses flow=made together} not (a [single] | one) shot/attack/swing (~be wasted | <shots_missed>) [by/for/from either team/side] <subject:everyone> <number:nothing>
        {act=incident kind=component_destroyed together} (not (a [single] | one) | no) <part> ~be <wrecked> <subject:everyone> <count:nothing>
        {act=amount noun=overheats flow=made} overheating/heat (never | ~do not) ~trouble/~bother/~affect <subject:party> <number:nothing>
        {act=amount noun=shots own_whole=self} of <subject:possessor> <whole:figure> <whole_noun> , <number:amount> (<shots_landed> {flow=landed} | <shots_missed> {flow=missed})
    """,
    "portion": """
        ((all | every one | each) [of them/which] {entirely} | all <number:figure> {entirely} | <number:amount> [of them/which]) (<shots_landed> | on target) {flow=landed own_whole}
    """,
    "zone_aside": "(in | from | at) <zone> | with its/a/the <weapon>",
    "beating": """
        beating/battering/pounding/pasting/hammering/hiding
    """,
    "shots_missed": """
        ~miss [the/its/their target/mark] | ~go astray/wide | ~be wasted
    """,
}

_INCIDENTS = {
    "predicate": """
        {act=incident kind=disable order=first} (~draw first blood | ~strike first | ~open the (knockout/disable count | knockouts)) [<setting>] [<upon_whom>]
        {act=incident kind=disable order=last} ~have the last word/say [<upon_whom>] [<to_close>]
        {act=incident kind=disable passive} (<survive> [<rounds:rounds> | <the_match> | it {it} | <rounds:one_of_them>] [still running/standing] | <be> <standing_still> [<at_its_end>]) <count:nothing>
        {act=incident kind=disable passive only} <be> the (only/sole/lone [<among:one_team>] survivor | last/only [<kind_of_one>] <standing_still>) [<at_its_end>] <count:nothing>
        {act=incident kind=disable passive order=last} <be> the last (<among:one_team> robot/machine/bot | <among:member>) <standing_still> (<setting> {link=course} | {link=both}) {act=incident kind=wipeout passive} <subject:its_team>
        {act=incident kind=disable passive} [<be>] (out of action | down | out | disabled | knocked out) (by | at) the end of <rounds:rounds>
        {act=incident kind=disable passive} (~lose | ~have) <victim:party> (disabled | knocked out) | {act=incident kind=disable passive} ~lose [only {only_victim}] <victim:party> ({in_round} | to <other:one_robot>)
        {act=incident kind=overheat_started} ~have <victim:party> overheat
        {act=incident kind=disable passive} (~fall [victim] | ~succumb) to <other:one_robot>
        {act=incident kind=disable} ~dump/~knock/~put <other:one_robot> out of <rounds:rounds>
        {act=incident kind=disable passive} <be> sent/dumped/knocked out of <rounds:rounds> [by <agent>]
        {act=incident kind=disable passive only} <be> <among:owner> only/sole/lone casualty/loss
        {act=incident kind=disable cause=immobilised passive} ~end/~finish <rounds:rounds> immobilised
        {act=incident kind=disable cause=immobilised} ~immobilise <other:party> {only_robots}
        {act=incident kind=disable passive} (~hold out | ~hang on) for <when:lapse> (of | in) <rounds:one_round>
        {act=incident kind=disable} ~have <other:one_robot> <s> number <count:repeatedly>
        {act=incident kind=disable} ~get (its own back | [its] revenge) (on <other:one_robot> | by <blow> <tail>*) {link=free act=incident kind=disable recast passive sequence=earlier span=match}
        {act=incident kind=disable} ~claim/~take (a victim/scalp | <count:amount> victim/victims/scalps)
        {act=incident kind=disable} ~bag/~score/~get/~claim (a brace <count:two_in_all> | a hat trick <count:three_in_all>)
        {act=incident kind=disable recast} ((~finish | ~complete) the job/knockout/disable/kill | ~claim that knockout/disable | ~do it | (<be> credited [with/for] | ~get/~take [the] credit for) (the knockout/disable/kill | it) | ~get/~take the credit | <be> responsible | ~apply the finish | <be> the one (to do | who did) it)
        {act=incident kind=disable closing} ~finish the job [<setting>] [, <blow>]
        {act=incident kind=disable recast passive} <be> the victim
        {act=incident kind=disable} ~help itself to a <rounds:one_round> hat trick [of disables/knockouts] <count:three_in_all>
        {act=incident kind=disable passive} ~last/~survive <when:lapse> (of | in | into) <rounds:one_round>
        {act=incident kind=disable passive} ~make it to the end of <rounds:rounds> <count:nothing>
        {act=incident kind=disable passive} ~survive to the end of <rounds:rounds> <count:nothing>
        {act=incident kind=component_destroyed} ~leave <other:party> (immobilised/stranded/immobile {part=drive} | weaponless/unarmed/disarmed {part=weapon})
        {act=incident kind=disable cause=battery passive} ~end/~finish <rounds:one_round> with [a] flat/dead battery/batteries
        {act=incident kind=disable} ~put each other out [of action] <other:each_other>
        {act=incident kind=component_destroyed} <wreck> each other <s> <part> <other:each_other>
        {act=incident kind=disable} (<disable> each other | ~knock/~take each other out | ~trade disables/knockouts) <other:each_other> [<at_once>] [<to_close>]
        {act=incident kind=component_destroyed} <wreck> (<other:possessor> <part> | [both] <other:possessor> <part> and {link=gap} its <part> | the <part> of/on <other:party>)
        {act=incident kind=component_destroyed} ~knock/~put/~take <other:possessor> <part> out [of commission/action]
        {act=incident kind=component_destroyed} (~disarm {part=weapon} | ~immobilise/~cripple {part=drive}) <other:party>
        {act=incident kind=component_destroyed passive} ((~lose | <be> stripped of) its/a/their <part> [to/by <other:one>] | ~have its/their <part> <wrecked> [by <agent>])
        {act=incident kind=armour_depleted} <strip> (<other:possessor> [<sector>] armour | the [<sector>] armour from/off/of <other:one>)
        {act=incident kind=armour_depleted passive} ~lose its [<sector>] armour [to <other:one>]
        {act=incident kind=wipeout} ~wipe (<other:one_team> | each other <other:each_other>) out
        {act=incident kind=wipeout} (~eliminate {in_round} | ~wipe out) (<other:one_team> | each other <other:each_other>)
        {act=incident kind=wipeout passive} <be> eliminated {in_round} [by <other:one_team>]
    """,
    "at_once": "(simultaneously | at the same instant/moment/time | on/in the same tick) {simultaneous}",
    "survive": "~survive | ~last | ~see out | ~come/~get through | ~make it through | ~stay on its feet | ~stay alive",
    "standing_still": "[left | still] standing/running/alive/going/moving | left",
    "at_its_end": """
        (at the end of | after | of) <rounds:rounds> | at the end of <the_match> <rounds:closing> | when (time (ran out | expired) in <rounds:rounds> {timed_out} | <rounds:rounds> ended)
    """,
    "disable": """
        ~disable | ~knock/~take out | ~take/~bring/~shut/~cut down | ~finish/~pick/~polish/~see off | ~fell | ~down
        ~eliminate | ~dispatch | ~account for | ~stop | ~knock off | ~put away/down | ~kill [off] | ~flatten | ~floor
        (~drop | ~remove | ~dispose of | ~do for | ~get the better of | ~deal with | ~claim | ~get) {by_a_robot}
        ~wipe out | ~beat/~batter/~wear down
        (~destroy | ~wreck) {cause=core}
    """,
    "does_to": """
        <disable> {kind=disable only_robots}
        (~hit | ~strike | ~connect with | ~land on) {kind=hit}
        (~fire/~shoot at/on | ~attack) {kind=fire}
    """,
    "done_to": """
        (^disable | ^knock/^take out | ^take/^bring/^shut/^cut down | ^finish/^pick/^polish off | ^fell | ^down | ^eliminate) {kind=disable}
        (^dispatch | ^stop | put (out [of action | of commission] | away | down) | ^dispose of | ^kill | accounted for | ^floor) {kind=disable}
        (^destroy | ^wreck) {kind=disable cause=core}
        immobilised/crippled {kind=component_destroyed part=drive} | immobilised {kind=disable cause=immobilised} | disarmed {kind=component_destroyed part=weapon}
        [completely] wiped out {kind=wipeout}
        (wiped out | beaten/battered down | flattened | sent packing | undone | knocked over | seen off | removed | dealt with) {kind=disable only_robots}
        counted out [[,] [as] immobilised] {kind=disable cause=immobilised}
        (^hit | ^strike) {kind=hit}
    """,
    "fallen": "(down | out | casualty | to go) {kind=disable}",
    "overheat": "~overheat | ~run [too] hot | ~cook itself | ~boil over | ~get too hot",
    "does": "<overheat> {kind=overheat_started}",
    "undergoes": """
        (~fall | ~go down/out | ~have gone | ~bite the dust) {kind=disable only_robots}
        (~run out of battery/power/energy/charge/juice | ~run [its battery] flat | ~drain its battery) {kind=disable cause=battery}
    """,
    "incident_noun": """
        disable/disables/knockout/knockouts/kill/ko/takedown {kind=disable} | hit/blow {kind=hit} | shot {kind=fire}
        overheat/overheating {kind=overheat_started} | zone point {kind=zone_point}
    """,
    "agent": "<other:possessor> <weapon>",
    "mishap": """
        {act=incident kind=component_destroyed passive} <subject:possessor> <part> <be> <wrecked> [by <agent>]
        {act=incident kind=armour_depleted passive} <subject:possessor> [<sector>] armour <be> (stripped | depleted | broken | gone) [by <agent>]
        {act=incident kind=disable cause=battery passive} <subject:possessor> [own] battery [never {not}] (~run/~go flat/dead | ~run out/dry/down | ~die | ~give out | ~drain)
        {act=incident kind=disable cause=battery passive} a flat/dead/drained battery (<disable> <subject:one> | ~end <subject:possessor> <rounds:one_round>)
        {act=incident} <subject:possessor> <weapon> <does_to> <other:party>
        {act=incident kind=disable order=first} first blood [<setting>] <credited_to>
        {act=incident kind=disable recast} the knockout/disable/kill/credit [~be] (credited to | ~go to) <subject:one>
        {act=incident kind=disable recast} it ~be <subject:one> who/that did it
    """,
    "narrowing": """
        (in | from | at) <zone>
        with its/a/the <weapon> [blow/shot/strike/hit]
        (in | on | from) the <sector> | from behind {sector=rear}
        (by | with | through | to) a flat/dead/drained battery {cause=battery}
        (by destroying its core | with its core destroyed) {cause=core}
    """,
    "zone": """
        [the] (north/northern {zone=north} | south/southern {zone=south} | centre/central/middle {zone=centre}) [zone]
    """,
    "weapon": "ram {weapon=ram} | hammer {weapon=hammer} | launcher {weapon=launcher}",
    "part": "core/cores {part=core} | drive/drives {part=drive} | weapon/weapons {part=weapon}",
    "sector": "front {sector=front} | rear {sector=rear} | left [side] {sector=left} | right [side] {sector=right}",
    "wreck": "~destroy | ~wreck | ~smash | ~break | ~knock/~take out | ~cripple | ~disable | ~shatter | ~ruin | ~rip off | ~shoot away/off | ~blow off",
    "wrecked": "^destroy | ^wreck | ^smash | ^break | ^knock/^take out | ^cripple | ^shatter",
    "strip": "~strip | ~break | ~breach | ~deplete | ~smash | ~destroy",
    "blow": """
        (~knock/~take <other:party> out | ~put <other:party> (out [of action | of commission | of the fight/round] | away | down) | ~finish/~see/~pick <other:party> off | ~take/~bring/~shut/~cut <other:party> down) {kind=disable only_robots}
    """,
    "state": """
        {act=incident kind=disable passive closing_state} (out of action | down)
        {act=incident kind=disable recast} (credited [with/for] [the knockout/disable/kill | it] | responsible)
        {act=incident kind=disable recast passive} [as] the victim
        {act=incident kind=disable recast passive} on the receiving end
    """,
    "victim_noun": """
        victim/scalp {kind=disable} | exit {kind=disable passive}
    """,
}

GRAMMAR = (_NOUNS, _COUNTS, _INCIDENTS)
