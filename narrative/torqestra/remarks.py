"""What a fictional coach points to: something that the report has not said."""

from collections.abc import Collection

from narrative.dossier import Party
from narrative.words import some, times
from narrative.writer.plan import tag
from narrative.writer.view import View


def remarks(view: View, given: Collection[str], team: Party) -> list[str]:
    match, rival = view.match, view.match.rival_of(team)

    def fresh(party: Party, measure: str) -> float:
        return 0 if tag(party, measure) in given else match.value(party, measure)

    zones, found = fresh(team, "zone_points"), []
    if team == view.winner:
        if zones > match.value(rival, "zone_points"):
            found += [f"We took {some(zones, 'point')} from the zones", "We won the zones"]
        if fresh(team, "disables") > match.value(rival, "disables"):
            found += ["We won the fight", f"We recorded {some(match.value(team, 'disables'), 'disable')}"]
        return found
    if fresh(rival, "zone_points") > zones:
        found.append("We lost the zones")
    if fresh(rival, "zone_points") > 2 * zones > 0:
        found.append(f"We took only {some(zones, 'point')} from the zones")
    if fresh(rival, "disables") > match.value(team, "disables"):
        found += ["We lost the fight", f"We were knocked out {times(match.value(team, 'times_disabled'))}"]
    return found
