"""Verbs and nouns for what a knight or a wizard does."""

PHRASES = {
    "spell": """
        [[a] level (one {level=1} | two {level=2} | three {level=3})] (heal {spell=heal} \
            | attack up {spell=attack_up} | defence up {spell=defence_up} | fury {spell=fury} \
            | blink {spell=blink})
    """,
    "hyper_set": "offender {mode=offender} | protector {mode=protector}",
    "for_damage": "for <size:amount> [damage | point/points [of damage]]",
    "knock_out": "~knock/~take out | ~finish [off] | ~fell | ~bring/~cut/~strike down | ~slay | ~floor",
    "does_to": """
        <knock_out> {kind=knockout only_robots}
        (~strike | ~hit | ~wound) {kind=strike}
        ~heal {kind=cast spell=heal}
        (~reach | ~catch | ~catch up with) {kind=arrive} | ~teleport to {kind=teleport}
    """,
    "blow": """
        (~knock/~take <other:party> out | ~finish <other:party> off \
            | ~bring/~cut/~strike <other:party> down) {kind=knockout only_robots}
        (~leave <other:one> on/with | (~cut | ~reduce | ~bring \
            | ~knock) <other:one> [down] to) <size:amount> [<hit_points>] {kind=fall}
        (~bring | ~lift | ~heal) <other:one> back [up] to <size:amount> [<hit_points>] {kind=rise}
        ~heal <other:one> (for | by) <size:amount> [<hit_points>] {kind=cast spell=heal}
        ~cast <spell> on <other:one> {kind=cast}
    """,
    "done_to": """
        (^knock/^take out | ^finish off | ^fell | ^bring/^cut/^strike down \
            | ^floor) {kind=knockout only_robots}
        (^strike | ^hit | ^wound) {kind=strike} | ^heal {kind=cast spell=heal}
        (^cut | ^reduce | ^bring | ^knock) [down] to <size:amount> [<hit_points>] {kind=fall}
    """,
    "does": """
        (~strike | ~hit) {kind=strike}
        (~cast | ~use) <spell> {kind=cast} | ~heal {kind=cast spell=heal}
        (~enter | ~go [into] | ~reach | ~trigger | ~use) hyper [mode] {kind=hyper}
        (~choose | ~pick | ~take | ~go for | ~turn) <hyper_set> {kind=hyper}
        ~teleport [in] {kind=teleport}
        (~move | ~go | ~play) (first {kind=first_move in_round} | second {kind=second_move in_round})
        ~have the first move/turn {kind=first_move in_round} | ~be the (first {kind=first_move in_round} \
            | second {kind=second_move in_round}) mover
        ~win/~take the [opening] clash {kind=clash}
        ~resign {kind=resigned} | (~walk away | ~leave the table) {kind=abandoned}
        (~regain | ~recover | ~drain | ~win back) <size:amount> <hit_points> {kind=drain}
    """,
    "undergoes": """
        (~be down | ~fall | ~drop | ~sink | ~go down) to [<rounds:one_round> <s>] [the/its/his/her last] \
            <size:amount> <hit_points> {kind=fall}
        (~come/~fight/~battle/~claw [back] | ~recover | ~rally) from <size:amount> <hit_points> \
            {kind=recovery}
        (~recover | ~climb [back] | ~be back [up]) to <size:amount> <hit_points> {kind=rise}
        ~lose the [opening] clash {kind=clash}
        ~fall {kind=knockout only_robots}
    """,
    "incident_noun": """
        <ko> {kind=knockout} | (finishing | knockout | winning | killing) blow/strike {kind=knockout}
        [<size:figure> damage/point] strike/hit/blow {kind=strike} | spell {kind=cast}
    """,
    "fallen": "down {kind=knockout}",
    "narrowing": """
        <for_damage>
        (in | during) hyper [mode] {hyper=hyper_mode} | (as | in) [an/a/the] <hyper_set> [mode]
        with a (hyper [mode] {hyper=hyper_mode} | <hyper_set>) strike/blow
        with a strike/blow (of | worth) <size:amount> [damage]
    """,
    "which_one": "(the | <the_match> <s> | <among:owner>) heaviest/biggest/hardest {order=heaviest}",
    "tail": ", <for_damage>",
    "narrowing_aside": "in hyper mode {hyper=hyper_mode}",
    "more": """
        [,] as [the] {link=both act=incident} (first {kind=first_move in_round} \
            | second {kind=second_move in_round}) mover <tail>*
    """,
    "predicate": """
        {act=incident kind=clash} ~win/~take the (first <rounds:opening> | second <rounds:second_game>) clash
        {act=incident} <achieve> (a/an | the) <incident_noun>
        {act=incident kind=strike order=first} ~open <rounds:one_round> with a/an (<size:figure> \
            damage/point strike/hit/blow | strike/hit/blow <for_damage>)
        {act=incident kind=abandoned} ~abandon (<rounds:rounds> | <the_match> | the game)
        {act=incident kind=resigned} ~resign <rounds:rounds>
        {act=incident kind=knockout passive} ~survive <rounds:rounds> <count:nothing>
        {act=incident kind=knockout passive} ~fall to <other:one_robot>
        {act=incident kind=cast spell=heal} ~cast heal (for | and ~restore) <size:amount> [<hit_points>]
    """,
    "inverted": """
        {act=incident kind=strike order=first among=self} <subject:possessor> first/opening strike/hit/blow \
            [<setting>] (~be [for | worth] | ~do | ~deal) <size:amount> [damage]
        {act=incident kind=strike order=heaviest among=self} <subject:possessor> heaviest/biggest/hardest \
            strike/hit/blow [<setting>] (~be [for | worth] | ~do | ~deal) <size:amount> [damage]
    """,
}
