from collections.abc import Iterator
from typing import ClassVar

from engine.canonical import Document, digest_of
from league.ledger.events import LedgerEvent
from league.ledger.models import Record
from league.teams.models import BuildVersion, Renaming, RobotIdentity, TacticsVersion, Team, Version


class TeamRegistered(LedgerEvent):
    TYPE = "TeamRegistered"

    team_id: int
    name: str
    code: str
    colour: str
    city: str
    about: str
    fictional: bool

    def records(self) -> Iterator[Record]:
        yield Team(id=self.team_id, name=self.name, fictional=self.fictional)


class TeamRenamed(LedgerEvent):
    TYPE = "TeamRenamed"

    team_id: int
    name: str

    def records(self) -> Iterator[Record]:
        yield Renaming(**dict(self))


class TeamRestyled(LedgerEvent):
    TYPE = "TeamRestyled"

    team_id: int
    code: str
    colour: str
    city: str
    about: str


class OwnerChanged(LedgerEvent):
    TYPE = "OwnerChanged"

    team_id: int
    owner: str


class RobotRegistered(LedgerEvent):
    TYPE = "RobotRegistered"

    robot_id: int
    team_id: int
    sport: str
    name: str

    def records(self) -> Iterator[Record]:
        yield RobotIdentity(id=self.robot_id, team_id=self.team_id, sport=self.sport, name=self.name)


class VersionSaved(LedgerEvent):
    SEALED = True
    TABLE: ClassVar[type[Version]]

    version_id: int
    robot_id: int
    document: Document

    def records(self) -> Iterator[Record]:
        yield self.TABLE(
            id=self.version_id,
            robot_id=self.robot_id,
            document=self.document,
            digest=digest_of(self.document),
        )


class BuildSaved(VersionSaved):
    TYPE = "BuildSaved"
    TABLE = BuildVersion


class TacticsSaved(VersionSaved):
    TYPE = "TacticsSaved"
    TABLE = TacticsVersion
