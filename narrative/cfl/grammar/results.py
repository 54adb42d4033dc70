"""Knockouts, decisions and the judges' cards."""

PHRASES = {
    "manner": """
        (by | on | with | via | in | through) [way of] [a/an] [<timing>] <ko> {manner=knockout}
        (by | on | with | via | in | after) [a/the] [<verdict>] <decision> {manner=decision}
        on the [judges [<s>]] cards/scorecards {manner=decision}
        (unanimously | on all [three] cards/scorecards | on every card/scorecard) \
            {manner=decision verdict=unanimous}
        inside the distance {manner=knockout}
    """,
    "ko": "knockout/ko/stoppage | knock out",
    "decision": "[judges [<s>] | points] decision/verdict",
    "verdict": "unanimous {verdict=unanimous} | split {verdict=split} | majority {verdict=majority}",
    "timing": "early/quick/swift {timing=early} | late {timing=late}",
    # What can stand before "win".
    "winning": """
        [<tone>] [<timing>] <ko> {manner=knockout}
        [<tone>] [<score:scoreline>] ([<verdict>] <decision> | points) {manner=decision}
        [<score:scoreline>] <verdict> {manner=decision}
    """,
    "a_decision": """
        a/the [<tone>] [<score:scoreline>] [<verdict>] [<score:scoreline>] <decision> {manner=decision}
    """,
    "result_noun_of_any_kind": """
        <a_decision> {outcome=won} [(over | from) <other:one>]
        a/an/the [<timing>] <ko> {outcome=won manner=knockout} (of | over) <other:one>
    """,
    "winning_verb": """
        (~win | ~edge/~shade/~nick {tone=narrow} | <be> ^give/^award) <a_decision> [(over | from) <other:one>]
        (~outpoint | out ~point) <other:one> {manner=decision}
        (<knock_out> <other:one> | ~knock <other:one> out) {manner=knockout hearsay}
        ~get the (nod | judges [<s>] nod/vote/verdict) {manner=decision} [over <other:one>]
    """,
    "losing_verb": """
        ~lose/~drop <a_decision> [to <other:one>]
        <be> (^outpoint | out ^point) {manner=decision} [<score:scoreline>] [by <other:one>]
        (<be> | ~get) <knocked_out> {manner=knockout} [by <other:one>] {hearsay}
        ~suffer a/an [<timing>] <ko> {manner=knockout} [at the hands of <other:one>]
        ~lose [<the_match>] <manner> to <other:one> | ~lose [<the_match>] <score:scoreline> <manner> to \
            <other:one>
    """,
    "knock_out": """
        ~knock/~take/~count out | ~stop | ~finish [off] | ~floor | ~flatten | ~destroy | ~immobilise
    """,
    "knocked_out": """
        ^knock/^take/^count out | ^stop | ^finish off | ^floor | ^immobilise | ^flatten | ^destroy
    """,
    "course": """
        ~reach (the judges | the cards/scorecards) {manner=decision}
        (~go | <be> sent) to (the judges | the [judges [<s>]] cards/scorecards \
            | <a_decision>) {manner=decision}
        <be> (decided | settled) by the judges {manner=decision}
        (~end | ~finish) (in | with) a double <ko> {ending=double_ko}
        (~end | ~finish) <manner>
        <be> (a/an [<timing>] <ko> {manner=knockout} | <a_decision>)
    """,
    "about_the_contest": """
        the (decision | verdict | judges) <be> (<verdict> | divided {verdict=split}) {manner=decision}
        the judges (~disagree | could not agree) {manner=decision verdict=split}
        the judges ~agree {manner=decision verdict=unanimous}
        the judges <be> needed/called {manner=decision}
        the judges ~be not needed/required {manner=knockout}
        there ~be a double <ko> {ending=double_ko}
        the (<ko> | end | finish) ~come {manner=knockout}
    """,
    "judged": "~score/~give/~have/~see/~mark/~call/~award (it | <the_match> | the decision/verdict)",
    "for_whom": "(to | for | in favour of) <subject:one> {named_last} | in <subject:owner> favour",
    "nth_judge": """
        the first judge {judge=1} | the second [judge] {judge=2} | the third [judge] {judge=3}
        judge one {judge=1} | judge two {judge=2} | judge three {judge=3}
    """,
    "preferred": """
        (<judged> | ~vote | ~go) <for_whom>
        (~prefer | ~favour | ~back | ~pick | ~choose | ~side/~go with) <subject:one> {named_last}
    """,
    "inverted": """
        {act=incident kind=card order=every} (every judge | each judge \
            | all <count:figure> judges) <judged> <sizes:scoreline> (<for_whom> | <subject:the_winner>)
        {act=result outcome=won manner=decision} the judges (<judged> [unanimously {verdict=unanimous}] \
            [<score:scoreline>] <for_whom> | <preferred>)
        {act=result outcome=won} <a_decision> <went_to>
        {act=amount noun=cards flow=made} (<number:amount> [of the <whole:figure> | of the] judge/judges \
            | (all [<number:figure>] [of the] judges | every judge) {entirely} | (no judge \
            | none of the judges) <number:nothing>) <preferred>
        {act=incident kind=card} (<nth_judge> | a/one judge | <count:amount> judges) <judged> \
            <sizes:scoreline> <for_whom>
        {act=incident kind=card} <nth_judge> <preferred>
        {act=incident kind=marks judge=1} (the cards/scorecards (~read | ~be) \
            | the judges <judged>) <sizes:scoreline> , {link=free act=incident kind=marks judge=2} \
            <sizes:scoreline> [,] and {link=free act=incident kind=marks judge=3} <sizes:scoreline> <for_whom>
        {act=best on_points} <subject:owner> [<score:scoreline>] decision [over <other:one>] \
            [<setting_of_match>] <be> the (biggest/widest {most=most} | narrowest/closest {most=least})
    """,
    "predicate": """
        {act=contest impersonal ending=time} (~go | ~last) the [full] distance [with <versus:one>]
        {act=contest impersonal ending=time} ~take <versus:one> the [full] distance
        {act=contest impersonal} ~last [all | the full] <lasted:turn_count>
        {act=amount noun=knockouts flow=won} ~win <number:amount> [bout/bouts/fight/fights] by <ko>
    """,
    "tail": """
        [,] by a/an <tone> <score:scoreline> [margin]
    """,
}
