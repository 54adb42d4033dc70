"""Verbs and nouns for what happens to a robot in Torqestra: disables, lost parts, stripped armour."""

PHRASES = {
    "predicate": """
        {act=incident kind=disable order=first} (~draw first blood | ~strike first | ~open the \
            (knockout/disable count | knockouts)) [<setting>] [<upon_whom>]
        {act=incident kind=disable order=last} ~have the last word/say [<upon_whom>] [<to_close>]
        {act=incident kind=disable passive} (<survive> [<rounds:rounds> | <the_match> | it {it} \
            | <rounds:one_of_them>] [still running/standing] | <be> <standing_still> [<at_its_end>]) \
            <count:nothing>
        {act=incident kind=disable passive only} <be> the (only/sole/lone [<among:one_team>] survivor \
            | last/only [<kind_of_one>] <standing_still>) [<at_its_end>] <count:nothing>
        {act=incident kind=disable passive order=last} <be> the last (<among:one_team> robot/machine/bot \
            | <among:member>) <standing_still> (<setting> {link=course} | {link=both}) \
            {act=incident kind=wipeout passive} <subject:its_team>
        {act=incident kind=disable passive} [<be>] (out of action | down | out | disabled | knocked out) (by \
            | at) the end of <rounds:rounds>
        {act=incident kind=disable passive} (~lose | ~have) <victim:party> (disabled | knocked out)
        {act=incident kind=disable passive} ~lose [only {only_victim}] <victim:party> ({in_round} \
            | to <other:one_robot>)
        {act=incident kind=overheat_started} ~have <victim:party> overheat
        {act=incident kind=disable passive} (~fall [victim] | ~succumb) to <other:one_robot>
        {act=incident kind=disable} ~dump/~knock/~put <other:one_robot> out of <rounds:rounds>
        {act=incident kind=disable passive} <be> sent/dumped/knocked out of <rounds:rounds> [by <agent>]
        {act=incident kind=disable passive only} <be> <among:owner> only/sole/lone casualty/loss
        {act=incident kind=disable cause=immobilised passive} ~end/~finish <rounds:rounds> immobilised
        {act=incident kind=disable cause=immobilised} ~immobilise <other:party> {only_robots}
        {act=incident kind=disable passive} (~hold out | ~hang on) for <when:lapse> (of | in) \
            <rounds:one_round>
        {act=incident kind=disable} ~have <other:one_robot> <s> number <count:repeatedly>
        {act=incident kind=disable} ~get (its own back | [its] revenge) (on <other:one_robot> | by <blow> \
            <tail>*) {link=free act=incident kind=disable recast passive sequence=earlier span=match}
        {act=incident kind=disable} ~claim/~take (a victim/scalp | <count:amount> victim/victims/scalps)
        {act=incident kind=disable} ~bag/~score/~get/~claim (a brace <count:two_in_all> | a hat trick \
            <count:three_in_all>)
        {act=incident kind=disable recast} ((~finish | ~complete) the job/knockout/disable/kill \
            | ~claim that knockout/disable | ~do it | (<be> credited [with/for] | ~get/~take [the] credit \
            for) (the knockout/disable/kill | it) | ~get/~take the credit | <be> responsible | ~apply the \
            finish | <be> the one (to do | who did) it)
        {act=incident kind=disable closing} ~finish the job [<setting>] [, <blow>]
        {act=incident kind=disable recast passive} <be> the victim
        {act=incident kind=disable} ~help itself to a <rounds:one_round> hat trick [of disables/knockouts] \
            <count:three_in_all>
        {act=incident kind=disable passive} ~come through <rounds:one_round> with <victim:robots> [still] \
            standing/running <count:nothing>
        {act=incident kind=disable passive} ~last/~survive <when:lapse> (of | in | into) <rounds:one_round>
        {act=incident kind=disable passive} ~make it to the end of <rounds:rounds> <count:nothing>
        {act=incident kind=disable passive} ~survive to the end of <rounds:rounds> <count:nothing>
        {act=incident kind=component_destroyed} ~leave <other:party> (immobilised/stranded/immobile \
            {part=drive} | weaponless/unarmed/disarmed {part=weapon})
        {act=incident kind=disable cause=battery passive} ~end/~finish <rounds:one_round> with [a] flat/dead \
            battery/batteries
        {act=incident kind=disable} ~put each other out [of action] <other:each_other>
        {act=incident kind=component_destroyed} <wreck> each other <s> <part> <other:each_other>
        {act=incident kind=disable} (<disable> each other | ~knock/~take each other out \
            | ~trade disables/knockouts) <other:each_other> [<at_once>] [<to_close>]
        {act=incident kind=component_destroyed} <wreck> (<other:possessor> <part> | [both] <other:possessor> \
            <part> and {link=gap} its <part> | the <part> of/on <other:party>)
        {act=incident kind=component_destroyed} ~knock/~put/~take <other:possessor> <part> out \
            [of commission/action]
        {act=incident kind=component_destroyed} (~disarm {part=weapon} | ~immobilise/~cripple {part=drive}) \
            <other:party>
        {act=incident kind=component_destroyed passive} ((~lose | <be> stripped of) its/a/their <part> \
            [to/by <other:one>] | ~have its/their <part> <wrecked> [by <agent>])
        {act=incident kind=armour_depleted} <strip> (<other:possessor> [<sector>] armour | the [<sector>] \
            armour from/off/of <other:one>)
        {act=incident kind=armour_depleted passive} ~lose its [<sector>] armour [to <other:one>]
        {act=incident kind=wipeout} ~wipe (<other:one_team> | each other <other:each_other>) out
        {act=incident kind=wipeout} (~eliminate {in_round} | ~wipe out) (<other:one_team> | each other \
            <other:each_other>)
        {act=incident kind=wipeout passive} <be> eliminated {in_round} [by <other:one_team>]
    """,
    "at_once": "(simultaneously | at the same instant/moment/time | on/in the same tick) {simultaneous}",
    "survive": """
        ~survive | ~last | ~see out | ~come/~get through | ~make it through | ~stay on its feet | ~stay alive
    """,
    "standing_still": "[left | still] standing/running/alive/going/moving | left",
    "at_its_end": """
        (at the end of | after | of) <rounds:rounds> | at the end of <the_match> <rounds:closing>
        when (time (ran out | expired) in <rounds:rounds> {timed_out} | <rounds:rounds> ended)
    """,
    "disable": """
        ~disable | ~knock/~take out | ~take/~bring/~shut/~cut down | ~finish/~pick/~polish/~see off | ~fell
        ~down
        ~eliminate | ~dispatch | ~account for | ~stop | ~knock off | ~put away/down | ~kill [off] | ~flatten
        ~floor
        (~drop | ~remove | ~dispose of | ~do for | ~get the better of | ~deal with | ~claim | ~get) \
            {by_a_robot}
        ~wipe out | ~beat/~batter/~wear down
        (~destroy | ~wreck) {cause=core}
    """,
    "does_to": """
        <disable> {kind=disable only_robots}
        (~hit | ~strike | ~connect with | ~land on) {kind=hit}
        (~fire/~shoot at/on | ~attack) {kind=fire}
    """,
    "done_to": """
        (^disable | ^knock/^take out | ^take/^bring/^shut/^cut down | ^finish/^pick/^polish off | ^fell \
            | ^down | ^eliminate) {kind=disable}
        (^dispatch | ^stop | put (out [of action | of commission] | away | down) | ^dispose of | ^kill \
            | accounted for | ^floor) {kind=disable}
        (^destroy | ^wreck) {kind=disable cause=core}
        immobilised/crippled {kind=component_destroyed part=drive}
        immobilised {kind=disable cause=immobilised} | disarmed {kind=component_destroyed part=weapon}
        [completely] wiped out {kind=wipeout}
        (wiped out | beaten/battered down | flattened | sent packing | undone | knocked over | seen off \
            | removed | dealt with) {kind=disable only_robots}
        counted out [[,] [as] immobilised] {kind=disable cause=immobilised}
        (^hit | ^strike) {kind=hit}
    """,
    "fallen": "(down | out | casualty | to go) {kind=disable}",
    "overheat": "~overheat | ~run [too] hot | ~cook itself | ~boil over | ~get too hot",
    "does": "<overheat> {kind=overheat_started}",
    "undergoes": """
        (~fall | ~go down/out | ~have gone | ~bite the dust) {kind=disable only_robots}
        (~run out of battery/power/energy/charge/juice | ~run [its battery] flat | ~drain its battery) \
            {kind=disable cause=battery}
    """,
    "incident_noun": """
        disable/disables/knockout/knockouts/kill/ko/takedown {kind=disable} | hit/blow {kind=hit}
        shot {kind=fire}
        overheat/overheating {kind=overheat_started} | zone point {kind=zone_point}
    """,
    "agent": "<other:possessor> <weapon>",
    "mishap": """
        {act=incident kind=component_destroyed passive} <subject:possessor> <part> <be> <wrecked> [by <agent>]
        {act=incident kind=armour_depleted passive} <subject:possessor> [<sector>] armour <be> (stripped \
            | depleted | broken | gone) [by <agent>]
        {act=incident kind=disable cause=battery passive} <subject:possessor> [own] battery [never {not}] \
            (~run/~go flat/dead | ~run out/dry/down | ~die | ~give out | ~drain)
        {act=incident kind=disable cause=battery passive} a flat/dead/drained battery \
            (<disable> <subject:one> | ~end <subject:possessor> <rounds:one_round>)
        {act=incident} <subject:possessor> <weapon> <does_to> <other:party>
        {act=incident kind=disable order=first} first blood [<setting>] <credited_to>
        {act=incident kind=disable recast} the knockout/disable/kill/credit [~be] (credited to | ~go to) \
            <subject:one>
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
        [the] (north/northern {zone=north} | south/southern {zone=south} | centre/central/middle \
            {zone=centre}) [zone]
    """,
    "weapon": "ram {weapon=ram} | hammer {weapon=hammer} | launcher {weapon=launcher}",
    "part": "core/cores {part=core} | drive/drives {part=drive} | weapon/weapons {part=weapon}",
    "sector": """
        front {sector=front} | rear {sector=rear} | left [side] {sector=left} | right [side] {sector=right}
    """,
    "wreck": """
        ~destroy | ~wreck | ~smash | ~break | ~knock/~take out | ~cripple | ~disable | ~shatter | ~ruin
        ~rip off | ~shoot away/off | ~blow off
    """,
    "wrecked": "^destroy | ^wreck | ^smash | ^break | ^knock/^take out | ^cripple | ^shatter",
    "strip": "~strip | ~break | ~breach | ~deplete | ~smash | ~destroy",
    "blow": """
        (~knock/~take <other:party> out | ~put <other:party> (out [of action | of commission \
            | of the fight/round] | away | down) | ~finish/~see/~pick <other:party> off \
            | ~take/~bring/~shut/~cut <other:party> down) {kind=disable only_robots}
    """,
    "state": """
        {act=incident kind=disable passive closing_state} (out of action | down)
        {act=incident kind=disable recast} (credited [with/for] [the knockout/disable/kill | it] \
            | responsible)
        {act=incident kind=disable recast passive} [as] the victim
        {act=incident kind=disable recast passive} on the receiving end
    """,
    "victim_noun": """
        victim/scalp {kind=disable} | exit {kind=disable passive}
    """,
}
