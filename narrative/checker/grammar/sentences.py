"""How clauses make a sentence.

`link` begins a clause, and `narrative.checker.ellipsis` says what each kind takes from its neighbour.
A `tied` one is about the same round as the one before, unless it names its own; a `free` one is not.
"""

PHRASES = {
    "sentence": """
        <statement> [./!]
        " <statement> <next_statement>* ,/./! " {link=speaker} (~say/~admit/~add <speaker> | <speaker> ~say) \
            [.]
    """,
    "next_statement": ". {link=stop} <statement>",
    "speaker": """
        the fictional {fictional} <team:one_team> coach
        the fictional {fictional} coach of <team:one_team>
        <team:owner> fictional {fictional} coach
        (<team:one_team> | <team:owner>) coach [LPAREN fictional {fictional} RPAREN]
    """,
    "statement": """
        [<opener> [,]] [{link=front} <frontable> [,] [<frontable> [,]]] {link=free} <main> <more>*
        {link=free} <mood> {act=mood impersonal}
        {link=free} <exclamation> (: | , | – | as | ;) {link=tied} <main> <more>*
    """,
    "frontable": """
        (in the end | ultimately | eventually | finally | when all was said and done | when the dust settled \
            | at the end of the day) {finally}
        <setting> | for <own_team:one_team> | (on its own | alone | by itself)
        by the end/close/finish <until:closing>
    """,
    "opener": """
        but | and | yet | still | however | meanwhile | even so | nevertheless | so
        by contrast | in contrast | elsewhere | for all that | all the same | for the record | in fact
        indeed
        remarkably | incredibly | amazingly | astonishingly | curiously | oddly [enough] | strangely [enough]
        funnily enough | notably | tellingly | believe it or not | somehow | sure enough
        to be fair | in truth
        as it happens/happened | in all honesty | no two ways about it | make no mistake | crucially
        impressively | unbelievably | interestingly
        of (the | all) six robots [on show/display | on the floor | in the arena]
        of all the robots [on show]
        among the six robots
    """,
    "main": """
        <clause>
        (despite | in spite of | for all | although | though | even though | while | even with) {leans} \
            <minor> , {link=free} <clause>
        (after | having) {leans} <minor> [,] {link=free sequence=later} <clause>
        with (<holding> | <clause> | <subject:party> <state> <tail>*) , {link=tied} <clause>
        <count:times> [<setting>] [,] <subject:one> <verbs>
        (not once | never | at no point/stage) {not} ~do/~be <subject:party> <verbs>
        not only [~do] <subject:one> <verbs> , [but] {link=free} (<clause> | <verbs>)
        (<title> | <verbs>) , {link=free} <subject:one> <verbs>
        at <length:duration> , <contest_clause>
        <salute> <subject:one> ([,] who/which <verbs> | , <verbs> | [,] with <holding> | for <verbs>)
        <salute> <subject:one> [, | : | –] <holding>
        {act=amount together flow=made} <subject:everyone> <number:amount> <noun> <tail>* , and/but \
            {link=free} <clause>
        even <afterthought> , {link=free} <clause>
        {act=contest impersonal span=match tone=narrow} close/tight as/though it was , {link=free} <clause>
        <delay_ahead:duration> after {leans} <minor> , {link=free sequence=later} <clause>
        <rounds:one_round> , (won | taken) {act=result outcome=won} [<score:scoreline>] by \
            <subject:one_team> , {link=course act=contest impersonal} <course> <tail>*
        <until:pause> [,] (the score | it) <be> <score:scoreline> {act=lead impersonal state=any}
    """,
    # It turns to somebody, and says nothing yet.
    "salute": """
        (fair play | credit | full/all credit | hats off | well done | full marks) to | spare a thought for
        take a bow [,] | what a/an shift/effort/display/performance/match/day/outing from/by/for
    """,
    # A clause that leans on another, and may leave its subject to it.
    "minor": "<clause> | [having] <verbs> | <feat> | <holding> | <round_noun> | <result_in_passing> <tail>*",
    "clause": """
        <subject_phrase> <verbs>
        <subject_phrase> , (who/which <verbs> | <title> | with/on <holding> | on <number:figure> \
            {act=amount noun=points} | despite (<verbs> | <holding>) | <verbs>) , {link=free} <verbs>
        <title_before_name> <subject:one_robot> {link=free} <verbs>
        <subject:one_team> <number:figure> , <other:one_team> <other_number:figure> {act=scoreline} ~be how \
            it finished/ended
        <contest_clause>
        <impersonal> <tail>*
        <inverted> <tail>*
        ([even] (<feat> | <holding> | <round_noun>) | <verbs>) {helps=next link=free} <upshot> <tail>*
        <rounds:one_round> ~be <when:lapse> old when <subject:party> <verbs>
        <the_match> <rounds:opening> ~be <when:lapse> old when <subject:party> <verbs>
        it ~fall to <subject:one> to <verbs>
        <subject:one> who <verbs>
        the only/sole {only} [<kind_of_one>] (to | that/who) <verbs> ~be <subject:party> {named_last} \
            [, {link=echo echo} <setting>]
        the <order> [<kind_of_one>] to <verbs> ~be <subject:one> {named_last}
        {act=incident passive} the only time <subject:one> <be> <done_to> <count:just_one> {link=namely} ~be \
            <setting>
        {act=amount flow=made noun=points} <number:amount> points ~be all <subject:one> ~have to show \
            [for <rounds:one_round>] <tail>*
        <named_pair> [(, | and | , and) {link=gap} <number:amount> (to | for) <subject:one>]
    """,
    "subject_phrase": """
        [poor [old]] <subject:party> [<aside>]
        only {only} <subject:party>
        (both | all | each) {each} <subject:they>
        (nobody | no one | no robot) (but | except | other than | apart from) {only} <subject:one>
        both of them {each} <subject:they>
        it ~be <subject:one> who/that/which
        between them [,] {together} <subject:party>
    """,
    "aside": """
        each/both/all {each}
        (together | between them | combined) {together}
        (alone | on its own | by itself | single handedly) {alone}
        , (however | though | meanwhile | by contrast | for their/its part) ,
    """,
    "verbs": "<auxiliary>* <predicate> <tail>*",
    "auxiliary": """
        has/have {perfect} | had | do/does/did | also | still
        (eventually | ultimately | finally | ~end/~wind up) {finally}
        duly | even | <count:times> {undeniable_count} | ~go on to {sequence=later}
        nevertheless | nonetheless | actually | ~manage to | ~be able to | ~contrive to
        [~be] credited with | ~get the credit for | ~succeed in | ~do enough to
        ~hold/~hang on to {tone=narrow}
        (not | never | not once | at no point/stage | could not/never) {not}
        (~fail to | ~be unable to) {not=firmly}
        (only | just | could only | could) {merely}
        ~be the only/sole/lone/one {only} [<kind_of_one>] [[not/never {not}] to | that/who]
        ~be alone in {only}
        ~be/~become the <order> [<kind_of_one>] to
        (comfortably/easily/convincingly/clearly/far) {tone=comfortable} | (narrowly | just) {tone=narrow}
        (~get/~go/~come/~make [it] through | ~go) (<the_match> {span=match} | <rounds:across>) without {not} \
            [ever | once]
        (~avoid | ~escape | ~steer/~stay clear of) {not=firmly undeniable_count}
        ~reply/~respond/~answer by {answers}
        (~battle | ~cling on {tone=narrow} | ~pull away/clear | ~dig in/deep | ~go all out) to
        ~find a way to | always <rounds:every_round> | ~make up for it by | itself/themselves
        (~close things out | ~sign off | ~finish/~end up | ~round things off) by {last_round} | somehow
        simply | already
        single handedly {alone} | ever | promptly
        ~salvage/~restore/~save [some] pride/face by | ~make amends by {answers}
        ~need <when:lapse> [of <rounds:one_round>] to
    """,
    "kind_of_one": """
        one of them {among=team} | [<among:one_team>] robot/robots/machine/bot/one/team/side [<field>]
        <among:member>
        [one] of the [six] robots | [one] of (<among:one_team> | <among:owner> robots)
    """,
    "be": """
        ~be [also | <count:times> {undeniable_count} | always <rounds:every_round> | itself | already \
            | still | eventually/finally {finally} | each/both/all {each} | not/never {not} | only {merely}]
    """,
    "more": """
        (, {link=free after_a_comma} | {link=free}) (but/yet/whereas/though/although | even though/if \
            | and yet) (<clause> | <verbs>)
        [,] while/whilst {link=while} (<clause> | <verbs>)
        (, {link=and after_a_comma} | {link=and}) and (<clause> | <verbs>)
        [,] [and/but] (then | later) {link=free sequence=later} (<clause> | <verbs>)
        [,] and/but {link=free} (<count:times> | <delay:duration> later | <delay:soon_after> | on each/both \
            occasion/occasions {every_time} | each time {every_time}) [,] <clause>
        [,] and/but {link=free sequence=later} <subject:one> (later | then) <verbs>
        [,] (or | nor) {link=or} <verbs>
        [,] rather than {link=course not act=contest impersonal} (<manner> | on the clock {ending=time})
        [,] (or | nor) {link=or elliptical} <holding>
        (; | : | –) {link=tied} (<clause> | <verbs>)
        , {link=tied} (<verbs> | <clause>)
        [,] [and] with {link=tied} (<clause> | <subject:party> <state> <tail>*)
        [,] by {link=tied helps=previous} <verbs> | [,] in {link=purpose} <verbs>
        [,] as {link=both} <clause>
        [,] where {link=tied there} <clause>
        [,] when {link=tied sequence=same} <clause>
        [,] (when | in which | where) {link=then} <clause>
        [,] <delay:duration> after {link=free sequence=earlier} <clause>
        [,] (despite | in spite of | even with/after | for all) {link=free} <minor>
        [,] (on a day/night when | in a match/game where | in a match/game in which) {link=free} <clause>
        [,] (after | having) {link=free sequence=earlier} <minor>
        [,] before {link=free sequence=later} (<clause> | <verbs>)
        [,] [enough] to {link=purpose} <verbs> | [,] only to {link=free sequence=later} <verbs>
        [,] (on the/their/its way to | en route to) {link=free} (<verbs> | <result_noun> <tail>* | <holding>)
        [,] in/during {link=free} <result_in_passing> <tail>*
        [,] without {link=tied not} (<verbs> | <holding>)
        [,] who/which/that {link=whom} <verbs>
        [,] which {link=tied} <of_which_round> <tail>*
        ([,] with/on/for/at | [,] and/but | , | , worth | , yielding | : | – | , including | , plus \
            | , as well as | to go with) {link=tied elliptical} <holding>
        [,] (with {link=tied} | (thanks to | behind | through | on the back of | courtesy of | helped by \
            | led by) {link=tied helps=previous}) (<feat> | <round_noun> <tail>*)
        [,] (in reply/response to | against | compared with/to) {link=tied} <subject:possessor> \
            <number:figure> {act=amount}
        [,] with {link=tied means} <a_blow> <tail>*
        (from | off) {link=tied elliptical act=amount} <number:amount> <noun>
        LPAREN {link=tied elliptical} <holding> RPAREN
        (, | – | , and/but | , with) [including] {link=part} <portion>
        ([,] and/but/while/with | , | ;) {link=gap} <remnant>
        [,] and then {link=gap sequence=later} <other:one> <tail>*
        (, | – | , and | :) {link=namely} <particulars>
        ([,] and/but/yet/while/though/whereas | ,) {link=and echo} <echo> <tail>*
        [,] (but | and | though) not {link=gap not} (<other:party> | <setting> | <rounds:rounds>)
        [,] but not {link=free not act=result outcome=won span=match} <the_match>
        , whose (tally/total/haul ~come to | tally/total/haul ~be) {link=figure act=amount} <number:amount>
        [,] (and | but) {link=gap} <rounds:rounds>
        , (though | but | with | and) {link=gap} <rounds:one_of_them> <by_margin>
        [,] and {link=and} <number:amount> from <subject:one_robot> {act=amount noun=points}
        (, | : | –) {link=tied} <named_pair> [(, | and | , and) {link=gap} <number:amount> (to | for) \
            <subject:one>]
        [,] {link=tied act=result outcome=won it} (<score:scoreline> <in_favour> | in <subject:owner> favour \
            | in favour of <subject:one>)
        (, | –) <colour>
        (, | – | , and/but | , which ~be) {link=same} <comment>
        ([,] and/but/yet | , | –) {link=free} <afterthought>
        [,] {link=free act=compare noun=rounds by_rounds} [by] <score:round_count>
        (, | : | –) {link=tied act=compare than=more} <score:scoreline> <in_favour>
        [,] ([with] | at) {link=figure act=amount} <number:amount> [in all/total] [apiece/each {each}]
        [,] and/but ~be later/then {link=free sequence=later act=incident passive} <done_to> [by <agent>] \
            <tail>*
        through {link=echo echo=active} <subject:one_robot>
        , (and | but | though) not until {link=namely} <rounds:one_round>
        , [and] then {link=gap} <other:one> <setting>
        , (though | but) not as many/much as {link=same_again not act=compare than=same} <other:one>
        (but | and) {link=same_again act=compare} [<degree>] <than> than <whom>
        [,] and {link=and echo} (it | that) ~happen <tail>*
        , <delay:duration> after {link=free sequence=earlier} <verbs>
        , ahead of {link=same act=compare than=more} <other:one_robot> on <other_number:figure> and \
            {link=same_again act=compare than=more} <other:one_robot> on <other_number:figure>
        , which (nobody [else] | no one [else] | no other robot) (~match | could match) \
            {link=same act=rank most=most}
        , courtesy of {link=echo echo=active} <subject:one_robot> <tail>*
        , {link=free act=lead until_end} <margin:amount> point/points (adrift/behind {state=behind} \
            | clear/ahead {state=ahead})
        (, | [,] and | [,] with) {link=tied act=amount} <subject:one> ([close/just/well] behind (on | with) \
            <number:amount> {link=same act=compare than=less} <other:it> | (next [best] | second) (on \
            | with) <number:amount> {link=same act=rank most=most} <position:runner_up>)
        (, | [,] and | [,] with) {link=same act=rank most=most} <subject:one_robot> (next best | second) \
            <position:runner_up>
    """,
    # What is left of a clause that repeats the one before: "and Nut nine".
    "remnant": """
        <subject:party> [on/with] (<number:amount> | none <number:nothing>) [<noun>] [<setting>]
        <subject:one> <rounds:rounds> [<score:scoreline> | <by_margin>]
        <subject:one> (<count:times> | <other:one_robot>) [<setting>]
        <other:one> (<setting> | <count:times>) [<setting>]
        <rounds:rounds> [,] (<score:scoreline> | <by_margin> | by <score:scoreline>)
        (<number:amount> [more] | <score:scoreline> | <count:times> | <by_margin> | again {again}) <setting>
        <number:amount> <narrowing> [<setting>]
        [in | for] <noun> {listed} | <than> <noun> | <most> <noun> [<field>] [<setting>]
        [<count:times>] by/to <other:party> [<setting>] | <count:times> (against | on) <other:one>
        <the_match> {span=match} [<score:scoreline> | <by_margin>]
        <number:amount> again <setting> | <count:times> more <setting>
        <number:amount> (to | for | from) <subject:one> | <subject:one> <count:times> <against_theirs>
    """,
    "portion": """
        [only] (<number:amount> | none <number:nothing>) [of them/those/which/it] [~come | earned | scored] \
            (<setting> | <narrowing> [<setting>] | <source> [<setting>])
        (<count:times> | <count:amount> of them/those) (<setting> | (by | against | on | to) <other:one> \
            [<setting>])
        (<number:amount> | <percentage:fraction> <whole_of:it>) of them/those/which (~go to | ~come from \
            | by | from | [~be] the work of) <subject:one>
        <number:amount> of them suffered by <subject:one> {flow=received}
        a match/game high <number:figure> <source> {most=most among=match}
    """,
    # More about every one of the things just counted.
    "particulars": """
        [<every_one>] [~come | earned | scored] (<setting> | <narrowing> [<setting>] | (by | to) <other:one> \
            [<setting>] | <source> | at the expense of <other:one> | at <other:possessor> expense)
        [<every_one>] (on | of | against) <other:one> [<setting>]
        that (~be | ~come) (<setting> | <narrowing> [<setting>] | by <other:one> [<setting>])
    """,
    "every_one": """
        (all | both | each | every one) [of them/it/which] | both times | each/every time
        all <count:figure> times | always | on each/every occasion | on both occasions
    """,
    "echo": """
        <subject:party> (~do/~be [too] | ~do/~be not {not} | never ~do/~be {not} | could not {not})
        so ~do/~be <subject:party>
        (neither | nor) ~do/~be <subject:party> {not}
    """,
    "order": "[very] first/opening {order=first} | last/final {order=last}",
    # What a fictional coach may say that asserts nothing.
    "mood": """
        we will take that/it | that one hurts/stings | there is work to do | we have work to do
        no complaints
        we move on | on to the next one | back to the workshop | credit to the workshop | i can not complain
        i am proud of them | i am pleased/delighted/disappointed/relieved | i will sleep well/badly tonight
        we will learn from it | it is a start | i make no excuses | one match at a time | that will do
    """,
    "predicate": """
        {echo=active} (~do (so | it [again] | the same | likewise | that) | ~get there | ~repeat the \
            trick/feat)
        {echo} (~follow suit | ~go the same way)
        {echo=active swapped} ~return the favour/compliment
    """,
    "state": """
        {act=lead state=ahead} ([<gap>] (ahead | up | in front | clear | on top) | leading)
        {act=lead state=behind} ([<gap>] (behind | down | adrift) | trailing)
        {act=result outcome=won} [the] winners
        {act=compare than=more flow=made teams_only} (ahead | on top) [<score:scoreline>]
        {act=incident passive} <done_to> [by <agent> | {closing_state}]
        {act=rank} <title_itself>
        {act=amount} on <number:amount> (<noun> | {noun=points})
        {act=amount flow=made noun=points} (on | with) <number:figure>
    """,
    "exclamation": """
        {act=contest impersonal span=match} (what a/an | it ~be a) (nail biter | thriller | squeaker \
            | close one/call/thing | tight one) {tone=narrow}
        {act=contest impersonal span=match} (what a/an | it ~be a) \
            (hiding/thrashing/rout/mismatch/hammering) {tone=rout}
        {act=result outcome=lost tone=rout} what a hiding/thrashing/hammering/beating for <subject:one_team>
        {act=mood aside impersonal} (what a/an \
            (match/game/contest/scrap/fight/battle/brawl/finish/day/night) | get this | the numbers tell the \
            story | the verdict | full time)
    """,
    "colour": """
        for all the good it did [them] | believe it or not | no less | would you believe | to be exact/precise
        and no more
    """,
    "named_pair": """
        {act=amount} <number:amount> [<noun>] (to | for) <subject:one> (, | and | , and | against | to) \
            {link=gap} <number:amount> (to | for) <subject:one>
    """,
}
