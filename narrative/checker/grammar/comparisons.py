"""Who had the most of something, and who had more."""

PHRASES = {
    "predicate": """
        {act=rank} <ranking>
        {act=compare} <comparison>
        {act=result outcome=won span=match} (~win | ~take) [it | <the_match>] \
            {link=free act=compare than=more flow=made teams_only} (by <score:round_count> {noun=rounds} \
            | on <contested>)
        {act=result outcome=won span=match} (~win | ~take) (it | <the_match>) \
            {link=free act=compare than=more noun=rounds} <score:round_count>
    """,
    "by_far": """
        (far | much | way | easily | comfortably | clearly | considerably | by far | far and away \
            | by some/a distance | a lot | well) {tone=comfortable}
    """,
    "degree": """
        <by_far>
        (slightly | marginally | just | only a little/shade/touch | a little/shade/touch | narrowly | a few) \
            {tone=narrow}
        <margin:amount> | even
    """,
    "most": """
        [<by_far>] [the | their {among=team}] [joint/equal {joint}] [<position:ordinal>] (most {most=most} \
            | fewest/least {most=least})
    """,
    "best": """
        [joint/equal {joint} | runaway/clear {tone=comfortable} | outright] [<position:ordinal>] \
            (top/leading/highest/best/biggest/chief/heaviest/main/largest {most=most} \
            | lowest/smallest/worst {most=least})
    """,
    "field": """
        (of | by | for | from | among) (any | a | all [the] [six] | the [six]) robot/robots/machine/machines \
            [<everywhere>]
        [dealt] (of | by | from) (anyone/anybody [<everywhere>] | the scorers | [them] all | the six \
            | the lot | either/any team/side | the two [teams/sides])
        <everywhere> | dealt by any robot
        (any <among:member> | any <among:one_team> robot) could muster/manage
        (of | by | for | from | among) (any | a/an | [all] [the]) (<among:one_team> \
            robot/robots/trio/scorers | <among:member>)
        (among | on | in | of [the three]) <among:one_team> [team/side/ranks]
        (among | of) <among:owner> [three] robots/trio/scorers
        (on | for | in) its team/side {among=team}
    """,
    "everywhere": """
        on the floor/field | on either side/team | in the arena | on show/display | out there
        from either side/team
    """,
    "whose": """
        [<by_far>] (the | <the_match> <s> | <among:owner> | its team/side <s> {among=team} \
            | the <among:one_team> | <rounds:one_round> <s>)
    """,
    "ranking": """
        <flow> <most> <noun> [<field>] [<how_many>]
        (<bare_flow> | <flow>) <most> [<field>] [<how_many>]
        (<be> | ~finish [as] | ~end [up] as | ~emerge as | ~prove) <title_itself> [<how_many>]
        [joint {joint}] ~top ~score {noun=points flow=made most=most} [<how_many>]
        <head> [<peers>] (in | for | on) [both] <noun> {flow=made most=most} [<how_many>]
        <head> [<peers>] (with | on) <number:amount> (<noun> | {noun=points}) {flow=made most=most}
        ~carry <among:one_team> {flow=made most=most noun=points}
        ~lead/~top/~head (the | all | <among:owner>) (scoring/scorers [chart/charts]) \
            {noun=points flow=made most=most} [<how_many>]
        ~lead/~top/~head (the | <among:owner>) <noun> chart/charts/count/table/list/tally/standings/column \
            {flow=made most=most} [<how_many>]
        (<be> | ~finish | ~come) (top {most=most} | bottom/last {most=least}) (of the scoring [charts] \
            {noun=points} | of the <noun> chart/charts/count | in/for/on <noun>) {flow=made} [<how_many>]
        ~have/~post/~record <whose> <best> (<noun> [total/tally/count/output] | total/tally/score \
            {noun=points}) {flow=made} [<field>] [<how_many>]
        ~share (the lead in/for <noun> [<how_many>] | (top billing/spot | the honours) with <number:figure> \
            <noun>) {flow=made most=most joint}
        (<be> the (star [of the show | turn | performer] | pick | standout [performer/robot] | best) \
            [<field>] | ~star | ~stand out | ~steal the show | ~shine \
            | <be> immense/outstanding/superb/brilliant/magnificent) {most=most} (with | on) <number:amount> \
            <noun> {flow=made}
        (<be> the pick/best <field> | <be> <among:owner> pick) {most=most noun=points flow=made} [<how_many>]
    """,
    "head": "~lead | ~top | ~pace | ~head | ~set the pace",
    "peers": """
        (all [six] robots | all comers | every robot | the field | everyone | the way [for <among:one_team>] \
            | the charge | both teams/sides | <the_match>)
        <among:one_team> | its team/side {among=team} | for <among:one_team>
    """,
    "how_many": """
        [<setting> | for <own_team:one_team>] ([,] with/on/at | , | : | –) <number:amount> [of them]
        [<setting>] LPAREN <number:amount> RPAREN
    """,
    "title_itself": """
        [<whose>] (<best> <doer> | <superlative> [robot/machine/team/side | <among:member>] | <best> scoring \
            <among:member> {noun=points flow=made} | leader (in | for) <noun> {flow=made most=most}) [<field>]
    """,
    "doer": """
        [points/point] scorer/scorers/contributor {noun=points flow=made}
        scoring robot/machine {noun=points flow=made}
    """,
    "superlative": "most prolific/productive [scorer] {noun=points flow=made most=most}",
    "title": "{act=rank} <title_itself> [<setting>] [<how_many> | {link=tied elliptical} with <holding>]",
    "title_before_name": "{act=rank} [<whose>] <best> <doer>",
    "comparison": """
        <flow> [<degree>] <than> <noun> [<setting>] [<than_whom>]
        <flow> <margin:amount> <noun> <than> <than_whom>
        (<bare_flow> | <flow>) [<degree>] <than> [<source>] [<setting>] <than_whom>
        <flow> [<degree>] <than> than <other:possessor> <other_number:figure> <noun>
        (<bare_flow> | <flow>) [<degree>] <than> [<noun>] <setting> than in <other_rounds:compared_rounds>
        (~edge/~pip/~shade [out] {tone=narrow} | ~beat | ~lead) <other:one> (for | in | on) <noun> \
            {than=more flow=made}
        (~edge/~pip/~shade [out] {tone=narrow} | ~beat) <other:one> (for | to) [the] most <noun> \
            {than=more flow=made} [, <score:scoreline>] {link=same_again act=rank most=most}
        <be> ^outdo [by <other:one>] (for | in | on) <noun> {than=less flow=made}
        (~outscore {than=more} <other:one> | <be> ^outscore {than=less}) [<score:scoreline>] <source> \
            {flow=made}
        could not be separated/split {than=equal flow=made} ((on | for | in) <noun> [[,] <level_at>] \
            | {noun=points} [<level_at> | , with <number:figure> points apiece/each])
        ~finish <margin:amount> point/points (clear/ahead of {than=more} | behind {than=less}) \
            <other:one_robot> {noun=points flow=made}
        ~come close to <other:possessor> <other_number:figure> <noun> {than=either tone=narrow flow=made}
        (~match | ~equal) (<other:one_robot> | <other:possessor> [total/tally of] <other_number:figure> \
            <noun> | <other:one> (for | in | on) <noun>) {than=same flow=made}
        (~beat | ~better | ~top | ~exceed | ~outdo | ~outgun) (<other:possessor> <other_number:figure> \
            <noun> | <other:one> (for | in | on) <noun>) {than=more flow=made}
        (<flow> | <bare_flow>) [exactly | just] (as many/much | the same [number/amount of]) [<noun>] as \
            <whom> {than=same}
        <flow> [exactly] (the same | an equal/identical) (number/amount of) <noun> {than=equal} [<level_at>]
        (<flow> | <bare_flow>) <ratio:multiple> (as many/much [<noun>] [as <whom> | <setting> as in \
            <other_rounds:compared_rounds>] | what <whom> | the <noun> of <other:party>) {than=ratio}
        <flow> <ratio:multiple> <other:possessor> [<other_number:figure>] (<noun> | score/total \
            {noun=points}) {than=ratio}
        <outdo> <other:party> [<combined>] {than=more}
        <be> <outdone> [<score:scoreline>] [by <other:party>] {than=less}
        (~lead | <be> ahead | ~have/~hold the edge/advantage | ~come out (ahead | on top) | ~finish ahead) \
            [<other:one_team>] [<score:scoreline>] (in | on | for) <contested> \
            {than=more flow=made teams_only}
        ~have/~hold/~enjoy a/an (<score:scoreline> | <margin:figure> [point]) advantage/edge/lead (in | on) \
            <contested> {than=more flow=made teams_only}
        (~trail | <be> behind | <be> second best) [<other:one_team>] [<score:scoreline>] (in | on | for) \
            <contested> {than=less flow=made teams_only}
        (<wins_the> {than=more} | ~lose {than=less}) (the <contested> \
            [count/battle/tally/race/contest/exchanges] | the battle for/of <contested> | <score:scoreline> \
            on <contested>) {flow=made teams_only}
        (~win {than=more} | ~lose [by] {than=less}) <score:round_count> {noun=rounds flow=made}
        (<be> | ~finish | ~end [up]) (level | tied | even) [with <other:one>] (on | for | in) \
            [<number:figure>] <noun> {than=equal flow=made} [<level_at>]
        (<flow> | <bare_flow>) [<degree>] <than>
        (~edge/~pip/~shade [out] {tone=narrow} | ~finish ahead of) <other:one_robot> \
            {than=more noun=points flow=made}
        (~double <ratio:double> | more than ~double <ratio:over_double>) <other:possessor> \
            (<noun> [tally/total/count] | score/total {noun=points}) {than=ratio flow=made}
        (~edge/~pip/~shade [out] {tone=narrow} | ~beat) <other:one_robot> (as | to finish as) \
            {than=more noun=points flow=made} {link=free act=rank} <title_itself>
        (<be> | ~finish | ~end [up]) (tied | locked [together]) (on | at) <number:figure> <noun> [apiece \
            | each] {than=equal flow=made}
        <flow> <ratio:multiple> as many/much <noun> as (it | they) (took | conceded | received | suffered) \
            {than=ratio other_flow=received}
        <flow> [<degree>] <than> <noun> than (it | they) (took | conceded | received | suffered) \
            {other_flow=received}
    """,
    "wins_the": """
        ~win | ~take | ~have the better of | ~edge/~shade {tone=narrow}
        ~dominate/~control/~own/~boss/~rule {tone=comfortable}
    """,
    "contested": "<noun> | scoring {noun=points}",
    "level_at": "(, | at | on | with | :) <number:figure> (each | apiece | all)",
    "than_whom": "than <whom>",
    "whom": """
        <other:party> [<combined>] [did | managed | had | scored | [could] \
            ~manage/~muster/~gather/~score/~land/~collect/~earn/~record/~get] [<combined>]
        <other:possessor> ([total/tally of] <other_number:figure> | total/tally/haul | )
        <other:owner> [entire/whole] score/total {other_noun=points}
        <other:one_robot> (on | with) <other_number:figure>
        the next best [robot] {next_best} <other:the_others>
    """,
    "combined": "(combined | [put] together | between them) {other_together}",
    "than": "more {than=more} | fewer/less {than=less}",
    "outdo": "(~outscore | ~outpoint | out ~score) {noun=points flow=made bare}",
    "outdone": "(^outscore | ^outpoint | out ^score) {noun=points flow=made}",
    "inverted": """
        {act=rank} <title_itself> [<setting> | for <own_team:one_team>] <be> <subject:party> {named_last} \
            [<how_many>]
        {act=rank flow=made} <most> <noun> [<setting>] <credited_to> [<how_many>]
        {act=rank flow=made} <number:figure> <noun> ~make <subject:one> <title_itself>
        <feat> {link=same} (<be> <comment> | {act=rank most=most} ~lead/~top <peers> | {act=rank} ~make it \
            <title_itself>)
        {act=compare flow=made than=more} <the_count> (<be> | ~finish/~end/~go | ~read) [close {tone=narrow} \
            , | a lopsided {tone=rout}] <score:scoreline> <in_favour>
        {act=compare flow=made than=more} <the_count> (~go to <subject:one> | ~favour <subject:one> \
            | ~go <subject:owner> way)
        {act=compare flow=made than=equal} <subject:everyone> <the_count> (<be> | ~finish/~end) [dead] \
            (level | tied | even | shared) [<level_at> | at <score:scoreline>]
        {act=compare flow=made than=either} <subject:everyone> (<the_count> <be> almost/nearly [dead] \
            level/even | there <be> (little | next to nothing | not much) in (<the_count> \
            | it on <contested>) | <the_count> <be> close/tight) {tone=narrow}
        {act=compare flow=made than=either} <margin:amount> <noun> ~separate <subject:party>
        {act=rank flow=made most=most} <subject:possessor> <number:figure> <noun> and \
            {link=free act=rank most=most} <number:figure> <noun> ~be both match/game highs/bests
        {act=compare flow=made than=more teams_only} <contested> ~belong to <subject:one_team> {named_last}
        {act=compare flow=made than=more teams_only} [the] <contested> [count/tally/battle] \
            (~tell the story/tale | ~make the difference | ~decide/~settle it | ~be (the difference \
            | decisive | key)) <subject:the_winner>
        {act=compare flow=made than=equal} there <be> nothing between <subject:party> (on | in | for) \
            <contested> [, which ~finish/~end <score:scoreline>]
    """,
    "the_count": "(the <contested> [count/tally/battle/totals] | <noun>) [<setting>]",
    # An afterthought on the amount just given.
    "comment": """
        {act=rank} (<most> [<noun>] | <whose> <best> (total/tally/return/figure/haul/count/mark/toll | ) \
            | a/the match/game high/best {most=most} | a/the team high/best {most=most among=team}) \
            [<field>] [<setting> | for <own_team:one_team>]
        {act=rank most=most} a figure/total/tally/mark (nobody | no one | no other robot) [else] (~reach \
            | ~match | could match)
        {act=compare} [<degree>] (<than> [times | often | <noun>] | longer {than=more} \
            | once <margin:just_one> more {than=more}) <than_whom> [<setting>]
        {act=compare than=ratio} <ratio:multiple> (as many/much/long as <whom> | <whom>)
        {act=compare than=same} [exactly] (the same [number] | as many/much) as <whom>
        {act=compare} [<degree>] [point/points] ((ahead | clear) of {than=more} | (behind | (short | adrift \
            | shy) of) {than=less}) <whom>
        {act=rank most=most} second only to <position:runner_up> {link=same_again act=compare than=less} \
            <whom>
    """,
}
