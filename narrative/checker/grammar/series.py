"""Rounds set side by side: the best of them, a trend, or each one's figure in turn."""

PHRASES = {
    "predicate": """
        {act=best_round most=most} ~post/~record/~have/~produce/~put [up] <best_of_any_round>
        {act=best_round among=team} ~save their <extreme> (haul/score | [round] {all_round}) (for | until \
            | till) (last <rounds:closing> | <rounds:one_round>)
        {act=series} ~score (more {trend=up} | fewer/less {trend=down}) [points] <round_on_round> [<in_turn>]
        {act=series} ~score (more {trend=up} | fewer/less {trend=down}) [points] in each/every round <in_turn>
        {act=series} ~improve {trend=up} <round_on_round> [<in_turn>]
        {act=series} (~score | ~post | ~manage | ~put up) <figures:figures> [points] (in | across | over) \
            the [three] rounds
        {act=result outcome=won} (~sweep the rounds | ~win/~take all three rounds | ~win/~take the [three] \
            rounds) <rounds:every_round> {link=free act=series} [, | :] <scores:scores>
    """,
    "best_of_any_round": """
        the best/highest/biggest single round score/total/haul/tally [(by | of | from) either team/side \
            | of <the_match>]
    """,
    "round_on_round": """
        (in | with) each/every successive/passing round | with each/every round | round by/on/after round
        from round to round
        as <the_match> went on
    """,
    "in_turn": "(: | , | –) [going] [from] <figures:figures>",
    "extreme": """
        best/biggest/strongest/highest/widest/largest {most=most}
        worst/weakest/leanest/lowest/narrowest/smallest {most=least}
    """,
    "of_a_round": """
        (scoring round | return/haul/score/tally/total) [in a round] | round/effort {all_round}
        ([winning] margin | win) [in a/any round] {of_margins} | round win/margin {of_margins}
    """,
    "inverted": """
        {act=best_round among=team} <subject:possessor> <extreme> <of_a_round> (<be> | ~come in) \
            <rounds:one_round> [, worth <number:amount> [points]]
        {act=best_round among=team} <subject:possessor> <extreme> <of_a_round> <be> [the] <number:figure> \
            [point/points] [[,] [they ~put up | they ~score/~manage] in <rounds:one_round>]
        {act=best_round most=most of_margins} the biggest/widest margin in any round <be> <subject:owner> \
            <number:figure> [points]
        {act=best_round most=most among=team} <number:figure> points in <rounds:one_round> ~be as good as it \
            got for <subject:one_team>
        {act=series} <subject:possessor> (scoring/score/tally/output | [winning] margin {of_margins}) \
            <trend> <round_on_round> [<in_turn>]
    """,
    "trend": """
        (~rise | ~grow | ~climb | ~improve | ~increase | ~go up) {trend=up}
        (~drop | ~fall | ~dip | ~decline | ~shrink | ~go down | ~dry up | ~tail off | ~dwindle) {trend=down}
    """,
    "comment": """
        {act=best_round most=most} <best_of_any_round>
        {act=best_round among=team} their/its <extreme> [<of_a_round>] [of <the_match>]
    """,
    "more": """
        , {link=free act=best_round among=team} their/its <extreme> being <number:figure> \
            [in <rounds:one_round>]
    """,
}
