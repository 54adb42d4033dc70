"""The first reading of an archive's ledger: that its chain is whole, and what it is an archive of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from league.archive import layout
from league.archive.container import Container
from league.archive.lines import Line
from league.audit.faults import Fault, blamed_on
from league.audit.heads import ChainHead, NotedHead, check_noted
from league.ledger.chain import GENESIS
from league.ledger.events import LedgerEvent
from league.news.events import VersionPublished
from league.seasons.events import LineupSubmitted, MatchLocked, SeasonCreated
from league.seasons.models import Fixture, Lineup

_FIXTURES, _LINEUPS = Fixture._meta.db_table, Lineup._meta.db_table


@dataclass(frozen=True)
class Survey:
    """`whole` has the sequence number of each entry that is not withheld."""

    season: SeasonCreated
    head: ChainHead
    whole: Sequence[int]
    highest_mentioned: dict[str, int]


def checked_lines(container: Container) -> Iterator[tuple[int, Line]]:
    written, digest = container.ledger_lines(), GENESIS
    for sequence in count(1):
        with blamed_on(f"entry {sequence}"):
            if (text := next(written, None)) is None:
                return
            line = Line.parse(text)
        if not line.follows(digest):
            raise Fault(f"entry {sequence}", "its digest does not follow from it and the entry before")
        digest = line.digest
        yield sequence, line


def survey(container: Container, noted: Sequence[NotedHead] = ()) -> Survey:
    season, head, whole = None, ChainHead(0, GENESIS), []
    highest, first_withheld = {_FIXTURES: 0, _LINEUPS: 0}, dict[int | None, int]()
    sought, found = {each.digest for each in noted}, []
    for sequence, line in checked_lines(container):
        head = ChainHead(sequence, line.digest)
        found += [head] * (line.digest in sought)
        if not line.is_whole:
            first_withheld.setdefault(line.season, sequence)
            continue
        with blamed_on(f"entry {sequence}"):
            envelope, event = line.opened()
        season = season or (event if isinstance(event, SeasonCreated) else None)
        if envelope.sequence != sequence or line.season not in (None, season and season.season_id):
            raise Fault(f"entry {sequence}", "is out of place in this season's archive")
        whole.append(sequence)
        for table, mentioned in _ids_mentioned_in(event):
            highest[table] = max(highest[table], mentioned)

    check_noted(noted, head, found)
    last = f"entry {head.sequence}"
    if season is None:
        raise Fault(last, "ends a ledger that holds no season")
    if withheld := first_withheld.get(season.season_id):
        raise Fault(f"entry {withheld}", "is part of this season, yet is withheld")
    with blamed_on(last):
        if container.read(layout.MANIFEST) != layout.manifest_of(season, head):
            raise Fault(last, "ends the ledger, and the manifest has another head, season or format")
    return Survey(season, head, whole, highest)


def _ids_mentioned_in(event: LedgerEvent) -> Iterator[tuple[str, int]]:
    """Those whose rows may have been left behind."""
    match event:
        case MatchLocked():
            yield from ((_LINEUPS, each) for each in (event.lineup_a_id, event.lineup_b_id) if each)
        case LineupSubmitted():
            yield _FIXTURES, event.fixture_id
        case VersionPublished():
            claims = (claim for sentence in event.text.sentences() for claim in sentence.claims)
            sources = (source for claim in claims for source in claim.sources)
            yield from ((_FIXTURES, each) for source in sources for each in source.match_ids)
