"""Writes for the demo, on a spare core if there is one. Like `engine_room`, it loads nothing of Django."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from engine.canonical import canonical_json
from engine.sport import Event
from league.demo.engine_room import rules_in
from narrative import press
from narrative.dossier import Dossier, Party, Play
from narrative.verdicts import Call, Copy


class Parcel(NamedTuple):
    """A dossier in a form that can be sent to another process, as rules cannot."""

    dossier: Dossier
    play: tuple[str, Mapping[str, Party], Sequence[Sequence[Event]]] | None

    @classmethod
    def of(cls, dossier: Dossier) -> Self:
        play = dossier.play
        sent = (canonical_json(play.rules.document), play.robots, play.rounds) if play else None
        return cls(replace(dossier, play=None), sent)

    def opened(self) -> Dossier:
        if self.play is None:
            return self.dossier
        ruleset_json, robots, rounds = self.play
        return replace(self.dossier, play=Play(rules_in(self.dossier.sport, ruleset_json), robots, rounds))


def cover(parcel: Parcel) -> tuple[Copy, list[Call] | None]:
    """The article and, if there is play to describe, the commentary. One fact sheet serves both."""
    sheet = press.fact_sheet(parcel.opened())
    return press.write(sheet), press.commentate(sheet) if parcel.play else None
