"""Verbs that count, rank or compare in Torqestra: firing, landing, missing, overheating, holding zones."""

PHRASES = {
    "predicate": """
        {act=amount} <how_often> <number:times> [<against_theirs>] | {act=amount} <strikes> <number:some>
        {act=amount} <was_disabled> <number:times> [<against_theirs>]
        {act=amount noun=shots} (<on_target> {flow=landed} | ~miss {flow=missed}) ((with | on) <share> \
            [<whole:figure>] [<whole_noun>] | <number:times> (in | from | out of) <whole:figure> \
            [<whole_noun>] {own_whole})
        {act=amount noun=shots flow=landed own_whole} (~go | <be> | ~land) [a perfect] <number:figure> (for \
            | from | out of) <whole:figure>
        {act=amount noun=shots flow=landed own_whole entirely} (<be> (perfectly accurate | perfect \
            | flawless) | ~have a perfect (record | hit rate) | <on_target> (every time | with everything \
            | with every [single] one/shot/attack) | ~land (the lot | them all | every one) | <be> perfect \
            with its attacks/shots)
        {act=amount noun=overheated_time flow=made} (~spend <number:duration> (overheated/overheating \
            | in that state | too hot) | (<be> | ~stay | ~remain) overheated/overheating \
            [for <number:duration> | <number:some>])
        {act=amount noun=overheated_time flow=made} (~overheat | ~run [too] hot) for <number:duration>
        {act=amount noun=overheats flow=made} (~keep its/their cool | ~stay/~keep cool | ~have no \
            (trouble/problem/problems/issues with (heat | overheating) | heat/overheating \
            trouble/problems/issues)) <number:nothing>
        {act=amount noun=zone_time flow=made} ~hold ([the] zones/zone | <zone>) for <number:duration>
        {act=amount noun=zone_time flow=made} ~spend <number:duration> (scoring [in [the] zones] | holding \
            [the] zones)
        {act=amount noun=disables flow=made} <disable> <number:amount> [<versus:one_team> | enemy/opposing] \
            (robot/robots/opponent/opponents/enemies/machines) <against_theirs>
        {act=amount noun=parts flow=made} <wreck> <how_much> component/components/part/parts
        {act=amount flow=made} (~pepper/~hit/~pound/~batter) <other:one> (with | for) <number:amount> <noun>
        {act=amount noun=armour_damage flow=made} <strip> <number:amount> [points of] armour [off/from the \
            opposition | off/from <other:one>]
        {act=amount noun=zone_points flow=made} ~hold ([the] zones | <zone>) for <number:amount> points
        {act=amount noun=shots flow=landed} <on_target> with <number:figure> [of them]
        {act=amount noun=friendly_hits flow=made} ~hit (its/their own team/side | [one of | any of] \
            its/their own [robots]) (<number:times> | <number:some>)
        {act=rank} (<how_often> | <was_disabled>) <most> [often | times] [<field>] [<how_many>]
        {act=rank noun=disables flow=made} <disable> <most> robots/opponents [<field>] [<how_many>]
        {act=rank noun=damage flow=received most=most} (~take the heaviest/worst/biggest <beating> \
            | ~bear the brunt [of the damage]) [<field>] [<setting>] [in terms of damage]
        {act=rank noun=damage flow=received most=least} ~get off [the] lightest
        {act=compare noun=damage flow=received than=more} <be> hit harder <than_whom>
        {act=rank noun=overheated_time flow=made most=most} (~spend [the] longest overheated \
            | <be> overheated [for] [the] longest) [<field>]
        {act=compare} (<how_often> | <was_disabled>) ([<degree>] <than> [often | times | frequently] \
            [<than_whom>] | <ratio:multiple> as often as <whom> {than=ratio} | as often as <whom> {than=same})
        {act=compare noun=disables flow=made} <disable> [<degree>] <than> robots/opponents [<than_whom>]
        {act=compare noun=armour_damage flow=made} <strip> [<degree>] <than> armour [off/from the \
            opposition] [<than_whom>]
        {act=compare noun=overheated_time flow=made than=more} (~spend longer overheated | <be> overheated \
            [for] longer) <than_whom>
        {act=compare noun=damage flow=received than=more} ~take (a heavier/bigger/worse | more of a) \
            <beating> <than_whom> [, going by damage received/taken]
        {act=amount noun=damage flow=received} ~take a [real/proper/fearful/heavy] <beating> (, | :) <flow> \
            <quantity>
        {act=amount noun=misses flow=made} (~connect/~hit/~land with/on | ~land) all but <number:figure> \
            [of (them | its shots/attacks/attempts)]
        {act=amount noun=misses flow=made} ~waste (a thing | anything) <number:some>
        {act=amount noun=shots flow=landed own_whole entirely} <on_target> with all <number:figure>
        {act=amount noun=overheats flow=made} ~have [any] (trouble/problem/problems/issues with (heat \
            | overheating) | heat/overheating trouble/problems/issues) <number:some>
        {act=amount noun=overheats flow=made} any overheating <number:some>
        {act=amount noun=zone_points flow=made entirely own_whole=self} ~do all its/their zone scoring
        {act=amount noun=zone_points flow=made} ~mine/~milk/~work <zone> for <number:amount> points
        {act=rank noun=zone_points flow=made most=most} (<be> [the] king/master of | ~rule/~own/~boss) the \
            zones
        {act=compare flow=made noun=accuracy} <be> (more {than=more} | less {than=less}) accurate \
            [<than_whom>]
        {act=result outcome=won span=match} ~win (it | <the_match>) \
            {link=free act=compare than=more flow=made teams_only noun=zone_points} (in | on | through) the \
            zones
    """,
    "on_target": """
        ~hit/~find the/its/their target/mark | ~find an opponent | ~connect | ~hit | <be> on target | ~land
    """,
    "how_often": "<strikes> | <overheat> {noun=overheats flow=made}",
    "strikes": """
        (~fire | ~shoot | ~attack | ~swing | ~let fly | ~pull the trigger | ~open fire) {noun=shots flow=made}
        (<on_target> | ~strike [home] | ~hit home) {noun=hits flow=made}
        ~miss [the target] {noun=misses flow=made}
        (<be> | ~get) hit/struck {noun=hits flow=received}
    """,
    "was_disabled": """
        ((<be> | ~get) (disabled | knocked out | taken out) | ~go down | ~lose (robots | a robot) \
            | ~have (robots | a robot) (disabled | knocked out)) {noun=disables flow=received}
    """,
    "shots_landed": """
        (~land | ~connect | ~hit [home | the target | something] | ~find (the/their/its/a target/mark \
            | an opponent/enemy) | ~strike/~hit an opponent/enemy | ~strike home | ~be on target)
    """,
    "inverted": """
        {act=amount noun=shots} <part_of_own> <whole_noun> [all] (<shots_landed> {flow=landed} \
            | <shots_missed> {flow=missed})
        {act=amount noun=shots own_whole} (every [single] {entirely} | <number:none>) shot/attack/swing \
            (<subject:one> ~fire/~take/~throw/~launch | from/by <subject:one> | [fired/launched/thrown] \
            [from/by either team/side] <subject:everyone> {together}) [<setting>] (<shots_landed> \
            {flow=landed} | <shots_missed> {flow=missed})
        {act=amount noun=friendly_hits flow=made together} <subject:everyone> there <be> \
            (no <number:nothing> | <number:some>) friendly fire [(from | by | on) either team/side/camp]
        {act=amount noun=overheats flow=made} (there <be> no overheating [at all] | overheating/heat ~be \
            not/never an/a issue/problem/factor) <number:nothing> (for/from/among <subject:party> \
            | on <subject:owner> side | [on/from/for either team/side] <subject:everyone>)
        {act=amount noun=overheats flow=made} overheating/heat ~be a/an issue/problem/factor for \
            <subject:party> <number:some> {named_last}
        {act=amount noun=misses flow=made together} not (a [single] | one) shot/attack/swing (~be wasted \
            | <shots_missed>) [by/for/from either team/side] <subject:everyone> <number:nothing>
        {act=incident kind=component_destroyed together} (not (a [single] | one) | no) <part> ~be <wrecked> \
            <subject:everyone> <count:nothing>
        {act=amount noun=overheats flow=made} overheating/heat (never | ~do not) ~trouble/~bother/~affect \
            <subject:party> <number:nothing>
        {act=amount noun=shots own_whole=self} of <subject:possessor> <whole:figure> <whole_noun> , \
            <number:amount> (<shots_landed> {flow=landed} | <shots_missed> {flow=missed})
    """,
    "portion": """
        ((all | every one | each) [of them/which] {entirely} | all <number:figure> {entirely} \
            | <number:amount> [of them/which]) (<shots_landed> | on target) {flow=landed own_whole}
    """,
    "narrowing_aside": "(in | from | at) <zone> | with its/a/the <weapon>",
    "beating": """
        beating/battering/pounding/pasting/hammering/hiding
    """,
    "shots_missed": """
        ~miss [the/its/their target/mark] | ~go astray/wide | ~be wasted
    """,
}
