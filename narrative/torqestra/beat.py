"""Torqestra as the newsroom's registry lists it."""

from narrative.beat import Beat
from narrative.torqestra import performances, results, score_calls, scoring_storylines, seasons, storylines
from narrative.torqestra.course import course
from narrative.torqestra.facts import match_facts
from narrative.torqestra.remarks import remarks
from narrative.torqestra.vocabulary import VOCABULARY
from narrative.writer.storylines import upset

BEAT = Beat(
    vocabulary=VOCABULARY,
    match_facts=match_facts,
    result=results.result,
    storylines=(
        scoring_storylines.comeback,
        upset,
        scoring_storylines.rout,
        scoring_storylines.late_winner,
        scoring_storylines.lost_with_more_rounds,
        scoring_storylines.sweep,
        storylines.zones_over_the_fight,
        storylines.cooked,
        storylines.friendly_fire,
        storylines.mutual_elimination,
        storylines.one_robot_show,
    ),
    course=course,
    standouts=performances.standouts,
    remarks=remarks,
    was_tense=results.was_tense,
    calls=score_calls.calls,
    season_so_far=seasons.scoring,
    season_leaders=seasons.attack_and_defence,
    honours={"points": "scored", "disables": "recorded", "hits": "landed"},
)
