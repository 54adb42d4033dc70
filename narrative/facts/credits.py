"""What each incident adds to each measure, for a sport whose matches are short enough to count in one go."""

from collections import defaultdict

from narrative.dossier import Party
from narrative.facts.kinds import Incident, Share, Unknown


class Credits:
    def __init__(self) -> None:
        self._shares: dict[tuple[Party, str], list[Share]] = defaultdict(list)
        self._refusals: dict[str, str] = {}

    def add(self, incident: Incident, measure: str, amount: float, *holders: Party) -> None:
        for holder in holders if amount else ():
            self._shares[holder, measure].append(Share(incident, amount))

    def refuse(self, measure: str, why: str) -> None:
        """This match has no such figure, not even nought."""
        self._refusals[measure] = why

    def of(self, holder: Party, measure: str) -> list[Share]:
        if measure in self._refusals:
            raise Unknown(self._refusals[measure])
        return self._shares.get((holder, measure), [])
