"""Who was ahead on the way to the result."""

PHRASES = {
    "predicate": """
        {act=lead} <lead_verb>
        {act=comeback} <comeback>
    """,
    "lead_verb": """
        {state=ahead} ~lead [<other:one_team>]
        {state=ahead} <standing> [<gap>] (ahead/clear [of <other:one>] | in front [of <other:one>] \
            | up [on <other:one>] | to the good)
        {state=ahead} (<standing> (in the lead | leading | on top) | ~have their noses/nose (in front \
            | ahead))
        {state=ahead} could not (hold/hang on to | hold | keep | protect) (their | the) <until:one_round> \
            lead {link=free act=result outcome=lost span=match}
        {state=ahead} (~have | ~hold | ~build | ~open [up] | ~carry | ~take | ~enjoy | ~establish \
            | ~race/~move into) <a_lead>
        {state=ahead} ~go/~head/~come <until:pause> (with <a_lead> | [<gap>] (ahead/up/clear | in front) \
            | leading)
        {state=level} ~go/~head/~come <until:pause> (level | tied | locked | all square) \
            [on/at <number:figure> [points]]
        {state=behind} ~go/~head/~come <until:pause> (with <a_deficit> | [<gap>] behind/down/adrift \
            | trailing)
        {state=ahead} (~have | ~hold) the lead/advantage
        {state=ahead fresh} (~take/~grab/~seize the lead | ~go/~move/~edge/~pull (ahead | in front) \
            | ~overtake <other:one_team>) [for good {lasting}]
        {state=behind} ~trail [<other:one_team>] | {state=behind} ~face <a_deficit>
        {state=behind} <standing> [<gap>] (behind [<other:one_team>] | down | adrift [of <other:one>] \
            | trailing | in arrears)
        {state=behind fresh} ~fall behind
        {sometime} (~go <gap> (ahead/up/clear | in front) {state=ahead} | ~fall/~go <gap> behind \
            {state=behind})
        {state=level} <standing> (level | tied | all square | locked [together] | deadlocked) \
            [with <other:one>] [on/at <number:figure> [points]]
        {state=level fresh} (~draw level | ~level [the score/scores | the match {span=match}] | ~equalise)
        {state=ahead until_end} (~finish | ~end) [<the_match>] [<gap>] (ahead/clear [of <other:one>] \
            | in front [of <other:one>] | to the good | up | better off)
        {state=behind until_end} (~finish | ~end) [<the_match>] [<gap>] (behind [<other:one>] \
            | adrift [of <other:one>] | down | short [of <other:one>])
        {state=level until_end} (~finish | ~end) [<the_match>] (level | tied | all square | deadlocked) \
            [with <other:one>] [on/at <number:figure> [points]]
        {state=ahead throughout} ~lead (throughout | from start to finish | all the way | wire to wire)
        (~lead {state=ahead} | ~trail in {state=behind}) <rounds:one_round> {in_round}
        {state=ahead fresh lasting} ~turn/~swing (it/things | <the_match>) (around/round | their way)
        {state=ahead} (~protect | [<be>] ~sit on) <a_lead>
        {state=ahead} (~throw away | ~squander | ~blow | ~waste | ~let slip | ~surrender | ~give up) \
            (<a_lead> | the lead) {link=free act=result outcome=lost span=match}
    """,
    "gap": "<margin:amount> [point/points] | <score:scoreline>",
    "a_lead": """
        a/an [<score:scoreline> | <margin:figure> point] lead/advantage/cushion [over <other:one>]
        a lead/advantage/cushion of <margin:amount> [point/points] [over <other:one>]
    """,
    "a_deficit": """
        a/an [<score:scoreline> | <margin:figure> point] deficit/hole
        a deficit of <margin:amount> [point/points]
    """,
    "standing": "<be> | ~stand | ~sit | ~find themselves",
    "comeback": """
        (~come/~fight/~battle/~storm/~roar/~claw [back] | ~rally | ~recover) from (behind \
            | <gap> down/behind | <a_deficit> | (a round down | a/an <grim> start | losing the first/opening \
            round) {round_down})
        (~fight/~battle/~come/~storm/~roar/~hit/~bounce/~strike/~claw back | ~rally | ~recover | ~respond) \
            {partial}
        ~overturn/~overcome/~erase/~reverse <a_deficit> | ~wipe out <a_deficit>
        ~complete/~stage/~mount a/the comeback/turnaround/fightback
    """,
    "inverted": """
        {act=lead state=ahead peak} <subject:owner> biggest/largest/widest lead [<setting>] <be> \
            <margin:amount> [point/points]
        {act=lead state=ahead} <subject:owner> lead/advantage [<setting>] (<be> | ~stand at) <margin:amount> \
            [point/points]
        {act=lead state=ahead} (it | the score | the aggregate) (<be> | ~stand at) <score:scoreline> \
            <in_favour> (<until:pause> | <when:moment>)
        {act=lead state=ahead fresh lasting} the turning point ~come <subject:the_winner>
    """,
    "impersonal": """
        {act=lead impersonal state=level} (the score/scores | it) <be> (level | tied | all square)
        {act=lead impersonal state=any} (the score | it) (~be | ~stand at) <score:scoreline> (<until:pause> \
            | <when:moment>)
        {act=swings impersonal} the lead ~change hands <count:times>
        {act=swings impersonal} the lead never {not} ~change hands <count:some>
    """,
}
