"""Who won, by how much and how; who was ahead on the way; and how a match or a round went."""

PHRASES = {
    "predicate": """
        {act=result} <result_verb>
        {act=lead} <lead_verb>
        {act=comeback} <comeback>
    """,
    "result_verb": """
        {outcome=won} <beat> <other:party>
        {outcome=won} ~win [out] [<prize>] [over <other:one>]
        {outcome=won} (~take | ~claim | ~secure | ~clinch | ~seal | ~carry | ~capture | ~wrap up | ~close out) <prize>
        {outcome=won tone=narrow} ~edge/~shade/~nick/~pinch <prize>
        {outcome=won tone=comfortable} (~dominate | ~run away with) <prize>
        {outcome=won} (~prevail | ~triumph | ~come out on top | ~come out ahead | ~come through) [over <other:one>]
        {outcome=won} (<be> | ~emerge | ~prove) victorious [over <other:one>]
        {outcome=won} (~run out | ~emerge [as] | ~finish [as] | <be> | ~come away [as]) [the] <winning> winner/winners/victors [over <other:one>]
        {outcome=won} (<be> | ~prove) too strong/good/much for <other:one>
        {outcome=won for_its_team} (<be> | ~finish | ~end up) on the winning side/end/team
        {outcome=won} ~sweep <rounds:all_rounds>
        {outcome=won} ~sweep <other:one> <rounds:every_round>
        {outcome=won} ~make/~complete a clean sweep [of the [three] rounds] <rounds:every_round>
        {outcome=won} ~hand/~deal <other:one> a/an <winning> defeat/loss
        {outcome=won} ~inflict a/an <winning> defeat/loss on <other:one>
        {outcome=won} ~send/~condemn/~consign <other:one> [down] to [a/an <winning>] defeat
        {outcome=won} <be> ^award <prize> {manner=awarded}
        {outcome=lost} ~lose [out] [<prize>] [to <other:one>]
        {outcome=lost} (~drop | ~surrender | ~concede | ~give up) <rounds:rounds> [to <other:one>]
        {outcome=lost} ~lose/~drop <prize> <score:scoreline> to <other:one>
        {outcome=lost} (~lose [out] | ~fall | ~go down | ~succumb | ~bow) [<score:scoreline> | <by_margin>] to <other:one_team>
        {outcome=lost} ~go down <score:scoreline>
        {outcome=lost} (~fall | ~come up) [<margin:amount> [point/points]] short [of <other:one>]
        {outcome=lost} (~come off | <be>) second best [to <other:one>]
        {outcome=lost} [<be>] [narrowly {tone=narrow} | comfortably/soundly/well {tone=comfortable}] <beaten> [<score:scoreline> | <by_margin>] [by <other:one>]
        {outcome=lost} (<be> | ~finish | ~end up) (on the losing side/end/team {for_its_team} | the losers)
        {outcome=lost} (<be> | ~finish | ~end up) on the wrong end of a/an <score:scoreline> scoreline/score/result/defeat
        {outcome=lost manner=forfeit} ~forfeit [<the_match>] [to <other:one>]
        {outcome=drew} (~draw | ~tie) [<prize>] [<score:scoreline>] [with <other:one>]
        {outcome=drew} (~share | ~split) (the points/spoils/honours | <rounds:rounds>) [with <other:one>]
        {outcome=drew} ~hold <other:one> to a/an [<score:scoreline>] draw/tie
        {outcome=drew} <be> held to a/an [<score:scoreline>] draw/tie [by <other:one>]
        {outcome=drew} (could not be separated | <be> inseparable)
        {outcome=won manner=overtime} ~need (overtime | extra time) to (<beat> <other:one> | ~win [<prize>])
        <gain> <result_noun_of_any_kind>
    """,
    "beat": """
        ~beat | ~defeat | ~overcome | ~best | ~down | ~see off | ~get past | ~get the better of | ~dispatch | ~sink
        ~outlast | ~topple | ~conquer | ~hold off | ~top | ~take care of | ~account for | ~outdo
        (~edge [out/past] | ~pip | ~squeeze/~scrape/~squeak/~sneak past | ~nip) {tone=narrow}
        (~brush aside | ~sweep aside | ~ease/~cruise/~power past | ~outclass | ~outplay | ~overpower | ~dominate) {tone=comfortable}
        (~rout | ~thrash | ~crush | ~hammer | ~trounce | ~demolish | ~overwhelm | ~thump | ~steamroll | ~dismantle) {tone=rout}
        (~upset | ~stun | ~shock) {tone=upset}
    """,
    "beaten": """
        ^beat | ^defeat | ^overcome | ^best | ^see off | ^dispatch | ^sink | ^undo | ^outdo | ^topple
        (^edge [out] | ^pip) {tone=narrow}
        (^brush aside | ^sweep aside | ^outclass | ^outplay | ^overpower) {tone=comfortable}
        (^rout | ^thrash | ^crush | ^hammer | ^trounce | ^demolish | ^overwhelm | ^thump) {tone=rout}
        (^upset | ^stun | ^shock) {tone=upset}
    """,
    "prize": """
        <rounds:rounds> | only {merely} <rounds:one_round>
        (<the_match> | it | the day) {span=match}
        the <stage>
    """,
    "gain": """
        ~claim | ~secure | ~record | ~earn | ~take | ~seal | ~post | ~notch [up] | ~pick up | ~register | ~complete
        ~clinch | ~get | ~score | ~chalk up | ~wrap up | ~bank | ~grab | ~celebrate | ~collect | ~pull off | ~open with
        (~come/~walk away | ~finish | ~leave) with | ~suffer | ~taste | ~slip/~slump/~fall/~go to | ~go down to
        ~play out | ~settle for | ~have to settle for | ~fight/~battle/~play to | ~grind out
        ~cruise/~ease/~stroll/~power/~storm/~romp/~race to {tone=comfortable}
    """,
    "result_noun": "{act=result} <result_noun_of_any_kind>",
    "result_noun_of_any_kind": """
        [a/an/the/their] <winning> (win/victory/triumph | success) {outcome=won} [over <other:one>]
        [a/an/the/their] <winning> defeat/loss/reverse {outcome=lost} [(to | at the hands of) <other:one>]
        [a/an/the/their] <winning> defeat of <other:one> {outcome=won}
        [a/an/the/their] [<score:scoreline>] rout/thrashing/demolition of <other:one> {outcome=won tone=rout}
        [a/an/the/their] [<score:scoreline>] draw/tie/stalemate {outcome=drew} [with <other:one>]
    """,
    "result_in_passing": """
        (<subject:owner> | {for_its_team}) <result_noun>
        (a losing cause/effort | vain) {act=result outcome=lost for_its_team}
    """,
    # What can stand before "win".
    "winning": "[<tone>] [<score:scoreline> | <margin:figure> point] [overtime {manner=overtime} | overall/aggregate {span=match}]",
    "tone": """
        narrow/slender/tight/close {tone=narrow}
        comfortable/convincing/clear/commanding/easy/decisive/emphatic/dominant {tone=comfortable}
        heavy/crushing/thumping/lopsided/resounding {tone=rout}
        (comeback | come from behind) {tone=comeback}
        upset/shock/surprise {tone=upset}
        (late | last gasp) {tone=late}
    """,
    "manner": """
        (in regulation [time] | in normal time | without [needing | the need for] (overtime | extra time)) {manner=regulation}
        after (overtime | extra time) {manner=overtime}
        (by | on | through | via | after | in) [a/an/the] <tiebreak> {manner=seeded_draw}
        (by | on | through) [a] forfeit {manner=forfeit}
        (by | on | through | after) [a/an] [official] ruling {manner=awarded}
        by elimination {ending=elimination} | on time {ending=time}
        on points | on the scoreboard
        (late | late on | at the death) {tone=late}
    """,
    "tiebreak": """
        administrative tiebreak/tiebreaker [LPAREN [a] seeded draw RPAREN | , a seeded draw] | seeded draw
    """,
    "lead_verb": """
        {state=ahead} ~lead [<other:one_team>]
        {state=ahead} <standing> [<margin:amount> [point/points] | <score:scoreline>] (ahead/clear [of <other:one>] | in front [of <other:one>] | up [on <other:one>])
        {state=ahead} <standing> (in the lead | leading)
        {state=ahead} (~have | ~hold | ~build | ~open [up] | ~carry | ~take | ~enjoy | ~establish) a/an <size_of_lead> lead/advantage/cushion [over <other:one>]
        {state=ahead} (~have | ~hold) the lead/advantage
        ((~lead | <be> ahead in) {state=ahead} | (~trail in | <be> behind in) {state=behind}) <rounds:one_round> {in_round}
        {state=ahead fresh} (~take/~grab/~seize the lead | ~go/~move/~edge (ahead | in front)) [for good {lasting}]
        {state=behind} ~trail [<other:one_team>]
        {state=behind} <standing> [<margin:amount> [point/points] | <score:scoreline>] (behind [<other:one_team>] | down | adrift [of <other:one>] | trailing)
        {state=behind fresh} ~fall behind
        {state=level} <standing> (level | tied | all square | locked | deadlocked) [with <other:one>]
        {state=level fresh} (~draw level | ~level [the score/scores/match] | ~equalise)
        {state=ahead until_end} (~finish | ~end) [<the_match>] [<margin:amount> [point/points]] (ahead/clear [of <other:one>] | in front [of <other:one>])
        {state=behind until_end} (~finish | ~end) [<the_match>] [<margin:amount> [point/points]] (behind [<other:one>] | adrift [of <other:one>])
        {state=level until_end} (~finish | ~end) [<the_match>] (level | tied | all square | deadlocked) [with <other:one>] [on <number:figure> [points]]
        {state=ahead throughout} ~lead (throughout | from start to finish | all the way | wire to wire)
    """,
    "standing": "<be> | ~stand | ~sit | ~find themselves | ~fall | ~go",
    "size_of_lead": "[<score:scoreline> | <margin:figure> point]",
    "comeback": """
        (~come/~fight/~battle/~storm/~roar [back] | ~rally | ~recover) from (behind | <deficit>)
        (~fight/~battle/~come/~storm/~roar/~hit/~bounce/~strike back | ~rally | ~recover | ~respond) {partial}
        ~turn (it/things | <the_match>) around/round
        ~overturn/~overcome/~erase a/an (<margin:figure> point | <score:scoreline>) deficit
        ~overturn/~overcome/~erase a deficit [of <margin:amount> [points]]
        ~complete/~stage/~mount a/the comeback
    """,
    "deficit": """
        (<margin:amount> [point/points] | <score:scoreline>) down/behind
        a/an (<margin:figure> point | <score:scoreline>) deficit
    """,
    "inverted": """
        {act=result outcome=won} <contest> (~go | ~belong) [<score:scoreline>] to <subject:one>
        {act=result outcome=won} <contest> ~go (<subject:owner> way | the way of <subject:one>)
        {act=result outcome=won} <contest> <be> (won | taken | claimed) [<score:scoreline> | <by_margin>] by <subject:one>
        {act=result outcome=won manner=awarded} <contest> <be> awarded [<score:scoreline>] to <subject:one>
        {act=result outcome=lost} <contest> <be> lost by <subject:one>
        {act=result outcome=won} <contest> ~finish/~end <score:scoreline> (to | for | in favour of) <subject:one>
        {act=result outcome=won} <contest> ~finish/~end <score:scoreline> in <subject:owner> favour
        {act=result outcome=won} <the_score> <be> <score:scoreline> ((to | for | in favour of) <subject:one> | in <subject:owner> favour)
        {act=lead state=ahead} (it | the score) (<be> | ~stand at) <score:scoreline> (to | for | in favour of) <subject:one> <until:pause>
        {act=result outcome=won} (victory | the win/victory) ~go/~belong to <subject:one>
        {act=result outcome=won} the winners/winner/victors [of <contest>] <be> <subject:one>
        {act=result outcome=lost} the losers/loser [of <contest>] <be> <subject:one>
        {act=result outcome=won} <subject:owner> (winning margin | margin of victory) [over <other:one>] [<setting>] <be> <margin:amount> [point/points]
        {act=result} (it <be> | <contest> ~end/~finish in/with) <result_noun_of_any_kind> for <subject:one>
        {act=result} <result_noun_of_any_kind> for <subject:one>
        {act=result outcome=drew} nothing ~separate <subject:party> | {act=result outcome=drew} nothing could separate <subject:party>
        {act=lead state=ahead peak} <subject:owner> biggest/largest/widest lead [<setting>] <be> <margin:amount> [point/points]
        {act=scoreline} [<the_score> (: | <be>) | <contest> (~finish/~end | :) [:]] <subject:one_team> <named_score>
    """,
    "named_score": """
        <score:scoreline> <other:one_team>
        <number:figure> [, | –] <other:one_team> <other_number:figure>
        <number:figure> – <other_number:figure> <other:one_team>
    """,
    "the_score": "[the] [final/aggregate/overall] score/scoreline/result/tally [<setting>]",
    "contest": """
        <rounds:rounds> | <the_match> {span=match} [between <teams:party>] | it {span=match} | the <stage>
    """,
    "impersonal": """
        {act=contest impersonal} <course>
        {act=contest impersonal} <teams:party> ~be separated by <margin:amount> [point/points]
        {act=lead impersonal state=level} (the score/scores | it) <be> (level | tied | all square)
        {act=lead impersonal state=any} (the score | it) (~be | ~stand at) <score:scoreline> (<until:pause> | <when:moment>)
        {act=swings impersonal} the lead ~change hands <count:times>
        {act=swings impersonal} the lead never {not} ~change hands <count:some>
    """,
    "course": """
        <contest> <auxiliary>* (~finish | ~end | ~close) [at] <score:scoreline>
        <the_score> (<be> | ~read | :) <score:scoreline>
        <contest> <auxiliary>* (~finish | ~end) (in/as a [<score:scoreline>] draw/tie/stalemate | level | tied | all square | without a winner) {level}
        <contest> <be> (drawn | tied | a [<score:scoreline>] draw/tie) {level}
        (honours <be> even | there <be> no winner | the points/spoils <be> shared) {level}
        <contest> <auxiliary>* (~go to/into | ~need | ~require) (overtime | extra time) {extended}
        (overtime | extra time) <be> needed/required/played {extended}
        (no (overtime | extra time) ~be needed/required/played | there ~be no [need for] (overtime | extra time)) {extended not}
        <contest> <be> decided/settled
        <contest> <be> (close | tight) {tone=narrow}
        <contest> <be> (one sided | a rout) {tone=rout}
        <contest> <be> (void | [declared] void | voided) {void}
        the [final/winning] margin/gap/difference [of victory] [<setting>] <be> <margin:amount> [point/points]
        <margin:amount> point/points ~separate <teams:party>
        there <be> <margin:amount> point/points (in it | between <teams:party>)
        <contest> <auxiliary>* (~last | ~take | ~run [for] | ~be over in/after | ~end after) <length:duration>
        <contest> <auxiliary>* (~last | ~take | ~run [for]) <ticks:amount> ticks
        <contest> <auxiliary>* (~end | ~finish | ~be over) (inside | within) <length:within>
        <contest> <auxiliary>* (~go | ~last | ~run) (the [full] distance | to time | to the clock | its full length/course) {ending=time}
        <contest> <auxiliary>* (~go | ~last | ~run) the full <length:span> {ending=time}
        <contest> <auxiliary>* (~end | ~finish) ((in | with) [a/an] (elimination/wipeout | wipe out) | early) {ending=elimination}
        <contest> <auxiliary>* (~end | ~finish) (by elimination {ending=elimination} | on time {ending=time})
        <rounds:one_round> <be> the <round_rank> [round] [of the three | of <the_match>] [[,] (at | lasting) <length:duration>]
        the <round_rank> round [of <the_match>] <be> <rounds:one_round> [[,] (at | lasting) <length:duration>]
        <the_match> (~last | ~go | ~run to) <played:figure> rounds
    """,
    "round_rank": """
        longest {longest=length} | shortest/quickest {shortest=length}
        closest/tightest {shortest=margin} | most (one sided | lopsided) {longest=margin}
        highest scoring {longest=points} | lowest scoring {shortest=points}
    """,
    # What "Bolt's 40 points" went on to be.
    "upshot": """
        ~be (not enough | in vain) {act=result outcome=lost for_its_team} [for <own_team:one_team>]
        could not save <own_team:one_team> [from defeat] {act=result outcome=lost for_its_team}
    """,
}
