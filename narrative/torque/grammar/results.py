"""How a game or a fixture was won, and leads in health."""

PHRASES = {
    "manner": """
        (by | with | through) [a] <ko> {ending=knockout}
        on [remaining/total/aggregate] health ({settled=health span=match} | {ending=time})
        (at | on) the turn limit {ending=time}
        by resignation {ending=resigned} | (by | through) [an] abandonment {ending=abandoned}
    """,
    "ko": "knockout/ko | knock out",
    "hit_points": "[point/points of] health [point/points]",
    "by_margin": """
        by <margin:amount> <hit_points>
        by a [single] point of health <margin:just_one>
    """,
    "gap": "<margin:amount> <hit_points>",
    "course": """
        (~go/~run to | ~reach | ~hit | ~end/~finish at) the turn limit {ending=time}
        (~end | ~finish) (in | with | by) ([a] <ko> | knockouts) {ending=knockout}
        <be> abandoned {ending=abandoned}
        ~come down to [remaining/total/aggregate] health {settled=health}
    """,
    "about_the_contest": """
        [remaining/total/aggregate] health ~decide/~settle (it | <the_match>) {settled=health span=match}
    """,
    "predicate": """
        {act=lead state=level until_end} ~finish/~end level on health
        {act=amount noun=rounds flow=won} (~split | ~share | ~trade) [the] [two] games <number:just_one>
        {act=amount noun=rounds flow=won} ~win/~take (a | one) game (each | apiece) {each} <number:just_one>
        {act=lead} (~lead {state=ahead} | ~trail {state=behind} | <be> (ahead {state=ahead} \
            | behind {state=behind} | level {state=level})) [<other:one_team>] on health
        {act=lead state=ahead fresh} (~take the lead | ~go/~move (ahead \
            | in front)) on health [for good {lasting}]
    """,
    "inverted": """
        {act=amount noun=rounds flow=won} <subject:everyone> (the [two] games <be> shared/split \
            | it (~finish/~end | ~be) (a | one) game (each | apiece | all)) <number:just_one>
    """,
    "winning_verb": """
        ~complete/~seal (the | a) [clean] sweep of/over/against <other:one_team> <rounds:every_round>
    """,
}
