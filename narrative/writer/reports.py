"""A match report: the lead, how the rounds went and where it turned, the standout, the table, a quotation."""

from collections.abc import Iterable, Sequence

from narrative.beat import Beat
from narrative.facts import FactSheet
from narrative.facts.match import MatchFacts
from narrative.writer.composer import dice_for
from narrative.writer.plan import NAME, Line, Plan, Story, name, tag
from narrative.writer.quotations import quotation
from narrative.writer.results import result
from narrative.writer.season_storylines import OF_THE_SEASON
from narrative.writer.standings import table_lines
from narrative.writer.storylines import Storyline
from narrative.writer.view import View

_MOST_DETAILS = 2
_WORTH_TELLING = 10
# News of the season that is this big does not wait for the last paragraph.
_BIG_NEWS = 50


def stories_of(view: View, beat: Beat) -> tuple[list[Story], list[Story]]:
    """Those of the match itself, and those of its season."""
    own = beat.storylines if view.match.rounds else ()
    return [result(view, beat), *_found(view, own)], _found(view, OF_THE_SEASON)


def _found(view: View, storylines: Iterable[Storyline]) -> list[Story]:
    return [] if view.match.meeting.void else [story for each in storylines for story in each(view)]


def plan_report(sheet: FactSheet, beat: Beat, match: MatchFacts) -> Plan:
    view, dice = View(sheet, match), dice_for(sheet, "shape")
    of_the_match, of_the_season = stories_of(view, beat)
    stories = sorted([*of_the_match, *of_the_season], key=lambda story: -story.interest)
    top, opener = stories[0], next(story for story in stories if story.lead)
    others = _details(stories, opener)
    urgent = [each for each in others if each is top or each.interest >= _BIG_NEWS or each in of_the_match]
    up_front = urgent[:_MOST_DETAILS]
    afterwards = [each for each in others if each in of_the_season and each not in up_front][:_MOST_DETAILS]
    told = [top, opener, *up_front, *afterwards]
    given = {figure for story in told for figure in story.gives}
    given |= {tag(robot, NAME) for robot in match.robots if all(name(robot) in each for each in opener.lead)}
    middle: list[Sequence[Line]] = []
    if match.rounds:
        middle = [
            *beat.course(view, given),
            beat.standouts(view, given, dice),
        ]
    ending = [[*table_lines(view), *(story.detail for story in afterwards)]]
    if dice.below(2):
        ending.insert(dice.below(2), [quotation(view, beat, given)])
    plain = result(view, beat)
    return Plan(
        top.headline,
        opener.lead,
        [[opener.sequel, *(story.detail for story in up_front)], *middle, *ending],
        tuple(dict.fromkeys(story.key for story in told)),
        plain.headline,
        plain.lead,
    )


def _details(stories: Sequence[Story], opener: Story) -> list[Story]:
    """Those that add something: no figure is given twice, and two records or milestones are one too many."""
    chosen, given = [], {*opener.gives}
    for story in stories:
        marks = {*story.gives, *([story.key] if story.key in ("record", "milestone") else [])}
        if story is not opener and story.detail and story.interest >= _WORTH_TELLING and not marks & given:
            chosen.append(story)
            given |= marks
    return chosen
