from narrative.beat import Beat
from narrative.torqestra import commentary, performances, storylines
from narrative.torqestra.facts import match_facts
from narrative.torqestra.remarks import remarks
from narrative.torqestra.turning_point import turning_point
from narrative.torqestra.vocabulary import VOCABULARY

BEAT = Beat(
    vocabulary=VOCABULARY,
    match_facts=match_facts,
    storylines=(
        storylines.zones_over_the_fight,
        storylines.cooked,
        storylines.friendly_fire,
        storylines.mutual_elimination,
        storylines.one_robot_show,
    ),
    turning_point=turning_point,
    standouts=performances.standouts,
    remarks=remarks,
    calls=commentary.calls,
    honours={"points": "scored", "disables": "recorded", "hits": "landed"},
)
