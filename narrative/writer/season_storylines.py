"""What a result means beyond its match: runs, records, milestones, qualification and the playoffs."""

from collections.abc import Iterator

from narrative.dossier import LEAGUE_STAGE, NEXT_STAGE
from narrative.facts import character
from narrative.words import nth, spelt
from narrative.writer.plan import Story, agreeing, name, tag, whose
from narrative.writer.storylines import Storyline
from narrative.writer.view import View

SHORTEST_RUN = 3
# Early in a league's life nearly every match sets some record.
MATCHES_BEFORE_RECORDS = 12
_MILESTONES = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)
_RECORDS_OF_RESULTS = {
    "score": "the highest score",
    "margin": "the widest winning margin",
    "streak": "wins in a row",
}


def end_of_a_run(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or not view.won_in_regulation:
        return
    (w, x), score, when = view.names, view.score, view.when
    if (wins := len(season.run(view.loser, ["won"], before=view.match))) >= SHORTEST_RUN:
        run = f"{whose(view.loser)} run of {spelt(wins)} straight wins"
        headline = [f"{w} end {whose(view.loser)} run of {spelt(wins)} wins"]
        lead = [f"{w} ended {run}, beating them {score}{when}.", f"{w} won {score}{when} to halt {run}."]
        yield Story("streak", min(84, 30 + 6 * wins), headline, lead, [f"{w} ended {run}."])
    if (defeats := len(season.run(view.winner, ["lost"], before=view.match))) >= SHORTEST_RUN:
        run = f"a run of {spelt(defeats)} straight defeats"
        headline = [f"{w} end a run of {spelt(defeats)} defeats"]
        lead = [
            f"{w} ended {run} by beating {x} {score}{when}.",
            f"{w} beat {x} {score}{when} to halt {run}.",
        ]
        detail = [f"{w} ended {run}."]
        yield Story("streak", min(84, 28 + 5 * defeats), headline, lead, detail)


def streak(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or not view.won_in_regulation:
        return
    (w, x), score, when = view.names, view.score, view.when
    if (wins := len(season.run(view.winner, ["won"]))) >= SHORTEST_RUN:
        headline = [f"{w} make it {spelt(wins)} wins in a row", f"{w} claim their {nth(wins)} straight win"]
        lead = [
            f"{w} made it {spelt(wins)} wins in a row, beating {x} {score}{when}.",
            f"{w} beat {x} {score}{when} to record their {nth(wins)} straight win.",
        ]
        detail = [
            f"{w} have won {spelt(wins)} in a row.",
            f"{w} have won their last {spelt(wins)} {view.terms.matches}.",
            f"{w} have made it {spelt(wins)} wins on the trot.",
        ]
        gives = (tag(view.winner, "streak"),)
        yield Story("streak", _interest_of_a_run(wins), headline, lead, detail, gives=gives)
    if (defeats := len(season.run(view.loser, ["lost"]))) >= SHORTEST_RUN:
        headline = [f"{x} slip to their {nth(defeats)} straight defeat"]
        lead = [f"{x} suffered their {nth(defeats)} straight defeat, losing {score} to {w}{when}."]
        detail = [f"{x} have lost {spelt(defeats)} in a row.", f"{x} have lost their last {spelt(defeats)}."]
        yield Story("streak", _interest_of_a_run(defeats) - 5, headline, lead, detail)


def _interest_of_a_run(length: int) -> int:
    """It is a headline at round numbers, and not again every week."""
    return min(75, 25 + 4 * length) if length % 5 == 0 else 20 if length % 2 else 8


def record(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or not view.won_in_regulation:
        return
    for held in view.sheet.dossier.records:
        is_recent = season.matches[0].meeting.id <= held.previous_match_id
        if is_recent and len(season.matches) <= MATCHES_BEFORE_RECORDS:
            continue
        # Where a side is one robot, a record of the team's is that robot's too.
        is_its_robots = (
            held.holder.kind == "team" and not view.terms.round and held.measure not in _RECORDS_OF_RESULTS
        )
        if is_its_robots or not character.is_a_feat(view.match, held.measure):
            continue
        noun = view.sheet.vocabulary.nouns_for.get(held.measure, held.measure)
        what = (
            f"a league record for {_RECORDS_OF_RESULTS.get(held.measure, f'{noun} in a {view.terms.match}')}"
        )
        who, new, old = name(held.holder), spelt(held.value), spelt(held.previous_value)
        yield Story(
            "record",
            60 if held.holder.kind == "robot" else 52,
            [f"{who} {agreeing(held.holder, 'sets', 'set')} {what}"],
            detail=[f"{who} set {what} with {new}, beating the old mark of {old}."],
            gives=(tag(held.holder, held.measure),),
        )


def milestone(view: View) -> Iterator[Story]:
    vocabulary = view.sheet.vocabulary
    for party, _, values in view.sheet.dossier.totals if view.won_in_regulation else ():
        measures = vocabulary.milestones if party.kind == "robot" else {"wins": _MILESTONES[0]}
        for key, least in measures.items():
            added = party == view.winner if key == "wins" else view.match.value(party, key)
            value = round(values.get(key, 0), 6)
            passed = [
                mark for mark in _MILESTONES if mark >= least and round(value - added, 6) < mark <= value
            ]
            for mark in passed[-1:]:
                who, what = name(party), f"{spelt(mark)} career {vocabulary.nouns_for.get(key, key)}"
                headline = [f"{who} {agreeing(party, 'reaches', 'reach')} {what}"]
                reached = f"{'reached' if value == mark else 'passed'} {what}"
                detail = [f"{who} {reached}.", f"{who} {reached} along the way."]
                yield Story("milestone", 14 if mark == least else 38, headline, detail=detail)


def qualification(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or view.match.meeting.stage != LEAGUE_STAGE:
        return
    for team in filter(season.has_just_qualified, view.match.teams):
        who, place = name(team), "their place in the playoffs"
        headline = [f"{who} clinch a playoff place", f"{who} book {place}"]
        if view.won_in_regulation and team == view.winner:
            beat = f"{name(view.loser)} {view.score}{view.when}"
            lead = [f"{who} beat {beat} and booked {place}."]
            detail = [f"{who} clinched a playoff place.", f"{who} are certain of a place in the playoffs."]
            yield Story("qualification_clinched", 72, headline, lead, detail)
        else:
            lost = "Despite losing, " if view.match.result_for(team) == "lost" else ""
            yield Story("qualification_clinched", 18, headline, detail=[f"{lost}{who} secured {place}."])


def knockout_stage(view: View) -> Iterator[Story]:
    season, stage = view.sheet.season_facts, str(view.match.meeting.stage)
    if season is None or view.match.winner is None:
        return
    (w, x), on_the_floor = view.names, view.won_in_regulation
    if stage in NEXT_STAGE:
        onward = f"the {NEXT_STAGE[stage]}"
        headline = [
            f"{w} reach {onward}",
            f"{w} book their place in {onward}",
            f"{w} beat {x} to reach {onward}",
        ]
        lead = [
            f"{w} beat {x} {view.score} to reach {onward}.",
            f"{w} saw off {x} {view.score} and go through to {onward}.",
        ]
        yield Story("playoff", 86, headline, lead if on_the_floor else (), [f"{w} go through to {onward}."])
    elif stage == "final" and season.season.champion_id == view.winner.id:
        headline = [f"{w} are the champions", f"{w} beat {x} to lift the title"]
        lead = [f"{w} beat {x} {view.score} in the final to take the title."]
        yield Story("title", 95, headline, lead if on_the_floor else (), [f"{w} are the champions."])


OF_THE_SEASON: tuple[Storyline, ...] = (
    end_of_a_run,
    streak,
    record,
    milestone,
    qualification,
    knockout_stage,
)
