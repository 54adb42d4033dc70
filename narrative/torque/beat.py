"""Torque as the newsroom's registry lists it."""

from narrative.beat import Beat
from narrative.torque import commentary, performances, results, seasons, storylines
from narrative.torque.course import course
from narrative.torque.facts import match_facts
from narrative.torque.vocabulary import VOCABULARY
from narrative.writer.storylines import upset

BEAT = Beat(
    vocabulary=VOCABULARY,
    match_facts=match_facts,
    result=results.result,
    storylines=(
        upset,
        storylines.walkout,
        storylines.sweep,
        storylines.settled_on_health,
        storylines.comeback,
        storylines.hyper_finish,
        storylines.second_mover,
        storylines.turn_limit,
        storylines.healer,
    ),
    course=course,
    standouts=performances.standouts,
    remarks=performances.remarks,
    was_tense=results.was_tense,
    calls=commentary.calls,
    season_so_far=seasons.health_so_far,
    season_leaders=seasons.most_health,
    honours={"damage": "dealt", "knockouts": "recorded", "spells": "cast", "healing": "did"},
)
