"""Stand-ins for all that users have named, so that an instruction in a name never reaches a model."""

import re
from collections import Counter
from dataclasses import replace

from narrative.dossier import Dossier, Meeting, Party, Season

_ALIAS = re.compile(r"\b(?:Team|Robot|Season)\d+\b")


class Aliases:
    """`dossier` is the one given, with `Team1`, `Robot1`, `Season1` and so on for its names."""

    def __init__(self, dossier: Dossier) -> None:
        self._aliases: dict[tuple[str, int], str] = {}
        self._names: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        play = dossier.play
        self.dossier = replace(
            dossier,
            meeting=dossier.meeting and self._meeting(dossier.meeting),
            play=play and replace(play, robots={key: self._party(each) for key, each in play.robots.items()}),
            season=dossier.season and self._season(dossier.season),
            totals=[total._replace(party=self._party(total.party)) for total in dossier.totals],
            records=[record._replace(holder=self._party(record.holder)) for record in dossier.records],
        )

    def restore(self, text: str) -> str:
        """In one pass, since a real name may look like an alias."""
        return _ALIAS.sub(lambda found: self._names.get(found[0], found[0]), text)

    def _alias(self, kind: str, identity: int, name: str) -> str:
        if (kind, identity) not in self._aliases:
            self._counts[kind] += 1
            alias = f"{kind.title()}{self._counts[kind]}"
            self._aliases[kind, identity], self._names[alias] = alias, name
        return self._aliases[kind, identity]

    def _party(self, party: Party) -> Party:
        return party._replace(name=self._alias(party.kind, party.id, party.name))

    def _meeting(self, meeting: Meeting) -> Meeting:
        a, b, *robots = map(self._party, (meeting.a, meeting.b, *meeting.robots))
        return replace(meeting, a=a, b=b, robots=tuple(robots))

    def _season(self, season: Season) -> Season:
        return replace(
            season,
            name=self._alias("season", season.id, season.name),
            teams=[self._party(team) for team in season.teams],
            meetings=[self._meeting(meeting) for meeting in season.meetings],
        )
