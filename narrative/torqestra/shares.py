"""What each event adds to each measure. The statistics are the engine's own count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from engine.sport import SIDES, Event
from engine.torqestra.statistics import STATISTICS, Trail
from narrative.dossier import Party
from narrative.facts.kinds import POINTS, Incident, Share

_STEPS_PER_UNIT = {statistic.key: statistic.steps_per_unit for statistic in STATISTICS}
_SUMS = {
    "damage": ("armour_damage", "internal_damage"),
    "damage_taken": ("armour_damage_taken", "internal_damage_taken"),
    "friendly_damage": ("friendly_armour_damage", "friendly_internal_damage"),
}
# What each event adds for its actor. A spell of heat counts at its end but is seen from its start.
_COUNTED = {
    "misses": {"fire": 1, "hit": -1},
    "overheats": {"overheat_started": 1},
    "overheated_time": {"overheat_started": 0},
    "parts_destroyed": {"component_destroyed": 1},
}


class Shares:
    """A story asks for few of a match's hundreds of totals, so each is worked out when it is first wanted."""

    def __init__(
        self,
        events: Sequence[Sequence[Event]],
        incidents: Sequence[Sequence[Incident]],
        trail: Trail,
        parties: Mapping[str, Party],
    ) -> None:
        self._incidents = incidents
        self._by_type: dict[str, list[tuple[Event, Incident]]] = defaultdict(list)
        for pair in zip(chain(*events), chain(*incidents), strict=True):
            self._by_type[pair[0].type].append(pair)
        self._holders = {party: holder for holder, party in parties.items()}
        self._trail = trail
        self._known: dict[tuple[Party, str], list[Share]] = {}

    def of(self, party: Party, measure: str) -> list[Share]:
        if (party, measure) not in self._known:
            self._known[party, measure] = list(self._work_out(party, measure))
        return self._known[party, measure]

    def _work_out(self, party: Party, measure: str) -> Iterator[Share]:
        holder = self._holders[party]
        # The engine leaves overtime out of a team's points, and a story needs them.
        if measure == "disable_points" or (measure == POINTS and holder in SIDES):
            awards = ("disable", "zone_point") if measure == POINTS else ("disable",)
            for event, incident in self._of_types(awards):
                if incident.actor == party or (
                    holder in SIDES and event.after.get("side", event.actor) == holder
                ):
                    yield Share(incident, event.after["score"] - event.before["score"])
            return
        for key in _SUMS.get(measure, (measure,)):
            for number, place, steps in self._trail.get((holder, key), ()):
                yield Share(self._incidents[number - 1][place], steps / _STEPS_PER_UNIT[key])
        if measure == "hits_taken":
            yield from (
                Share(hit, 1)
                for event, hit in self._of_types(("hit",))
                if str(event.target).startswith(holder)
            )
        elif amounts := _COUNTED.get(measure):
            own = (
                incident
                for event, incident in self._of_types(tuple(amounts))
                if str(event.actor).startswith(holder)
            )
            yield from (Share(incident, amounts[incident.kind]) for incident in own)

    def _of_types(self, types: tuple[str, ...]) -> Iterator[tuple[Event, Incident]]:
        return (pair for kind in types for pair in self._by_type.get(kind, ()))
