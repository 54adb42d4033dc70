"""All that is shown of one played match. Nothing sealed can be reached through it: it needs a result."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic_core import from_json

from engine.errors import Refused
from engine.registry import sport_named
from engine.sport import Event, Nouns, PlayedRound
from league.rulesets.queries import rules_of
from league.seasons.models import Event as StoredEvent
from league.seasons.models import FixtureState, LineupSlot, Result, Round
from league.seasons.queries import slots_of
from league.seasons.storage import StoredMatch
from league.standings.queries import statistics_of


class Unavailable(Refused):
    """The match was not played, or what is stored of it has been changed."""


def require_played(match: FixtureState) -> None:
    if not match.was_played:
        raise Unavailable(f"Match {match.pk} is {match.status}, so it has no rounds, events or statistics.")


def _titles(nouns: Nouns, played: Round, regulation: int) -> dict[str, str]:
    if played.overtime:
        number = played.number - regulation
        return {"title": f"{nouns.overtime.capitalize()} {number}", "short_title": f"OT{number}"}
    title = nouns.round.capitalize()
    if nouns.round == nouns.match:
        return {"title": title, "short_title": ""}
    return {"title": f"{title} {played.number}", "short_title": f"{title[0]}{played.number}"}


class MatchSheet:
    def __init__(self, match: FixtureState) -> None:
        require_played(match)
        self.match = match
        self.result = Result.objects.select_related("match__fixture__ruleset").get(pk=match.pk)
        self.ruleset = self.result.match.fixture.ruleset
        self.sport = sport_named(self.ruleset.sport)
        self.rules = rules_of(self.ruleset.pk)

    def require_intact(self) -> StoredMatch:
        """A changed row could make any reader of it fail, or mislead."""
        stored = StoredMatch.load(self.match.pk)
        if stored.digest() != self.result.storage_digest:
            raise Unavailable(f"What is stored of match {self.match.pk} is not what the ledger recorded.")
        return stored

    @cached_property
    def played_rounds(self) -> Sequence[PlayedRound]:
        return self.require_intact().unpack()

    @cached_property
    def robots(self) -> Mapping[str, LineupSlot]:
        """By side and slot: `A1` and so on."""
        lineups = self.result.match.lineup_ids.items()
        return {f"{side}{slot.number}": slot for side, lineup_id in lineups for slot in slots_of(lineup_id)}

    @cached_property
    def names(self) -> dict[str, str]:
        robots = {subject: slot.robot.name for subject, slot in self.robots.items()}
        return {"A": self.match.name_a, "B": self.match.name_b} | robots

    @cached_property
    def rounds(self) -> list[dict[str, Any]]:
        stored = Round.objects.filter(match_id=self.match.pk).order_by("number").defer("commands", "frames")
        regulation, nouns = sum(not each.overtime for each in stored), self.sport.nouns
        return [
            {
                "number": each.number,
                **_titles(nouns, each, regulation),
                "overtime": each.overtime,
                "west": each.west,
                "ticks": each.ticks,
                "length": self.rules.display.clock(each.ticks),
                "score": {"A": each.score_a, "B": each.score_b},
            }
            for each in stored
        ]

    def sentence(self, row: StoredEvent, names: Mapping[str, str]) -> str:
        values = from_json(row.before), from_json(row.after)
        return self.rules.display.describe(
            Event(row.tick, row.type, row.actor, row.target, row.cause, *values), names
        )

    def summary(self) -> dict[str, Any]:
        return self.rules.display.summary(self.played_rounds)

    def heat_maps(self, round_number: int | None = None) -> dict[str, Any] | None:
        chosen = [each for each in self.played_rounds if round_number in (None, each.number)]
        return self.rules.display.heat_maps(chosen)

    def box_score(self) -> list[dict[str, Any]]:
        """A row for each team, followed by one for each of its robots."""
        statistics = statistics_of(self.match.pk, self.sport)
        figures = statistics["teams"] | statistics["robots"]
        return [
            {
                "subject": subject,
                "side": subject[0],
                "name": self.names[subject],
                "robot_id": self.robots[subject].robot_id if subject in self.robots else None,
                "statistics": figures[subject],
            }
            for subject in sorted(figures)
        ]

    def lineups(self) -> list[dict[str, Any]]:
        """A row for each robot, as it was fielded."""
        display = self.rules.display
        return [
            {
                "subject": subject,
                "side": subject[0],
                "slot": slot.number,
                "team": self.names[subject[0]],
                "name": slot.robot.name,
                "robot_id": slot.robot_id,
                "build": slot.build.document,
                "parts": display.parts(slot.build.document),
                "figures": self.rules.appraise_build(slot.build.document).figures,
                "tactics": slot.tactics.document,
                "tactics_in_words": display.tactics(slot.tactics.document),
            }
            for subject, slot in self.robots.items()
        ]
