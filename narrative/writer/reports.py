"""A match report: the lead, how the rounds went and where it turned, the standout, the table, a quotation."""

from narrative.beat import Beat
from narrative.facts import FactSheet, character
from narrative.facts.match import MatchFacts
from narrative.words import some
from narrative.writer import storylines
from narrative.writer.composer import dice_for
from narrative.writer.course import rounds_lines
from narrative.writer.plan import Line, Plan, Story, whose
from narrative.writer.season_lines import OF_THE_SEASON, table_lines
from narrative.writer.view import View

_MOST_DETAILS = 2
_PLEASED = (
    "We will take that",
    "I am proud of them",
    "On to the next one",
    "That will do",
    "I will sleep well tonight",
)
_SORE = (
    "That one hurts",
    "We have work to do",
    "Back to the workshop",
    "I make no excuses",
    "We will learn from it",
)


def stories_of(sheet: FactSheet, beat: Beat, match: MatchFacts) -> list[Story]:
    """The most interesting first."""
    view = View(sheet, match)
    found = [storylines.result(view)]
    if not match.meeting.void:
        own = beat.storylines if match.rounds else ()
        found += [
            story
            for storyline in (*storylines.OF_THE_MATCH, *own, *OF_THE_SEASON)
            for story in storyline(view)
        ]
    return sorted(found, key=lambda story: -story.interest)


def plan_report(sheet: FactSheet, beat: Beat, match: MatchFacts) -> Plan:
    view, dice = View(sheet, match), dice_for(sheet, "shape")
    stories = stories_of(sheet, beat, match)
    top, opener = stories[0], next(story for story in stories if story.lead)
    season_keys = {
        story.key for storyline in OF_THE_SEASON if not match.meeting.void for story in storyline(view)
    }
    # The lead has told its own story, unless that is the result and has more to it.
    told = opener if opener.key in (*season_keys, "upset") else None
    detailed = [story for story in stories if story.detail and story is not told]
    up_front = [story for story in detailed if story is top or story.key not in season_keys][:_MOST_DETAILS]
    afterwards = [story for story in detailed if story not in up_front and story.key in season_keys][
        :_MOST_DETAILS
    ]
    middle: list[list[Line]] = []
    if match.rounds:
        middle = [[*rounds_lines(view), beat.turning_point(view)], beat.standouts(view, dice)]
        if dice.below(4) == 0:
            middle.reverse()
    paragraphs = [
        [opener.lead, *(story.detail for story in up_front)],
        *middle,
        [_quotation(view, beat)] if dice.below(2) else [],
        [*table_lines(view), *(story.detail for story in afterwards)],
    ]
    used = dict.fromkeys(story.key for story in (top, opener, *up_front, *afterwards))
    return Plan(top.headline, paragraphs, tuple(used), storylines.result(view).headline)


def _quotation(view: View, beat: Beat) -> Line:
    """Fiction, and labelled so. What it asserts is checked like the rest."""
    match, dice = view.match, dice_for(view.sheet, "coach")
    if not storylines.won_in_regulation(view):
        return ()
    team = dice.choice(match.teams)
    won, rounds = team == view.winner, len(view.rounds_of(team))
    remarks = [*beat.remarks(view, team), f"We {'won' if won else 'lost'} by {some(view.margin, 'point')}"]
    if won and character.deficits_between_rounds(match, team):
        remarks.append("We came from behind")
    if not won:
        remarks.append(
            f"We won {some(rounds, 'round')} and still lost" if rounds else "We did not win a round"
        )
    mood = dice.choice(_PLEASED if won else _SORE)
    return [f"“{remark}. {mood},” said {whose(team)} fictional coach." for remark in remarks]
