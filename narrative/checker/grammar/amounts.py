"""How much of something, who had the most of it, and who had more.

A sport supplies the `noun`s. The verb gives a `flow`, and the two together choose the measure.
"""

PHRASES = {
    "predicate": """
        {act=amount} <flow> <quantity>
        {act=amount} <bare_flow> (<number:amount> | nothing <number:nothing> | <number:some>) [<against_theirs>]
        {act=amount} <flow> (<number:amount> | none <number:nothing>) [<against_theirs>]
        {act=amount flow=made} ~need <whole:amount> <whole_noun> to ~land/~score/~record <number:figure> <noun>
        {act=amount} <flow> <number:amount> [out] of <whole_of_all> <whole:figure>
        {act=amount} <flow> <number:amount> of <whole_of:possessor> <source_noun>
        {act=amount} <bare_flow> <number:amount> of <whole_of:owner> <whole:figure>
        {act=amount noun=points flow=made} <be> held/limited/restricted to <number:amount> [point/points]
        {act=amount noun=points flow=received} ~hold/~limit/~restrict <versus:one_team> to <number:amount> [point/points]
        {act=amount noun=points flow=made} (<be> | ~go) (scoreless | shut out | kept off the scoreboard) <number:nothing>
        {act=amount noun=points flow=made} ~get on the board/scoreboard <number:some>
        {act=amount noun=points flow=made span=match} (~finish | ~end) on <number:amount>
        {act=amount flow=made} ~reach <number:threshold> <noun>
        {act=amount flow=made} ~pass/~top/~exceed/~break <number:excess> <noun>
        {act=amount flow=made together} ~combine for <quantity>
        {act=amount together} ~combine to <flow> <quantity>
        {act=amount flow=made together} ~share <quantity>
        {act=amount flow=made} ~go without <number:any> <noun> {not}
        {act=rank} <ranking>
        {act=compare} <comparison>
    """,
    "flow": """
        (~have | ~record | ~register | ~manage | ~post | ~tally | ~log | ~notch [up] | ~total | ~make | ~get) {flow=made}
        (~rack/~chalk/~pile/~run/~put/~pick/~clock up | ~contribute | ~produce | ~claim | ~collect | ~earn) {flow=made}
        (~gather | ~amass | ~accumulate | ~bank | ~bag | ~muster | ~supply | ~provide | ~add | ~secure | ~grab) {flow=made}
        (~chip/~weigh in [with] | ~account for | <be> credited with | <be> responsible for | ~gain) {flow=made}
        ~win {flow=won} | ~play {flow=played}
        (~finish | ~end | ~come away | ~wind up) [<the_match>] with/on {flow=made span=match}
        (~finish | ~end) <rounds:one_round> with/on {flow=made}
        ~reply/~answer/~respond with {flow=made}
        ~score {flow=scored}
        (~land | ~connect with/on) {flow=landed}
        (~fire [off] | ~attempt | ~launch | ~unleash | ~let/~get off | ~throw) {flow=fired}
        (~deal [out] | ~inflict | ~dish/~hand out | ~cause | ~do | ~deliver) {flow=dealt}
        ~take {flow=taken}
        (~suffer | ~sustain | ~absorb | ~soak up | ~receive | ~concede | ~give up | ~ship | ~allow | ~endure) {flow=received}
        ~lose {flow=lost}
        (~use [up] | ~burn [through] | ~consume | ~spend | ~expend | ~drain) {flow=used}
        ~miss [with] {flow=missed}
    """,
    # A kind of points: "60 of their points from zones".
    "source_noun": "[<whole:figure>] points {whole_noun=points} <source>",
    # Verbs that need no noun.
    "bare_flow": "(~score {flow=made} | ~concede {flow=received}) {noun=points bare}",
    "quantity": """
        <how_much> <noun> [<against_theirs>]
        a combined <number:figure> <noun> {together}
        <number:amount> combined <noun> {together}
        (<number:amount> | all <number:figure>) [out] of <whole_of_all> <whole:figure> <noun>
        <number:amount> <noun> (from | out of | on | off | with) <whole:figure> <whole_noun>
        <number:amount> <noun> [out] of <whole_of_all> <whole:figure>
        (all [of] | every one of) <whole_of_all> [<whole:figure>] <noun> {entirely}
        <percentage:amount> (% | percent | per cent) of <whole_of_all> <noun>
        <percentage:half> [of] <whole_of_all> <noun>
        a/an (match/game {among=match} | team {among=team}) (high/best {most=most} | low {most=least}) <number:figure> <noun>
    """,
    "whole_of_all": "<whole_of:possessor> | (the | <the_match> <s>) <whole_of:everyone> | {own_whole}",
    "how_much": "<number:amount> | <number:none> | <number:any>",
    "against_theirs": """
        [,] (to | against | versus | compared with/to) (<rival:possessor> <rival_number:amount> | <rival_number:amount> (for | by | from) <rival:one>)
    """,
    # "with 40 points": the verb is understood.
    "holding": "{act=amount} <quantity> [to its/their name] <tail>*",
    "feat": """
        {act=amount flow=made} <subject:possessor> <number:figure> <noun> [<setting>]
        {act=amount flow=made} <number:amount> <noun> from/by <subject:one> [<setting>]
    """,
    "most": "[the] [joint/equal {joint}] (most {most=most} | fewest/least {most=least})",
    "best": "[joint/equal {joint}] (top/leading/highest/best/biggest/chief/heaviest {most=most} | lowest {most=least})",
    "field": """
        of (any | all [the] [six]) robot/robots/machine/machines [on the floor/field | on either side/team | in the arena]
        of (anyone | all | the six [robots] | either/any team/side | the two [teams/sides])
        on the floor/field | on either side/team | in the arena
        (of any | among [the] | of the | of all [the]) <among:one_team> robot/robots/trio
        (among | on | in) <among:one_team> | among <among:owner> robots
        (on | for | in) its team/side {among=team}
    """,
    "whose": "the | <the_match> <s> | <among:owner> | its team/side <s> {among=team}",
    "ranking": """
        <flow> <most> <noun> [<field>] [<how_many>]
        <bare_flow> <most> [<field>] [<how_many>]
        (<be> | ~finish [as] | ~end as) <title_itself> [<how_many>]
        [joint {joint}] ~top ~score {noun=points flow=made most=most} [<how_many>]
        ~lead/~top [<peers>] (in | for | on) <noun> {flow=made most=most} [<how_many>]
        ~lead/~top [<peers>] (with | on) <number:amount> <noun> {flow=made most=most}
        ~lead/~top (the | all | <among:owner>) (scoring/scorers [chart/charts]) {noun=points flow=made most=most} [<how_many>]
        ~lead/~top the <noun> chart/charts/count/table/list/tally {flow=made most=most} [<how_many>]
        ~have/~post/~record the <best> <noun> [total/tally/count/output] {flow=made} [<field>] [<how_many>]
        ~share the lead in/for <noun> {flow=made most=most joint} [<how_many>]
    """,
    "peers": """
        (all robots | every robot | the field | everyone | the way | both teams/sides | <the_match>)
        <among:one_team> | its team/side {among=team}
    """,
    "how_many": """
        [<setting>] ([,] with/on/at | , | : | –) <number:amount>
        [<setting>] LPAREN <number:amount> RPAREN
    """,
    "title_itself": "[<whose>] (<best> <doer> | <superlative> [robot/machine/team/side]) [<field>]",
    "doer": "[points/point] scorer/scorers {noun=points flow=made} | scoring robot/machine {noun=points flow=made}",
    "superlative": "most prolific [scorer] {noun=points flow=made most=most}",
    "title": "{act=rank} <title_itself> [<setting>] [<how_many> | {link=tied elliptical} with <holding>]",
    "title_before_name": "{act=rank} [<whose>] <best> <doer>",
    "comparison": """
        <flow> [<margin:amount>] <than> <noun> [<setting>] than <other:party> [did | managed] [<combined>]
        <flow> <than> <noun> [<setting>] than <other:possessor> <other_number:figure>
        <flow> <than> than <other:possessor> <other_number:figure> <noun>
        <flow> <than> than <other:party> [did]
        (~match | ~equal) <other:possessor> <other_number:figure> <noun> {than=same flow=made}
        (~beat | ~better | ~top | ~exceed) <other:possessor> <other_number:figure> <noun> {than=more flow=made}
        <flow> <margin:amount> <noun> <than> than <other:party> [did]
        <bare_flow> [<margin:amount>] <than> [<setting>] than <other:party> [did] [<combined>]
        <flow> [exactly] (as many/much | the same [number/amount of]) <noun> as <other:party> {than=same}
        <flow> [exactly] the same (number/amount of) <noun> {than=equal}
        <flow> <ratio:multiple> as many/much <noun> as <other:party> {than=more}
        <outdo> <other:party> [<combined>] {than=more}
        <be> <outdone> [<score:scoreline>] [by <other:one>] {than=less}
        (~lead | <be> ahead | ~have the edge | ~come out ahead) [<other:one_team>] [<score:scoreline>] (in | on | for) <noun> {than=more flow=made teams_only}
        (~trail | <be> behind) [<other:one_team>] [<score:scoreline>] (in | on | for) <noun> {than=less flow=made teams_only}
        (~win {than=more} | ~lose {than=less}) (the <noun> count/battle/tally/race | [<score:scoreline>] on <noun>) {flow=made teams_only}
        ~win <score:round_count> {noun=rounds flow=made than=more}
        (<be> | ~finish) level [with <other:one>] on <noun> {than=equal flow=made}
    """,
    "combined": "(combined | put together | between them) {other_together}",
    "than": "more {than=more} | fewer/less {than=less}",
    "outdo": "(~outscore | ~outpoint | out ~score) {noun=points flow=made}",
    "outdone": "(^outscore | ^outpoint | out ^score) {noun=points flow=made}",
    "noun": """
        [total/match] point/points {noun=points} [scored {counted=made} | conceded {counted=received}]
        rounds {noun=rounds} [won]
        match/matches/game/games {noun=matches} | league match/matches/game/games {noun=matches stage=league}
    """,
    "inverted": """
        {act=rank} <title_itself> [<setting>] <be> <subject:party> [<how_many>]
        {act=rank flow=made} <most> <noun> [<setting>] (~come from | ~go/~belong to) <subject:one> [<how_many>]
        {act=rank flow=made} <subject:possessor> <number:figure> <noun> [<setting>] <be> (<most> [<field>] | a/the match/game high/best {most=most})
        {act=rank flow=made} <subject:possessor> <number:figure> <noun> ~lead/~top <peers> {most=most}
        {act=amount flow=made} <subject:possessor> <noun> [total/tally/count] [<setting>] (<be> | ~come to | ~total) <number:amount>
        {act=amount} <how_much> <noun> <be> <done> by <subject:party>
        {act=amount flow=made} <how_much> <noun> (~come from | ~go to) <subject:one>
        {act=amount flow=made} of <subject:possessor> <whole:figure> points {whole_noun=points own_whole} , <number:amount> (~come | ~be scored/earned) <source>
        {act=amount flow=made} <number:amount> of <subject:possessor> [<whole:figure>] points {whole_noun=points own_whole} (~come | ~be scored/earned) <source>
        {act=amount flow=landed} (<number:amount> | <number:none> | (all [of] | every one of) {entirely}) [of] <subject:possessor> [<whole:figure>] {own_whole} <noun> (~land | ~connect | ~hit [home | the target] | ~find the/their target/mark)
        {act=amount together} <subject:everyone> <number:amount> <noun> <be> <done>
        {act=amount together flow=made} <subject:everyone> (there <be> | <contest> ~produce/~see/~feature/~bring/~yield/~have) <how_much> <noun>
        {act=compare flow=made} the <noun> count/tally [<setting>] (<be> | ~finish/~end) <score:scoreline> (to | for | in favour of) <subject:one> {than=more}
    """,
    "done": """
        (scored | recorded | registered | made) {flow=made} | landed {flow=landed} | fired {flow=fired}
        dealt/inflicted/done {flow=dealt}
    """,
    # An afterthought on the amount just given.
    "comment": """
        {act=rank} (<most> [<field>] | a match/game high/best {most=most} | a team high/best {most=most among=team}) [<setting>]
        {act=compare} [<margin:amount>] <than> than <other:party> [did | managed] [<combined>]
        {act=compare than=more} <ratio:multiple> as many/much as <other:party>
    """,
}
