"""What can be added to any clause: when, by how much, and words that add nothing."""

PHRASES = {
    "tail": """
        [,] <setting>
        [,] <score:scoreline> | LPAREN <score:scoreline> RPAREN
        [,] (by | on | with) (a/the [final] score/scoreline/margin/count/tally of) <score:scoreline>
        [,] (by | at) <score:scoreline> [points] | by a/an <score:scoreline> margin/scoreline
        [,] <by_margin>
        [,] <manner>
        <count:times> [over] | [even] a single time <count:just_one>
        <narrowing>
        against/versus <versus:one_team>
        for <own_team:one_team>
        (apiece | each) {each}
        (between them | combined | together | in combination | put together) {together}
        (alone | on its own | by itself | single handedly) {alone}
        comfortably/easily/convincingly {tone=comfortable} | narrowly {tone=narrow} | heavily {tone=rout}
        (with ease | at a canter | with [plenty of | room] to spare | by a distance/mile | handsomely) \
            {tone=comfortable}
        by (a whisker | the narrowest/slimmest of margins | a narrow/slender margin) {tone=narrow}
        by (a wide/big/comfortable/clear margin | some distance/way | far) {tone=comfortable}
        there {there} | <idle>
        (<delay:duration> later | <delay:soon_after>)
        (within | in) the space of <burst:within> | within <burst:within> of (each other | one another)
        [,] in that order {in_order}
        [,] and by <margin:amount> [point/points] at that
        [,] (by | with) (identical | the same | matching) <score:scoreline> scores/score/scorelines/margins
        (both times | each/every time | on each/both occasion/occasions) {every_time}
        from it {there}
        single handed {alone} | to the <own_team:one_team> cause/total
        to the <own_team:one_team> win/victory {link=free act=result outcome=won for_its_team}
        [,] by (the same | an identical | identical) <score:scoreline> \
            score/scores/scoreline/scorelines/margin
        at the [very] same moment/instant/time <burst:nothing>
        to the tune of (<score:scoreline> | <margin:amount> points)
        <burst:duration> apart | to the total/cause
        to the winning total/cause {link=free act=result outcome=won for_its_team}
        to the win/victory {link=free act=result outcome=won for_its_team}
        <rounds:running> | at the hands of <other:one_team> | from them {there} | in that department {there}
        in the individual scoring
    """,
    "idle": """
        as well | too | in the end {finally} | all the same | anyway | as a team | in reply/return {answers}
        of its/their own
        on the board/scoreboard | to its/their name/names/credit | outright | at all | either | regardless
        along the way | in the process | out there | whatsoever | to show for it
        for its/their trouble/efforts
        for all that work | to boot | for good measure
        to show for (them | <the_match>) | for its/their pains
        on the scoresheet | in the bank
    """,
    "by_margin": """
        by <margin:amount> [clear] [point/points]
        by a margin of <margin:amount> [point/points] | by/with a/an <margin:figure> point margin/cushion
        with <margin:amount> point/points to spare
        by (as many/much as | up to) <margin:figure> {peak} [point/points]
        by [just/only] a point <margin:just_one>
        [with] <margin:amount> point/points (the difference/margin/gap | in it | between them | between the \
            [two] teams/sides) [at the end/finish]
    """,
    "setting": """
        (in | during | from) <rounds:rounds> [alone] | (in | during) <rounds:spread>
        (over | across) <rounds:across>
        (for | throughout) (<rounds:one_round> | <the_match> {span=match}) {throughout}
        (in | during | over | across | of) <the_match> {span=match}
        of <rounds:one_round> | every/each time <rounds:every_round> | <rounds:every_time>
        over the course of (<the_match> {span=match} | <rounds:across>)
        (overall | altogether | in all | in total | all told | on aggregate | on the day/night) {span=match}
        all match/game/day/night/afternoon/evening [long] {span=match throughout}
        <when:moment> [of <rounds:rounds>]
        [after] <when:lapse> (into | of) (<rounds:rounds> | <the_match> <rounds:opening>)
        within <when:soon> of the start [of <rounds:rounds>]
        <until:pause>
        at (one | any | some) point/stage/time {sometime}
        <season_setting>
        in it {it}
        (early [on] <when:early> | late [on] <when:late> | midway <when:midway>) (in | through) \
            <rounds:rounds>
        (near | towards) the end of <rounds:rounds> <when:late>
        (at | near) the start of <rounds:one_round> <when:early>
        (again | thereafter | after that | for the rest of <the_match>) <rounds:later_rounds>
        (after <rounds:rounds_after> | before <rounds:rounds_before>) {either_side}
        until <rounds:rounds_before> {either_side until_then}
        <until:rounds_in> | at the end of <the_match> <until:closing>
    """,
    "the_match": """
        (the/this/that [whole/entire/full]) match/game/contest/fixture/encounter/tie/bout/day/afternoon
    """,
    # A second reading lets these stand before any word, when the first finds no place for them.
    "floating": """
        [,] <setting> [,] | <score:scoreline> | both/all/each {each} | alone {alone}
        for <own_team:one_team> | <idle> | <narrowing_aside> | ,
        also | still | eventually/ultimately/finally {finally} | actually | really | already | simply | duly
        even
        nevertheless | nonetheless | however | meanwhile | very | entire | whole
        indeed | somehow | officially | total | ever
        real | sheer | proper
        individual | eventual | personally
        as it happens | , as it happens ,
    """,
}
