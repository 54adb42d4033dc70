"""CFL as the newsroom's registry lists it."""

from narrative.beat import Beat
from narrative.cfl import commentary, performances, results, seasons, storylines
from narrative.cfl.course import course
from narrative.cfl.facts import match_facts
from narrative.cfl.vocabulary import VOCABULARY
from narrative.writer.storylines import upset

BEAT = Beat(
    vocabulary=VOCABULARY,
    match_facts=match_facts,
    result=results.result,
    storylines=(
        upset,
        storylines.early_knockout,
        storylines.late_knockout,
        storylines.turnaround,
        storylines.split_decision,
        storylines.control_over_damage,
        storylines.wheel_torn_off,
        storylines.overturned,
        storylines.self_destruction,
        storylines.double_knockout,
        storylines.unmarked,
    ),
    course=course,
    standouts=performances.standouts,
    remarks=performances.remarks,
    was_tense=results.was_tense,
    calls=commentary.calls,
    season_so_far=seasons.knockouts_so_far,
    season_leaders=seasons.most_knockouts,
    honours={"damage": "scored", "control": "earned", "hits": "landed"},
)
