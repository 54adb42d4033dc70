"""What is said of a match or a round itself: how it ended, how long it took, how it compares."""

PHRASES = {
    "contest": """
        <rounds:rounds> | only {only_then} <rounds:one_round>
        <the_match> {span=match} [between <teams:party>] | it {it} | the <stage>
    """,
    "contest_clause": """
        {act=contest impersonal} <contest> <auxiliary>* <course> <tail>* <more_of_its_course>*
        {act=contest impersonal} <rounds:one_round> , (at | lasting) <length:duration> , <course> <tail>*
        <round_noun> {link=tied act=contest impersonal} <course> <tail>*
    """,
    "more_of_its_course": """
        ([,] and/but | ,) {link=course act=contest impersonal} [each/both/all {each}] <course> <tail>*
        ([,] and/but | ,) {link=course act=result outcome=won} [each/both/all {each}] <went_to> <tail>*
        ([,] at | , | :) <length:duration>
        , {link=course act=contest impersonal} (decided/settled <by_margin> | with <margin:amount> \
            point/points (in it | between <teams:party>))
    """,
    "course": """
        (~finish | ~end | ~close | ~go) [at] <score:scoreline>
        ((~finish | ~end) with [exactly] the [very] same score/scoreline | ~produce the [very] same \
            score/scoreline | <be> (carbon copies | identical) [on the scoreboard]) (, | : | at) \
            <score:scoreline> [{link=course act=result outcome=won} <in_favour> [each time]]
        (~go | ~last | ~run) (past | beyond | over) the <length:past> mark
        (~finish | ~end) (in/as a/an [<score:scoreline>] draw/tie/stalemate | [dead] level | tied \
            | all square | without a winner | in a dead heat) {level}
        <be> (drawn | tied | level | a/an [<score:scoreline>] draw/tie/stalemate | a dead heat) {level}
        (~go to/into | ~need | ~require) (overtime | extra time) {extended}
        <be> decided/settled/won
        <be> (close | tight | a close/tight one/affair/contest/match/game) {tone=narrow}
        <be> (one sided | lopsided | a rout/thrashing | a one sided affair | no contest) {tone=rout}
        <be> ([declared] void | voided) {void}
        (~last | ~take | ~run [for/to] | ~go [on for] | ~stretch to | ~need) (<length:duration> | as long as \
            <length:at_least> | <ticks:amount> ticks)
        ([<be>] (over | done [and dusted] | finished | settled | wrapped up | all over) | ~end | ~finish) \
            ((in | after) <length:duration> | (inside | within) <length:within>)
        (~go | ~last | ~run | ~reach) [to] (the [full] distance | time | the clock | its full length/course \
            | the time limit | full time | full length) {ending=time}
        (~go | ~last | ~run) [for | to] the full <length:at_least> {ending=time}
        (~end | ~finish) ((in | with) [a/an] (elimination/wipeout | wipe out) | early | before [full] time) \
            {ending=elimination}
        (~end | ~finish | <be> ended) (by elimination/wipeout {ending=elimination} | on (time | the clock) \
            {ending=time})
        (<be> | ~make it | ~prove | ) [both | easily/comfortably/much | by far] the <round_rank> \
            [and {link=course act=contest impersonal} the <round_rank>] [round | one] [of the three/lot \
            [rounds] | of <the_match> | of [them] all]
        (~last | ~go | ~run to) <played:figure> rounds
        (~last | ~take | ~run | <be>) (longer {than=more} | shorter {than=less}) than \
            <other_rounds:compared_rounds>
        longer {than=more} than <other_rounds:compared_rounds>
        <be> a (marathon | sprint) (of | at) <length:duration>
        <be> (a nail biter | a thriller | a squeaker | nip and tuck) {tone=narrow}
    """,
    "round_rank": """
        longest {longest=length} | shortest/quickest/briefest/fastest {shortest=length}
        (closest/tightest | most even) {shortest=margin} | most (one sided | lopsided) {longest=margin}
        highest scoring {longest=points} | lowest scoring {shortest=points}
    """,
    "impersonal": """
        {act=contest impersonal} <about_the_contest>
    """,
    "about_the_contest": """
        <the_score> (<be> | ~read | :) <score:scoreline>
        (honours <be> even | there <be> no winner | the points/spoils/honours <be> shared) {level} \
            [at <score:scoreline>]
        (overtime | extra time) <be> needed/required/played ({extended} | to separate (<teams:party> \
            | <one_side:one> from <other_side:one>) {manner=overtime})
        (no (overtime | extra time) ~be needed/required/played | there ~be no [need for] (overtime \
            | extra time)) {extended not}
        the [final/winning/overall] margin/gap/difference [of victory | between <teams:party>] [<setting>] \
            (<be> | ~stand at | ~come to) <margin:amount> [point/points]
        ([a gulf/gap/margin of] <margin:amount> point/points | a point <margin:just_one>) \
            (~separate/~split/~divide <teams:party> | ~be all that (~separate <teams:party> | ~lie/~stand \
            between <teams:party>) | ~lie/~stand between <teams:party> | ~separate <one_side:one> from \
            <other_side:one> | ~decide/~settle (<contest>) | <be> the difference/margin/gap \
            [between <teams:party>])
        there <be> <margin:amount> point/points (in it | between <teams:party>)
        <teams:party> ~be (separated by <margin:amount> [point/points] | <margin:amount> [point/points] apart)
        the <margin:figure> point gap/margin in <rounds:one_round> ~be the (widest/biggest {longest=margin} \
            | narrowest/smallest {shortest=margin}) [of the three [rounds] | of <the_match>]
        the <round_rank> round [of <the_match>] (<be> | ~come in) <rounds:one_round> [[,] (at | lasting) \
            <length:duration>]
        the <round_rank> round [of <the_match>] <rounds:any_round> (~last | ~take | ~run [for/to] | ~be over \
            in) <length:duration>
    """,
    "predicate": """
        {act=contest impersonal} ~need <length:duration> to {link=both act=result outcome=won} (~win | ~take \
            | ~wrap up) <rounds:one_round>
    """,
}
