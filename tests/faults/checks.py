"""What must hold once play is over, read from outside the product. Each check yields what is wrong."""

import json
from collections import Counter

_FIXTURE = "season_id, stage, week, team_a_id, team_b_id"
# A playoff's checksum covers its fixture's ID, so its rounds' own checksums stand in for it.
_RESULTS = f"""SELECT {_FIXTURE}, score_a, score_b, winner, seed,
    CASE stage WHEN 'league' THEN checksum ELSE '' END
    FROM seasons_fixture JOIN seasons_result ON match_id = id"""
_ROUNDS = f"""SELECT {_FIXTURE}, number, ticks, score_a, score_b, state_checksum
    FROM seasons_fixture JOIN seasons_round ON match_id = id"""
_CHAMPIONS = "SELECT season_id, champion_id FROM seasons_title"
_WEEKS = "SELECT DISTINCT season_id, week FROM seasons_fixture WHERE stage = 'league'"


def problems_in(league, undisturbed, heads_seen):
    fixtures = league.rows("SELECT id FROM seasons_fixture")
    results = _entries(league, "MatchPlayed", "match_id") + _entries(league, "MatchForfeited", "match_id")
    reports = league.rows("SELECT match_id FROM news_article WHERE kind = 'report'")
    return [
        *_one_each("results", fixtures, results),
        *_one_each("snapshots", league.rows(_WEEKS), _entries(league, "WeekClosed", "season_id", "week")),
        *_one_each("reports", fixtures, reports),
        *(f"forfeit: {each}" for each in _entries(league, "MatchForfeited", "match_id")),
        *(f"second result: {each}" for each in _entries(league, "ResultRefused", "match_id")),
        *_lost(league, heads_seen),
        *_differences(league, undisturbed),
        *_verify(league),
    ]


def _entries(league, kind, *fields):
    bodies = league.rows(f"SELECT body FROM ledger_ledgerentry WHERE type = '{kind}'")
    return [tuple(json.loads(body)[field] for field in fields) for (body,) in bodies]


def _one_each(what, owed, found):
    counts = Counter(found)
    for key in sorted({*owed, *found}):
        if counts[key] != (key in owed):
            yield f"{what}: {key} has {counts[key]}"


def _lost(league, heads_seen):
    kept = set(league.rows("SELECT sequence, digest FROM ledger_ledgerentry"))
    return [f"lost: entry {sequence} was committed once" for sequence, _ in sorted(set(heads_seen) - kept)]


def _differences(league, undisturbed):
    """Not by fixture ID: seasons that are played side by side number their playoffs as they reach them."""
    for query in (_RESULTS, _ROUNDS, _CHAMPIONS):
        ours, theirs = set(league.rows(query)), set(undisturbed.rows(query))
        for row in sorted(ours ^ theirs):
            yield f"differs: only the {'disturbed' if row in ours else 'undisturbed'} run has {row}"


def _verify(league):
    if (done := league.run("verify")).returncode:
        yield f"verify: {done.stderr.strip() or done.stdout.strip()}"
