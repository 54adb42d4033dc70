"""What CFL counts: the judges' three tallies, hits, exchanges and what a weapon does."""

PHRASES = {
    "noun": """
        [point/points of] damage [point/points] {noun=damage} [<direction>]
        (control [point/points] | point/points of/for control) {noun=control}
        (aggression [point/points] | point/points of/for aggression) {noun=aggression}
        point/points for damage {noun=damage} | punishment {noun=damage}
        mark/marks for (damage {noun=damage_marks} | control {noun=control_marks} \
            | aggression {noun=aggression_marks})
        [<quality>] hit/hits/blow/blows/strike/strikes {noun=hits} [<direction>]
        (counter hit/hits/blows | counters) {noun=counter_hits}
        exchange/exchanges [won] {noun=exchanges}
        [judges [<s>]] card/cards/scorecard/scorecards {noun=cards}
        opening/openings {noun=openings} | wheel/wheels {noun=wheels}
        flip/flips {noun=flips} | lift/lifts {noun=lifts} | shove/shoves {noun=shoves}
        (knockout/knockouts/ko/kos | win/wins by <ko> | knockout win/wins) {noun=knockouts}
    """,
    "quality": """
        damaging/telling {harm=damaging} | harmless {harm=harmless} | minor {severity=minor}
        significant {severity=significant} | severe {severity=severe} | catastrophic {severity=catastrophic}
    """,
    "contested": "the exchanges {noun=exchanges}",
    "predicate": """
        {act=compare flow=made teams_only} <be> <degree> (ahead {than=more} | behind {than=less}) (on \
            | in) <contested>
        {act=amount noun=damage flow=made entirely} ~do/~deal the only damage <whole_of:everyone>
        {act=compare flow=made than=more tone=comfortable} ~dominate [<other:one>] on/in <contested>
        {act=amount noun=exchanges flow=won entirely} ~win/~take [each of | all of] <so_far:opening_exchanges>
        {act=amount noun=exchanges flow=won entirely} ~win/~take all <number:figure> exchanges
        {act=amount noun=hits flow=made} (~hit | ~strike | ~connect) <number:times> [<against_theirs>]
        {act=amount noun=wheels flow=made} <tear_off> <number:amount> wheel/wheels [from/off <other:one>]
        {act=amount noun=wheels flow=made} ~tear/~rip/~take/~knock <number:amount> wheel/wheels off/from \
            <other:one>
        {act=amount noun=damage flow=received} (~finish | ~end | ~escape | ~come through | ~emerge | <be> \
            | ~go) [<the_match>] (undamaged | unscathed | unmarked | without a scratch) <number:nothing>
        {act=amount noun=damage flow=made} (~damage | ~hurt | ~mark | ~scratch) <other:one> <number:some>
        {act=compare noun=aggression flow=made than=more} <be> (the aggressor \
            | [the] more aggressive [robot]) [<than_whom>]
        {act=compare noun=control flow=made than=more} ~have the better control
        {act=compare flow=made than=more} <flow> the greater/better/heavier <noun>
    """,
    "superlative": "most destructive/damaging {noun=damage flow=made most=most}",
    "outdo": """
        (~outhit | out ~hit | ~outland | out ~land) {noun=hits flow=made}
        (~outdamage | out ~damage) {noun=damage flow=made}
    """,
    "outdone": """
        (^outhit | out ^hit) {noun=hits flow=made} | (^outdamage | out ^damage) {noun=damage flow=made}
    """,
    "quantity": """
        all [of] the <noun> <whole_of:everyone> {entirely}
    """,
    "portion": """
        <number:amount> of them/those/which [~be] ((counters | counter hits) {counter=counter} | <quality>)
    """,
}
