"""The table, runs of results, records and matches still to come."""

PHRASES = {
    "season_setting": """
        (in | of) week/matchweek <week:whole> | (in | of) the <stage>
        (this | of the | in the | all) season [so far] {span=season} | so far [this season] {span=season}
        (in | of) <season_name:season_name> {span=season} | in the league {span=season stage=league}
        (this | of the) week {span=week}
        (in | of | over) its/their (career | history) {span=career}
        (last time out | in their last match) {meeting=previous}
        (when they/the [teams/sides] last met | in their last meeting) {meeting=rematch}
        after week/matchweek <table_week:whole>
        (before the match | at kick off | going/coming into the week/match | beforehand) {before}
    """,
    "stage": """
        final {stage=final} | (semifinal | semi final) {stage=semifinal}
        (quarterfinal | quarter final) {stage=quarterfinal} | tiebreak {stage=tiebreak}
    """,
    "predicate": """
        {act=place} <placing> [in/of the table/league/standings] [[,] on/with <number:amount> [league] \
            point/points]
        {act=place} (<be> | ~move/~go [up] | ~stay | ~remain) [now] on/to <number:amount> league point/points
        {act=place} ~have <number:amount> league point/points
        {act=gap} <table_standing> <margin:amount> league point/points (clear/ahead [of <other:one>] \
            {than=more} | (behind | adrift of) <other:one> {than=less})
        {act=gap} <table_standing> level on league points with <other:one> {than=same}
        {act=run} <run>
        {act=tally} (~win {noun=wins} | ~lose {noun=losses} | ~draw {noun=draws}) <of_matches>
        {act=qualified} (<be> | ~make) (sure/certain/assured of) (a playoff place | a place in the playoffs)
        {act=qualified} (~qualify for | ~reach | <be> [through] in/to/into) the playoffs
        {act=qualified fresh} ~clinch/~secure/~book/~seal (a playoff place/spot/berth | a/their place in the \
            playoffs)
        {act=advanced} (~reach | ~go/~be through to | ~advance to | ~book a/their place in) the <stage>
        {act=champion} (<be> [crowned] [the] champions | ~win/~take/~claim/~lift the title/championship)
        {act=meets} (~face | ~meet | ~play | ~take on) <other:one>
        {act=meets} ~meet
        {act=rated} (<be> | ~start [as]) [the] (favourites {than=more} | underdogs {than=less}) [on rating]
        {act=rated} <be> rated <margin:amount> point/points (above {than=more} | below {than=less}) \
            <other:one>
        {act=rated} <be> rated <number:amount>
        {act=milestone} ~reach/~pass <number:figure> career <noun>
        {act=record} ~set a league record (for | with) <record_measure> [[,] (with | at) <number:figure>] \
            [, ~beat/~pass the old mark of <previous:figure>]
        {act=tally fresh} (~record/~claim/~get/~earn/~collect/~take | ~suffer) [their] <number:count_th> \
            (win/victory {noun=wins} | defeat/loss {noun=losses} | draw {noun=draws})
    """,
    "record_measure": """
        the highest score {noun=score} | the widest winning margin {noun=margin} | wins in a row {noun=streak}
        <noun> in a match
    """,
    "table_standing": """
        (<be> | ~sit | ~stand | ~lie | ~stay | ~remain) [now] | ~finish {final}
        (~start | ~begin) the week {before}
    """,
    "placing": """
        <table_standing> [in] [joint {joint}] <place>
        (~lead | ~top | ~head) the table/league/standings <rank:top>
        ~stay/~remain/~hold [in] [joint {joint}] <place> {move=none}
        (~climb | ~rise | ~move/~go/~jump up | ~jump) [from <old_rank:ordinal>] to/into [joint {joint}] \
            <place> {move=up}
        (~drop | ~slip | ~fall | ~slide) [from <old_rank:ordinal>] to/into [joint {joint}] <place> {move=down}
        ~go top <rank:top> {move=up}
    """,
    "place": "<rank:ordinal> [place] | [the] top <rank:top> | [the] (bottom | last [place]) {bottom}",
    "run": """
        (~win {runs=won} | ~lose {runs=lost} | ~draw {runs=drew}) <number:figure> [matches/games] (in a row \
            | running | on the trot | straight)
        (~win {runs=won} | ~lose {runs=lost} | ~draw {runs=drew}) (<number:figure> \
            straight/consecutive/successive | their last <number:figure>) [matches/games]
        ~make it <number:figure> (wins {runs=won} | defeats/losses {runs=lost}) (in a row | running \
            | on the trot)
        (~record/~claim/~take | ~suffer | ~slip to) a/their <number:count_th> \
            straight/consecutive/successive (win/victory {runs=won} | defeat/loss {runs=lost})
        (<be> | ~stay | ~remain) [now] (unbeaten {runs=unbeaten} | (winless | without a win) {runs=winless}) \
            in <number:figure> [matches/games]
        ~end/~halt/~snap (<other:owner> | a) run of <number:figure> [straight] (wins {runs=won} \
            | defeats/losses {runs=lost}) {ended}
    """,
    "of_matches": """
        (<number:amount> | <number:none>) of [their/the] <whole:figure> [league {stage=league}] \
            matches/games/meetings
        <number:amount> [league {stage=league}] match/matches/games
        all <number:figure> [of their] [league {stage=league}] matches/games {entirely}
    """,
    "inverted": """
        {act=place} <the_result> (~lift/~take/~move/~send {move=up} | ~drop {move=down}) <subject:one> \
            [from <old_rank:ordinal>] [to/into] <place> [in/of the table]
        {act=place} <the_result> ~leave/~keep <subject:one> [in] <place> [in/of the table]
        {act=best} <subject:owner> [<score:scoreline>] (win/victory [over <other:one>]) [<setting_of_match>] \
            [, <score:scoreline> ,] <be> the (biggest/widest {most=most} | narrowest/closest {most=least})
    """,
    "the_result": """
        the result | the win/victory {just=won} | the defeat/loss {just=lost} | the draw {just=drew}
    """,
    "setting_of_match": "in week/matchweek <week:whole> | in the <stage>",
    "noun": "win/wins/victories {noun=wins} | defeats/losses {noun=losses}",
}
