"""Who won a match or a round, by how much and how."""

PHRASES = {
    "predicate": """
        {act=result outcome=won} <winning_verb>
        {act=result outcome=lost} <losing_verb>
        {act=result outcome=drew} <drawing_verb>
        {act=result} <gain> <result_noun_of_any_kind>
        (~open/~start/~begin with {opening} | ~close/~finish/~end with {last_round} \
            | ~reply/~respond/~answer with | ~have | ~post | ~produce | ~sign off with {last_round} \
            | (~round it/things off | ~close it/things out) with {last_round} | ~edge/~move/~go/~pull ahead \
            with) <round_noun>
        {act=result outcome=won span=match} ~build/~base their win/victory on {link=free} (<round_noun> \
            | <feat>)
        {act=contest impersonal span=match} ~need/~require (overtime | extra time) {extended}
        {echo=active} ~repeat (that | the) [exact/very | same] score/scoreline/margin/result
        {act=result outcome=won} ~follow (it | that) [up] with (back to back | two | successive | a pair of) \
            <score:scoreline> rounds/wins <rounds:next_two>
    """,
    "winning_verb": """
        <beat> <other:party>
        ~win [out] [<prize>] [(over | from) <other:one>]
        <secure> <prize> [from/off <other:one>]
        {tone=narrow} ~edge/~shade/~nick/~pinch/~sneak/~squeak/~steal/~snatch <prize>
        {tone=comfortable} (~dominate | ~run/~walk away with | ~boss | ~control | ~own \
            | ~romp/~cruise/~storm through) <prize>
        (~prevail | ~triumph | ~come out on top | ~come out ahead | ~come through | ~finish/~end [up] on \
            top) [over <other:one>]
        (~get the job done | ~get over the line | ~get home | ~have the last laugh | ~take the \
            honours/spoils/points) {span=match}
        (~scrape/~squeak/~sneak/~edge home/through) {tone=narrow}
        (~romp/~cruise/~coast/~ease home) {tone=comfortable}
        (<be> | ~emerge | ~prove | ~finish | ~come away) victorious [over <other:one>]
        (~run out | ~emerge [as] | ~finish [as] | <be> | ~come/~walk away [as] | ~end up [as] | ~leave [as]) \
            [the] <winning> winner/winners/victors [over <other:one>]
        (<be> | ~prove) (too strong/good/much [for <other:one>] | the better/stronger team/side)
        (~have | ~get) the better of <rounds:rounds>
        ~have the measure of <other:one>
        {for_its_team} (<be> | ~finish | ~end up) on the winning side/end/team
        ~sweep <rounds:all_rounds> | ~sweep <other:one> <rounds:every_round>
        ~make/~complete a clean sweep [of the [three] rounds] <rounds:every_round>
        ~hand/~deal <other:one> a/an <winning> defeat/loss
        ~inflict a/an <winning> defeat/loss on <other:one>
        ~send/~condemn/~consign <other:one> ([down] to [a/an <winning>] defeat | packing | home empty handed)
        ~put <other:one_team> (away | to the sword {tone=comfortable}) | ~see <other:one_team> off
        <be> ^award <prize> {manner=awarded}
        ~need (overtime | extra time) to (<beat> <other:one> | ~win [<prize>]) {manner=overtime}
        ~need no (overtime | extra time) to (<beat> <other:one> | ~win [<prize>]) {manner=regulation}
        (~start/~begin/~open (brightly | well | strongly | better | best | [the] stronger/faster/better) \
            | ~make the better/stronger/brighter start | ~set the tone/pace | ~race/~fly/~burst out of the \
            blocks/traps | ~get off to a/the good/fast/flying/better/bright/strong/winning start) \
            <rounds:opening>
        ~finish/~end (strongly | the stronger | on a high) <rounds:closing>
        ~double up <rounds:first_two>
        ((~cling/~hang/~hold on | ~scrape through) {tone=narrow} | ~get it done | ~finish the job \
            | ~pull through | ~take the day | ~come good) {span=match}
        ~pull/~run away {tone=comfortable}
        ~have <margin:amount> point/points (in hand | to spare) {span=match} [at the end/finish]
        ~start/~begin the brighter/stronger/better <rounds:opening>
        ~overhaul/~overtake <other:one_team> {tone=comeback}
        ~make (short/light work | mincemeat) of <other:one_team> {tone=comfortable}
        ~take <other:one_team> apart {tone=comfortable}
        (<be> | ~prove) (far | much | way | just | simply) too strong/good/much [for <other:one>]
        ~come through (a tight/close one/match/game/contest/finish | a thriller | a nail biter) \
            {tone=narrow span=match}
        (~race/~sail/~breeze through) <rounds:one_round> {tone=comfortable}
        (~end up | ~finish | <be> | ~leave) a winner {for_its_team}
        ~take/~win/~claim/~edge a/an <rounds:one_round>
        (~come/~get/~fly/~race out of the blocks/traps | ~start/~open up) with a/an <score:scoreline> \
            (<rounds:one_round> | start <rounds:opening>)
        ~have [far/way] too much for <other:one_team>
        (~sweep/~blow/~surge past | ~carve up | ~tear apart | ~roll over) <other:one_team> {tone=comfortable}
        ~tear/~pull/~pick <other:one_team> apart {tone=comfortable}
        (~squeak/~scrape/~sneak/~edge through) <rounds:one_round> {tone=narrow}
        ~complete/~seal/~finish (the | a) [clean] sweep <rounds:every_round>
        ~follow [up] a/an <score:scoreline> <rounds:one_round> with {link=free} <round_noun>
        ~swarm all over <other:one_team> {tone=comfortable}
        (~wrap (it | things) up | ~settle (it | things | matters)) {it}
        ~make it a clean sweep [of the [three] rounds] <rounds:every_round>
    """,
    "losing_verb": """
        ~lose [out] [<prize>] [[<score:scoreline> | <by_margin>] [,] to <other:one>]
        (~drop | ~surrender | ~concede | ~give up/away | ~cede) <rounds:rounds> [[<score:scoreline>] to \
            <other:one>]
        ~lose <prize> , <score:scoreline> , to <other:one>
        (~fall | ~go down | ~succumb | ~bow) [<score:scoreline> | <by_margin>] to <other:one_team>
        ~go down (<score:scoreline> | <by_margin>)
        (~fall | ~come up) [[an agonising {tone=narrow}] <margin:amount> [point/points] | just/agonisingly \
            {tone=narrow} | well {tone=comfortable}] short [of <other:one>]
        (~come off | <be> | ~finish) second best [to <other:one>]
        [<be> | ~get] [narrowly {tone=narrow} | comfortably/soundly/well/heavily {tone=comfortable}] \
            <beaten> [<score:scoreline> | <by_margin>] [by <other:one>]
        (<be> | ~finish | ~end up) (on the losing side/end/team {for_its_team} | [as] the losers \
            | the beaten team/side)
        (<be> | ~finish | ~end up) on the wrong end/side of (a/an <winning> | the) \
            scoreline/score/result/defeat/loss
        (~come/~go/~walk away | ~leave | ~go home | ~finish | ~end up | <be> left) (empty handed \
            | with nothing | beaten) {span=match}
        (<be> no match for | ~have no answer to/for | could not live with) <other:one_team>
        could not (~make up the ground/difference/gap/deficit | ~catch up | ~close the gap | ~recover) \
            {span=match}
        (~start/~begin (badly | poorly | slowly) | ~make a slow/poor/bad start) <rounds:opening>
        {manner=forfeit} ~forfeit [<the_match>] [to <other:one>]
        could not make it count/pay/tell {span=match}
        (~be | ~finish) <margin:amount> point/points short {span=match}
        <be> sent home [with a/an <winning> defeat | empty handed]
        ~come within <margin:figure> [point/points] of (~win/~take <prize> | victory | the win)
    """,
    "drawing_verb": """
        (~draw | ~tie) [<prize>] [<score:scoreline>] [with <other:one>]
        (~share | ~split) (the points/spoils/honours | <rounds:one_round>) [with <other:one>]
        ~hold <other:one> to a/an [<score:scoreline>] draw/tie
        <be> held to a/an [<score:scoreline>] draw/tie [by <other:one>]
        could not be separated/split | <be> inseparable | ~cancel each other out
    """,
    "secure": """
        ~take | ~claim | ~secure | ~clinch | ~seal | ~carry | ~capture | ~wrap up | ~close out | ~bag | ~grab
        ~pick up | ~pocket | ~bank | ~get | ~manage | ~collect | ~pull back | ~salvage | ~add
    """,
    "beat": """
        ~beat | ~defeat | ~overcome | ~best | ~down | ~see off | ~get past | ~get the better of | ~dispatch
        ~sink
        ~outlast {span=match} | ~topple | ~conquer | ~hold/~fend off | ~top | ~take care of | ~account for
        ~outdo | ~vanquish
        ~take/~bring down | ~knock off | ~dispose of | ~deal with | ~put away | ~turn over | ~deny | ~sting
        ~floor | ~fell
        ~overhaul {tone=comeback} | ~repel | ~stop | ~tame | ~subdue
        (~swat/~bat aside | ~outstrip | ~see to) {tone=comfortable}
        (~bury | ~destroy | ~smash | ~annihilate | ~obliterate) {tone=rout}
        (~edge [out/past] | ~pip | ~squeeze/~scrape/~squeak/~sneak/~slip past | ~nip | ~shade) {tone=narrow}
        (~brush aside | ~sweep aside | ~ease/~cruise/~power/~breeze past | ~outclass | ~outplay | ~overpower \
            | ~dominate) {tone=comfortable}
        (~rout | ~thrash | ~crush | ~hammer | ~trounce | ~demolish | ~overwhelm | ~thump | ~steamroll \
            | ~dismantle) {tone=rout}
        (~blow away | ~batter | ~maul | ~flatten | ~wallop | ~swamp | ~humble | ~run riot against) {tone=rout}
        (~upset | ~stun | ~shock) {tone=upset}
    """,
    "beaten": """
        ^beat | ^defeat | ^overcome | ^best | ^see off | ^dispatch | ^sink | ^undo | ^outdo | ^topple
        sent packing
        ^down | ^vanquish | ^outlast {span=match} | ^hold off | ^put away | ^turn over | ^sting | ^tame
        ^deny
        (^swat/^bat aside | ^take apart) {tone=comfortable} | ^overhaul {tone=comeback}
        (^bury | ^destroy | ^smash) {tone=rout}
        (^edge [out] | ^pip | ^shade | ^squeeze out) {tone=narrow}
        (^brush aside | ^sweep aside | ^outclass | ^outplay | ^overpower | put to the sword) \
            {tone=comfortable}
        (^rout | ^thrash | ^crush | ^hammer | ^trounce | ^demolish | ^overwhelm | ^thump | ^blow away) \
            {tone=rout}
        (^batter | ^maul | ^flatten | ^wallop | ^swamp | ^steamroll | ^dismantle) {tone=rout}
        (^upset | ^stun | ^shock) {tone=upset}
    """,
    "prize": """
        <rounds:rounds> | only {only_then} <rounds:one_round> | <rounds:one_of_them>
        <the_match> {span=match} | it {it} | that one {it}
        the <stage>
    """,
    "gain": """
        (~seal | ~clinch | ~wrap up | ~close out | ~complete) {span=match}
        ~claim | ~secure | ~record | ~earn | ~take | ~post | ~notch [up] | ~pick up | ~register
        ~get | ~score | ~chalk up | ~bank | ~grab | ~celebrate | ~collect | ~pull off | ~manage
        (~come/~walk away | ~finish | ~leave | ~go home) with | ~suffer | ~taste
        ~slip/~slump/~fall/~go/~crash to
        ~go down to | ~find | ~force | ~enjoy | ~have | ~hold/~hang on for {tone=narrow} | ~snatch | ~bag
        ~play out | ~settle for | ~have to settle for | ~fight/~battle/~play to | ~grind out
        (~scrape | ~eke out | ~squeeze out | ~sneak) {tone=narrow}
        ~cruise/~ease/~stroll/~power/~storm/~romp/~race/~coast to {tone=comfortable}
    """,
    "result_noun": "{act=result} <result_noun_of_any_kind>",
    "result_noun_of_any_kind": """
        [a/an/the/their] <winning> (win/victory/triumph | success) {outcome=won} [over <other:one>]
        [a/an/the/their] <winning> defeat/loss/reverse {outcome=lost} [(to | at the hands of) <other:one>]
        [a/an/the/their] <winning> defeat of <other:one> {outcome=won}
        [a/an/the/their] [<score:scoreline>] rout/thrashing/demolition/drubbing of <other:one> \
            {outcome=won tone=rout}
        [a/an/the/their] [<score:scoreline>] draw/tie/stalemate {outcome=drew} [with <other:one>]
        a (winner | way to win) {outcome=won}
    """,
    "result_in_passing": """
        (<subject:owner> | {for_its_team}) <result_noun>
        {act=result outcome=won} a/an <winning> <subject:one_team> win/victory
        (a losing cause/effort | vain) {act=result outcome=lost for_its_team}
    """,
    # "A 152–118 second round": its score is the subject's first.
    "round_noun": """
        {act=scoreline} (a/an/the/their | <subject:owner>) <score:scoreline> (<rounds:one_round> \
            | <rounds:bare_nth> | round | start <rounds:opening>)
        {act=result outcome=won} (a/an/the/their | <subject:owner>) <winning> win/victory in \
            <rounds:one_round>
        {act=result outcome=won} a/an/the/their <winning> <rounds:one_round> win/victory
        {act=result outcome=won} a/an (big/huge/dominant/strong/storming {tone=comfortable}) \
            <rounds:one_round>
        {act=result outcome=won} <rounds:counted_rounds>
        {act=result outcome=lost} a/an/their <grim> (start <rounds:opening> | <rounds:one_round>)
        {act=lead state=behind} (<a_deficit> | their <margin:figure> point deficit) (<until:pause> \
            | from <until:one_round>)
        {act=lead state=ahead} <subject:owner> (<margin:figure> point | <score:scoreline>) \
            lead/cushion/advantage (<until:pause> | from <until:one_round>)
        {act=compare than=more flow=made teams_only} (<subject:owner> | a/an) [<score:scoreline> \
            | <margin:figure> point] advantage/edge/lead (in | on) <contested>
    """,
    # What can stand before "win".
    "winning": """
        [<tone>] [<score:scoreline> | <margin:figure> point] [overtime {manner=overtime} | overall/aggregate \
            {span=match}]
    """,
    "tone": """
        (narrow/slender/tight/close/slim | hard fought) {tone=narrow}
        comfortable/convincing/clear/commanding/easy/decisive/emphatic/dominant/big/handsome \
            {tone=comfortable}
        heavy/crushing/thumping/lopsided/resounding/huge/runaway {tone=rout}
        (comeback | come from behind) {tone=comeback}
        upset/shock/surprise {tone=upset}
        (late | last gasp) {tone=late}
    """,
    "manner": """
        (in regulation [time] | in normal time | (without [needing | the/any need for] | with no need for) \
            (overtime | extra time)) {manner=regulation}
        with no (overtime | extra time) needed/required {manner=regulation}
        after (overtime | extra time) {manner=overtime}
        (by | on | through | via | after | in) [a/an/the] <tiebreak> {manner=seeded_draw}
        (by | on | through) [a] forfeit {manner=forfeit}
        (by | on | through | after) [a/an] [official] ruling {manner=awarded}
        by elimination/wipeout {ending=elimination} | on time {ending=time}
        (on [total] points | on the scoreboard) {on_points}
        (late | late on | at the death) {tone=late}
    """,
    "tiebreak": """
        administrative tiebreak/tiebreaker [LPAREN [a] seeded draw RPAREN | , a seeded draw] | seeded draw
    """,
    "went_to": """
        (~go | ~belong | ~fall) [<score:scoreline>] to <subject:one> {named_last}
        ~go [<score:scoreline>] (<subject:owner> way | the way of <subject:one>)
        <be> (won | taken | claimed | (edged | shaded) {tone=narrow}) [<score:scoreline> | <by_margin>] by \
            <subject:one>
        <be> awarded [<score:scoreline>] to <subject:one> {manner=awarded}
        (~finish/~end/~go | <be>) <score:scoreline> <in_favour>
        <be> another <score:scoreline> <in_favour>
        <be> (<subject:owner> | theirs <subject:they>)
        <be> all <subject:one_team> {tone=comfortable}
    """,
    "in_favour": """
        (to | for | in favour of) <subject:one> {named_last} | in <subject:owner> favour | <subject:owner> way
    """,
    "of_which_round": """
        {it} <subject:one> <auxiliary>* {act=result} (~win/~take/~claim {outcome=won} \
            | ~edge/~shade/~nick/~pinch/~steal {outcome=won tone=narrow} | ~lose/~drop {outcome=lost})
        {it act=result outcome=won} <went_to>
        {it act=contest impersonal} <course>
    """,
    "inverted": """
        {act=result outcome=won} <contest> <auxiliary>* <went_to>
        {act=result outcome=lost} <contest> <be> lost by <subject:one>
        {act=result outcome=won} <the_score> (<be> | ~read | ~finish/~end) <score:scoreline> <in_favour>
        {act=result outcome=won} [the] (victory | win | honours | spoils | result) {span=match} <went_to>
        {act=result outcome=won} the winners/winner/victors [of <contest>] <be> <subject:one>
        {act=result outcome=lost} the losers/loser [of <contest>] <be> <subject:one>
        {act=result outcome=won} <subject:owner> (winning margin | margin [of victory]) [over <other:one>] \
            [<setting>] (<be> | ~stand at | ~come to) <margin:amount> [point/points]
        {act=result outcome=won only_then} <subject:owner> (only/sole/lone round win/victory | only round) \
            (~come | <be>) [in] <rounds:one_round>
        {act=result} (it <be> | <contest> ~end/~finish in/with | <contest> <be>) <result_noun_of_any_kind> \
            for <subject:one>
        {act=result outcome=won} <contest> ~end/~finish in/with a/an <winning> <subject:one_team> win/victory
        {act=result} <result_noun_of_any_kind> for <subject:one>
        {act=result outcome=won} it ~be a clean sweep [of the [three] rounds] <rounds:every_round> for \
            <subject:one>
        {act=result outcome=lost} there ~be no joy/luck for <subject:one_team> {named_last}
        {act=compare than=more noun=rounds flow=made} (it | <the_match>) (~finish/~end | ~be) \
            <score:round_count> <in_favour>
        {act=result outcome=won span=match} <subject:owner> edge/advantage (~lie | ~come | ~be) \
            {link=free act=compare than=more flow=made teams_only} (in | from | on) <contested>
        {act=result outcome=drew} (nothing [could] ~separate | there <be> nothing (between | to separate)) \
            <subject:party>
        {act=result outcome=won manner=regulation} (no (overtime | extra time) ~be needed/required \
            | there ~be no need for (overtime | extra time)) for <subject:one> to (<winning_verb> | settle it)
        {act=result} (it <be> | what) a/an (<grim> {outcome=lost} | <grand> {outcome=won}) \
            (<rounds:one_round> | day/match/afternoon/night/outing) (for | from) <subject:one_team> \
            {named_last}
        {act=scoreline} [<the_score> (: | <be>) | <contest> (~finish/~end | :) [:]] <subject:one_team> \
            <named_score>
        {act=result outcome=won span=match} <margin:amount> point/points ~be the [final/winning] \
            margin/gap/difference [at the end/finish] [,] <in_favour>
        {act=result outcome=won span=match} the [final/winning] margin/gap/difference ~be <margin:amount> \
            [point/points] [,] <in_favour>
        {act=result outcome=won} <rounds:rounds> (~produce | ~end/~finish with | ~have) the [very] same \
            score/scoreline (, | :) <score:scoreline> <in_favour>
        {act=result outcome=won} <margin:amount> point/points ~be <subject:owner> [winning] margin \
            [of victory]
    """,
    "grim": """
        miserable/bad/poor/tough/rough/grim/forgettable/dismal
        disappointing/dreadful/awful/terrible/slow/shaky
    """,
    "grand": "good/great/fine/superb/happy/winning",
    "named_score": """
        <score:scoreline> <other:one_team>
        <number:figure> [, | –] <other:one_team> <other_number:figure>
        <number:figure> – <other_number:figure> <other:one_team>
    """,
    "the_score": """
        [the] [final/aggregate/overall/total] score/scoreline/result/tally/scoreboard/aggregate [<setting>]
    """,
    # What "Bolt's 40 points" or "a 90–30 second round" went on to be.
    "upshot": """
        (~be/~prove (not | never | nowhere near | not nearly/quite | never going to be) enough | ~be/~come \
            in vain | ~count for nothing | ~go unrewarded | ~come in (defeat | a losing cause/effort)) \
            {act=result outcome=lost for_its_team span=match} [<for_them>]
        (~do/could not (~bring/~give/~earn <subject:one_team> [the] victory/win | ~win <subject:one_team> \
            <the_match>) | ~leave (them | <subject:one_team>) [well] short [of victory]) \
            {act=result outcome=lost span=match}
        ~do/could not (stop/prevent/keep) {regardless} <subject:one_team> [from] <verbs>
        could not (save <subject:one_team> [from defeat] | prevent defeat) \
            {act=result outcome=lost for_its_team span=match}
        {act=result outcome=won span=match} ~be/~prove enough (for <subject:one> [to <winning_verb>] \
            | to <winning_verb>)
        {act=result outcome=won span=match} ~be all <subject:one> needed [to <winning_verb>]
        {act=result outcome=won span=match} ((~settle/~seal/~decide/~clinch/~win/~finish (it | things \
            | matters | <the_match>) [off] | ~wrap (it | things) up | ~do the job) <in_favour> \
            | ~give/~earn/~bring <subject:one> [the] win/victory/match)
        {act=result outcome=won span=match} ~carry/~power/~lead/~help/~lift/~fire/~drive <subject:one_team> \
            (to [a/an/the <winning>] win/victory [over <other:one>] | past <other:one>)
        {act=lead state=ahead fresh lasting it} ~turn/~swing (<the_match> | it | things) [around/round \
            | on its head] <in_favour>
        {act=lead state=ahead it} ~give/~hand <subject:one_team> <a_lead>
        {act=result outcome=won span=match} (~make [all] the difference | ~be/~prove (decisive \
            | the difference | [the] key) | ~tell [the story]) {for_its_team} [for <subject:one_team>]
        {act=result outcome=lost span=match} ~be/~prove too much (for <subject:one_team> \
            [to (claw/pull/make back/up | overturn | overcome | recover)] | to (claw/pull/make back/up \
            | overturn | overcome))
        {act=result outcome=won span=match} ~set <subject:one_team> (on their way | up) [for/to [the] \
            victory/win]
        {act=rank} ~be enough to make <subject:one> <title_itself>
        {act=result outcome=lost span=match} (~do not last | ~come to nothing | ~evaporate | ~be wiped out \
            | ~be overturned)
    """,
    "afterthought": """
        (it/that ~be not enough | it/that ~do/could not save them [from defeat] | to no avail | it/that \
            ~count for nothing) {act=result outcome=lost for_its_team span=match}
        (it/that ~be/~prove enough) {act=result outcome=won for_its_team span=match}
        [albeit] (on the losing side/team | in defeat | in a losing cause/effort) \
            {act=result outcome=lost for_its_team span=match}
    """,
    "for_them": """
        for <subject:one_team>
        to (save <subject:one_team> [from defeat] | win them a round <rounds:every_round> \
            | win [it | <the_match>] | avoid/prevent defeat | get the win)
    """,
}
