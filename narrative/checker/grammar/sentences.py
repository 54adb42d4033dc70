"""How clauses make a sentence, and what can be added to any clause.

`link` begins a clause. A `tied` one is about the same round as the one before, unless it names its own;
a `free` one is not. A clause with no subject takes that of its neighbour.
"""

PHRASES = {
    "sentence": """
        <statement> [./!]
        " <statement> [. {link=stop} <statement>] [. {link=stop} <statement>] ,/./! " {link=speaker} (~say/~admit/~add <speaker> | <speaker> ~say) [.]
    """,
    "speaker": """
        the fictional {fictional} <team:one_team> coach
        the fictional {fictional} coach of <team:one_team>
        <team:owner> fictional {fictional} coach
        (<team:one_team> | <team:owner>) coach [LPAREN fictional {fictional} RPAREN]
    """,
    "statement": """
        [<opener> [,]] [{link=front} <setting> [,] [<setting> [,]]] {link=free} <main> <more>*
        {link=free} <sentiment> [, but/and {link=free} <main>] <more>*
    """,
    "opener": """
        but | and | yet | still | however | meanwhile | even so | nevertheless | in the end | ultimately
        by contrast | in contrast | elsewhere | for all that | all the same | for the record
    """,
    "main": """
        <clause>
        (despite | in spite of | for all | although | though | even though | while) <minor> , {link=free} <clause>
        (after | having) <minor> [,] {link=free sequence=later} <clause>
        with <holding> , {link=tied} <clause>
        <count:times> [<setting>] [,] <subject:one> <verbs>
        not once {not} ~do/~be <subject:one> <verbs> | (never | at no point/stage) {not} ~do <subject:one> <verbs>
        <title> , {link=free} <subject:one> <verbs>
        <verbs> , {link=free} <subject:one> <verbs>
    """,
    # A clause that leans on another, and may leave its subject to it.
    "minor": "<clause> | <verbs> | <feat>",
    "clause": """
        <subject_phrase> <verbs>
        <subject_phrase> , (who/which <verbs> | <title> | with <holding>) , {link=free} <verbs>
        <title_before_name> <subject:one_robot> {link=free} <verbs>
        <impersonal> <tail>*
        <inverted> <tail>*
        <feat> {link=free} <upshot>
        <subject:one> , with <holding> , {link=free} <verbs>
    """,
    "subject_phrase": """
        <subject:party> [<aside>]
        only {only} <subject:party>
        it ~be <subject:one> who/that/which
        between them , {together} <subject:party>
    """,
    "aside": """
        each/both/all {each}
        (together | between them) {together}
        alone {alone}
        , (however | though | meanwhile | by contrast | for their/its part) ,
    """,
    "verbs": "<auxiliary>* <predicate> <tail>*",
    "auxiliary": """
        has/have/had/having | do/does/did | also | still | eventually | ultimately | finally | duly | even
        nevertheless | nonetheless | actually | ~manage to | ~go on to | ~be able to | ~end up
        (not | never | not once | at no point/stage | ~fail to | ~be unable to | could not/never) {not}
        (only | just | could only) {merely} | could {merely}
        ~be the only {only} [<among:one_team>] robot/machine/one/team/side ([not/never {not}] to | that/who)
        ~be/~become the <order> [<among:one_team>] [robot/machine/one/team/side] to
        comfortably/easily/convincingly/clearly {tone=comfortable} | narrowly {tone=narrow}
    """,
    "be": "~be [also | still | eventually | finally | each/both/all {each} | not/never {not} | only {merely}]",
    "more": """
        [,] (but/yet/while/whereas/though/although/whilst | even though | and yet) {link=free} (<clause> | <verbs>)
        [,] and {link=and} (<clause> | <verbs>)
        [,] [and/but] then {link=free sequence=later} (<clause> | <verbs>)
        [,] (or | nor) {link=or} <verbs>
        (; | : | –) {link=tied} <clause>
        , {link=tied} (<verbs> | <clause>)
        [,] with {link=tied} <clause>
        [,] as {link=both} <clause>
        [,] when {link=tied sequence=same} <clause>
        [,] (despite | in spite of | even with) {link=free} <minor>
        [,] (after | having) {link=free sequence=earlier} <minor>
        [,] before {link=free sequence=later} (<clause> | <verbs>)
        [,] [only] to {link=free} <verbs>
        [,] (on the/their/its way to | en route to) {link=free} (<verbs> | <result_noun> <tail>*)
        [,] in/during {link=free} <result_in_passing> <tail>*
        [,] without {link=tied not} (<verbs> | <holding>)
        [,] who/which {link=whom} <verbs>
        , (and | but) <count:times> {link=gap}
        ([,] with/on | [,] and | , | : | –) {link=tied elliptical} <holding>
        LPAREN {link=tied elliptical} <holding> RPAREN
        (, | –) [including] {link=part} <portion>
        ([,] and/but/while/with | , | ;) {link=gap} <remnant>
        , [and] {link=same} <comment>
    """,
    # What is left of a clause that repeats the one before: "and Nut nine".
    "remnant": """
        <subject:party> [on/with] <number:amount> [<noun>] [<setting>]
        <subject:one> <rounds:rounds> [<score:scoreline>]
        <subject:one> <count:times> [<setting>]
        <other:one> (<setting> | <count:times>) [<setting>]
        <rounds:rounds> (<score:scoreline> | <by_margin> | by <score:scoreline>)
        (<number:amount> | <score:scoreline> | <count:times> | <by_margin> | again) <setting>
    """,
    "portion": """
        <number:amount> [of them/those/which/it] [~come] <setting>
        <number:amount> [of them/those/which/it] <narrowing> [<setting>]
    """,
    "order": "first/opening {order=first} | last/final {order=last}",
    "tail": """
        [,] <setting>
        [,] <score:scoreline> | LPAREN <score:scoreline> RPAREN
        [,] (by | on | with) (a score/scoreline/margin/count/tally of | a final score of | the score of) <score:scoreline>
        [,] (by | at) <score:scoreline> [points] | by a <score:scoreline> margin/scoreline
        [,] <by_margin>
        [,] <manner>
        <count:times> | at all | [even] a single time
        <narrowing>
        against/versus <versus:one_team>
        for <own_team:one_team>
        (apiece | each) {each}
        (between them | combined | together | in combination) {together}
        (alone | on its own | by itself | single handedly) {alone}
        on the board/scoreboard | to its/their name | outright | as well | too | in the end | all the same | anyway | as a team | in reply | in return | of its/their own
        comfortably/easily/convincingly {tone=comfortable} | narrowly {tone=narrow} | heavily {tone=rout}
    """,
    "by_margin": """
        by <margin:amount> [clear] [point/points]
        by a margin of <margin:amount> [point/points] | by/with a/an <margin:figure> point margin/cushion
        with <margin:amount> point/points to spare
        by (as many/much as | up to) <margin:figure> {peak} [point/points]
        by a point <margin:just_one>
    """,
    "setting": """
        (in | during) <rounds:rounds> [alone] | (in | during) <rounds:spread> | (over | across) <rounds:across>
        (for | throughout) (<rounds:one_round> | <the_match> {span=match}) {throughout}
        (in | during | over | across | of) <the_match> {span=match}
        of <rounds:one_round>
        over the course of <the_match> {span=match}
        (overall | altogether | in all | in total | all told | on aggregate | on the day/night) {span=match}
        all match/game/day/night [long] {span=match throughout}
        <when:moment> [of <rounds:one_round> | of <the_match>]
        [after] <when:lapse> (into | of) (<rounds:one_round> | <the_match> <rounds:opening>)
        <until:pause>
        at (one | any | some) point/stage/time {sometime}
        <season_setting>
    """,
    "the_match": "the/this/that [whole/entire/full] match/game/contest/fixture/encounter/tie/bout",
    # What a fictional coach may say that asserts nothing.
    "sentiment": """
        <mood> {act=mood impersonal}
    """,
    "mood": """
        we will take that/it | that one hurts/stings | there is work to do | we have work to do | no complaints
        we move on | on to the next one | back to the workshop | credit to the workshop | i can not complain
        i am proud of them | i am pleased/delighted/disappointed/relieved | i will sleep well/badly tonight
        we will learn from it | it is a start | i make no excuses | one match at a time | that will do
    """,
}
