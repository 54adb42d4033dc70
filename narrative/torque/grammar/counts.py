"""What Torque counts: health, damage, strikes, spells and twists."""

PHRASES = {
    "noun": """
        <hit_points> {noun=health}
        [point/points of] [total] damage [point/points] {noun=damage} [<direction>]
        strike/strikes/hit/hits/blow/blows {noun=strikes} [<direction>]
        knockout/knockouts/ko/kos {noun=knockouts}
        [opening] clash/clashes {noun=clashes}
        arrival/arrivals {noun=arrivals} | teleport/teleports {noun=teleports}
        hyper mode/modes {noun=hyper_modes}
        spell/spells {noun=spells} | mana {noun=mana}
        [point/points of] healing {noun=healing} | twist/twists {noun=twists}
    """,
    "flow": """
        ~cast {flow=cast} | (~restore | ~heal [for]) {flow=restored} | (~keep | ~retain) {flow=kept}
    """,
    "health_left": """
        {noun=health flow=kept} (<number:amount> | <number:none>) <hit_points> [left | remaining | to spare \
            | intact]
    """,
    "more": """
        [,] with/on {link=both act=amount} <health_left> <tail>*
    """,
    "predicate": """
        {act=amount noun=health flow=kept} ~have <number:amount> <hit_points> [left \
            | remaining] at the end of <rounds:one_round>
        {act=amount} (~finish | ~end [up] | ~survive | ~come through) [<rounds:one_round> \
            | <the_match> {span=match}] with/on <health_left>
        {act=amount noun=health flow=kept} ~have <number:amount> <hit_points> (left | remaining | to spare)
        {act=amount noun=clashes flow=won} ~win/~take both [opening] clashes <number:two_in_all>
        {act=amount noun=twists flow=made} ~twist [its/his/her/the cube] <number:times>
        {act=amount noun=strikes flow=made} (~strike | ~hit) <number:times> <against_theirs>
        {act=compare noun=health flow=kept} (~have | ~finish/~end with) [<degree>] <than> health [left] \
            [<than_whom>]
    """,
    "outdo": """
        (~outhit | out ~hit) {noun=strikes flow=made} | (~outdamage | out ~damage) {noun=damage flow=made}
    """,
    "quantity": """
        all [of] the <noun> <whole_of:everyone> {entirely}
    """,
}
