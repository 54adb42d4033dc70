"""How much of something a team or a robot had, and what share of a total that was.

A sport supplies the `noun`s. The verb gives a `flow`, and the two together choose the measure.
"""

PHRASES = {
    "predicate": """
        {act=amount} <flow> <quantity>
        {act=amount} <flow> (<number:amount> | none <number:nothing>) [<against_theirs>]
        {act=amount} (<flow> | <bare_flow>) <share> [<whole:figure>]
        {act=amount} <flow> <share> [<whole:figure>] points {whole_noun=points} <source>
        {act=amount} <bare_flow> (<number:amount> | nothing <number:nothing> | <number:some>) \
            [<against_theirs>]
        {act=amount} ~score/~earn/~get/~take/~make {flow=made} (<number:amount> | nothing/none \
            <number:nothing> | any <number:some>) <source> [<against_theirs>]
        {act=amount flow=made} ~need <whole:amount> <whole_noun> to ~land/~score/~record <number:figure> \
            <noun>
        {act=amount flow=made} ~need <number:amount> <noun> to {link=tied act=amount} <flow> <quantity>
        {act=amount noun=points flow=made} <be> held/limited/restricted/kept to <number:amount> [point/points]
        {act=amount noun=points flow=received} ~hold/~limit/~restrict/~keep <versus:one_team> to \
            <number:amount> [point/points]
        {act=amount noun=points flow=made} ((<be> | ~go | ~finish | ~end up) (scoreless | pointless \
            | shut out | kept off the scoreboard) | ~draw a blank) <number:nothing>
        {act=amount noun=points flow=made} (~get on the board/scoreboard/scoresheet | ~trouble the scorers \
            | ~get off the mark) <number:some>
        {act=amount noun=points flow=made span=match} (~finish | ~end [up]) on/with <number:amount>
        {act=amount flow=made} (~reach | ~get to | ~make it to | ~hit) [the] <number:threshold> \
            (<noun> [mark] | {noun=points} [mark])
        {act=amount flow=made} (~pass/~top/~exceed/~break/~clear | ~go/~get past/over/beyond) [the] \
            <number:excess> (<noun> [mark/barrier] | {noun=points} [mark/barrier])
        {act=amount flow=made} (~reach | ~get into | ~make | ~hit) (double figures <number:double_figures> \
            | three/triple figures <number:three_figures>) (in/for <noun> | {noun=points})
        {act=amount flow=made} (~finish | ~end | ~fall | ~come up) <number:shortfall> (<noun> | {noun=points})
        {act=amount flow=made together} (~combine for | ~share) <quantity>
        {act=amount together} ~combine to <flow> <quantity>
        {act=amount flow=made} (~go [home] | ~finish | ~end [up] | ~come away | ~leave) [<the_match>] \
            without (<number:any> | <number:amount>) <noun> {not}
        {act=amount noun=points flow=made} (~put/~get/~have | ~post) <number:amount> on the board/scoreboard
        {act=amount noun=points flow=made} (~manage | ~muster | ~post | ~total | ~pile/~rack/~run up | ~add \
            | ~contribute | ~chip in with | ~put up | ~bring up | ~reply/~respond with | ~roar/~hit/~come \
            back with) <number:amount> {bare}
        {act=amount flow=made} ~pass/~top/~exceed <number:excess> in/for <noun>
        {act=amount flow=made} ~get/~take/~earn/~score/~collect <how_much> point/points <source>
        {act=amount noun=points flow=made entirely own_whole=self} ~do all its/their scoring
        {act=amount noun=points flow=made} ~come within <number:nearness>
        {act=amount flow=made entirely} (<be> responsible for | ~have | ~account for | ~record) the only \
            <noun> <whole_of:everyone> <number:just_one>
        {act=amount flow=made} ~have (<number:amount> | none <number:nothing>) of them
        {act=amount flow=made} ~share <whole_of:owner> <whole:figure> <noun> {together entirely}
        {act=amount noun=points flow=made} ~have nothing to show [for it/them] on the scoreboard \
            <number:nothing>
    """,
    "flow": """
        (~have | ~record | ~register | ~manage | ~post | ~tally | ~log | ~notch [up] | ~total | ~make \
            | ~get) {flow=made}
        (~rack/~chalk/~pile/~run/~put/~pick/~clock/~tot/~rustle up | ~contribute | ~produce | ~claim \
            | ~collect | ~earn) {flow=made}
        (~gather | ~amass | ~accumulate | ~bank | ~bag | ~muster | ~supply | ~provide | ~add | ~secure \
            | ~grab) {flow=made}
        (~chip/~weigh/~bring/~pull in [with] | ~account for | [<be>] credited with | <be> responsible/good \
            for | ~gain) {flow=made}
        (~hoover/~sweep/~mop/~scoop/~gobble up | <be> stuck on | ~make up for it with | ~scrape together \
            | ~help itself/themselves to | ~pile on | ~put | ~harvest | ~pocket | ~net | ~rake in | ~boast) \
            {flow=made}
        (~finish | ~end [up] | ~wind up | ~close) [<the_match>] with/on {flow=made span=match}
        (~come/~walk away | <be> left | ~reply/~answer/~respond | ~follow [up]) with {flow=made}
        (~finish | ~end) <rounds:one_round> with/on {flow=made}
        ~win {flow=won} | ~play {flow=played} | ~score {flow=scored}
        (~land | ~connect with/on | ~get in | ~find the target/mark with | <be> on target with) {flow=landed}
        (~fire [off] | ~attempt | ~launch | ~unleash | ~let/~get off | ~throw | ~let fly [with] | ~send down \
            | ~loose [off] | ~try) {flow=fired}
        (~deal [out] | ~inflict | ~dish/~hand/~hammer/~dole/~mete/~put/~pump out | ~cause | ~do | ~deliver \
            | ~rain down) {flow=dealt}
        ~take {flow=taken}
        (~suffer | ~sustain | ~absorb | ~soak up | ~receive | ~concede | ~give up/away | ~ship | ~allow \
            | ~endure) {flow=received}
        (<be> on the receiving/wrong end of | ~weather | ~withstand | ~leak | <be> hit for/with \
            | ~shrug off) {flow=received}
        ~lose {flow=lost}
        (~use [up] | ~burn [through] | ~consume | ~spend | ~expend | ~drain | ~get/~go through) {flow=used}
        (~miss [with] | ~waste) {flow=missed}
        (~bring up | ~scrape | ~eke/~grind out | ~squeeze out | ~come up with | ~turn in | ~run off \
            | ~put together) {flow=made}
        (~hit home with) {flow=landed}
    """,
    # Verbs that need no noun.
    "bare_flow": "(~score {flow=made} | ~concede {flow=received}) {noun=points bare}",
    "quantity": """
        <how_much> <noun> [there {there} | <setting>] [<against_theirs>]
        a combined <number:figure> <noun> {together}
        <number:amount> combined <noun> {together}
        <share> [<whole:figure>] <noun>
        <number:amount> <noun> (from | out of | on | off | with | in) <whole:amount> <whole_noun>
        <number:amount> <noun> [out] of <whole_of_all> <whole:figure>
        (every [single] | all) {entirely own_whole} <noun> [(it | they) ~fire/~take/~throw/~attempt]
        (a/an | the) (match/game {among=match} | team {among=team}) (high/best/leading {most=most} \
            | low {most=least}) <number:figure> <noun>
    """,
    # "Five of the Owls'", "all of its", "half of".
    "share": """
        (<number:amount> | none <number:nothing>) [out] of <whole_of_all>
        all <number:figure> {entirely} [of <whole_of_all> | {own_whole}]
        (all [of] | every one of | each of) <whole_of_all> {entirely}
        both [of] <whole_of:possessor> <number:two_in_all> {entirely}
        (any | a single one | even one) of <whole_of:possessor> <number:some>
        all but <short_by:figure> of <whole_of_all>
        <percentage:fraction> [of] <whole_of_all>
    """,
    "whole_of_all": "<whole_of:possessor> | (the | <the_match> <s>) <whole_of:everyone> | {own_whole}",
    "how_much": "<number:amount> | <number:none> | <number:any>",
    "against_theirs": """
        [,] (to | against | versus | compared with/to) (<rival:possessor> <rival_number:tally_or_amount> \
            | <rival_number:tally_or_amount> (for | by | from) <rival:one>)
        to <rival_number:tally_or_amount> <rival:the_rival>
    """,
    # "with 40 points": the verb is understood.
    "holding": "{act=amount} <quantity> <tail>*",
    "feat": """
        {act=amount flow=made} <subject:possessor> <number:amount> [<rounds:one_round>] (<noun> \
            | {noun=points}) [<setting>]
        {act=amount flow=made} <subject:possessor> total/tally/haul/score of <number:figure> (<noun> \
            | {noun=points})
        {act=amount flow=made} <number:amount> <noun> from/by <subject:one> and {link=gap} <number:amount> \
            from/by <subject:one>
        {act=amount flow=made noun=points} a haul/total/tally/score of <number:figure> [points]
        {act=amount flow=made} <number:amount> <noun> (from/by <subject:one> | each/apiece {each} from/by \
            <subject:party>) [<setting>]
    """,
    "noun": """
        [total/match] point/points {noun=points} [scored {counted=made} | conceded {counted=received}]
        rounds {noun=rounds} [won] | round win/wins {noun=rounds}
        match/matches/game/games {noun=matches} | league match/matches/game/games {noun=matches stage=league}
    """,
    # What can follow a sport's noun, as in "damage taken".
    "direction": "dealt/landed/inflicted/done {counted=made} | taken/received/absorbed {counted=received}",
    "came": "(~come | ~be scored/earned/won/collected/gathered/made) [entirely | solely | purely]",
    "credited_to": """
        (~come (from | courtesy of | through | via) | ~go to | ~belong to | ~be the work of | ~fall to \
            | ~be credited/down to | ~be (<done> | earned | collected | won) by) <subject:party> {named_last}
        ~be <subject:possessor> [work/doing]
    """,
    "part_of_own": """
        (<number:amount> | none <number:nothing> | not one <number:nothing>) of <subject:possessor> \
            [<whole:figure>] {own_whole=self}
        (all [<whole:figure>] [of] | every one of | each of | both [of] <whole:two_in_all>) \
            <subject:possessor> [<whole:figure>] {entirely own_whole=self}
        <subject:possessor> [<whole:figure>] {entirely own_whole=self}
        <percentage:fraction> [of] <subject:possessor> [<whole:figure>] {own_whole=self}
    """,
    "inverted": """
        {act=amount flow=made} <subject:possessor> [final] <noun> [total/tally/count/haul] [<setting>] (<be> \
            | ~come to | ~total | ~reach | ~stand at) <number:amount>
        {act=amount flow=made noun=points} <subject:possessor> [final] total/tally/score [<setting>] (<be> \
            | ~come to) <number:amount> [points]
        {act=amount} <how_much> <noun> <be> <done> by <subject:party>
        {act=amount flow=made} (<how_much> | <share> [<whole:figure>] | both [of] <whole_of:possessor> \
            <whole:two_in_all> {entirely} | every <whole_of:one_team> {entirely}) <noun> [<setting>] \
            <credited_to>
        {act=amount flow=made entirely} every [single] <noun> <whole_of:one_team> ~earn/~score/~get/~manage \
            <credited_to>
        {act=amount flow=made entirely whole_noun=points own_whole=self} every [single] point <subject:one> \
            ~earn/~score/~get/~manage <came> <source>
        {act=amount flow=made} <subject:possessor> <whole:figure> points {whole_noun=points own_whole=self} \
            (~include | ~be made up of) <number:amount> <source> [and {link=gap} <number:amount> <source>]
        <feat> ~include {link=part} <portion>
        {act=amount flow=made whole_noun=points} <origin> [alone] (~bring | ~give | ~earn) <subject:one> \
            <share> [<whole:figure>] points
        {act=amount flow=made} <origin> [alone] (~be worth | ~yield | ~bring | ~provide) <number:amount> \
            point/points (to | for) <subject:one>
        {act=amount flow=made entirely} the only <noun> <whole_of:everyone> <number:just_one> [<setting>] \
            <credited_to>
        {act=amount flow=made whole_noun=points} <part_of_own> points/total [all] (<came> <source> \
            | ~be <origin>)
        {act=amount flow=made} <part_of_own> <noun> [all] <came> (<setting> | <narrowing> | at the expense \
            of <other:one> | at <other:possessor> expense)
        {act=amount flow=made whole_noun=points own_whole=self} of <subject:possessor> <whole:figure> points \
            , <number:amount> <came> <source>
        {act=amount flow=made whole_noun=points} (<origin>) (~account for | ~make up | ~provide | ~supply \
            | ~bring [in] | ~be worth) <part_of_own> points/total
        {act=amount flow=made} <origin> [alone] (~bring | ~give | ~earn | ~yield | ~be worth) <subject:one> \
            <number:amount> [point/points] [<against_theirs>]
        {act=amount together} <subject:everyone> <how_much> <noun> <be> <done>
        {act=amount together flow=made} <subject:everyone> (there <be> | <contest> \
            ~produce/~see/~feature/~bring/~yield/~have/~contain) <how_much> <noun> [(from | by | on) either \
            team/side/camp]
        {act=amount flow=made} there <be> <how_much> <noun> (for | from) <subject:party>
        {act=amount} <number:amount> <noun> ~be all [that] <subject:one> [could] <flow>
    """,
    "done": """
        (scored | recorded | registered | made | claimed) {flow=made} | landed {flow=landed}
        fired {flow=fired}
        dealt/inflicted/done {flow=dealt}
    """,
}
