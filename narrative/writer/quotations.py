"""A coach's words. They are fiction and labelled so, and what they assert is checked like the rest."""

from collections.abc import Collection

from narrative.beat import Beat
from narrative.writer.composer import dice_for
from narrative.writer.plan import Line, name, whose
from narrative.writer.view import View

_PLEASED = ("I am proud of them", "On to the next one", "Credit to the {workshop}", "One {match} at a time")
_RELIEVED = ("We will take that", "I am relieved", "I will sleep well tonight")
_STUNG = ("That one hurts", "That one stings", "I will sleep badly tonight")
_BEATEN = ("We have work to do", "Back to the {workshop}", "I make no excuses", "We will learn from it")


def quotation(view: View, beat: Beat, given: Collection[str]) -> Line:
    if not view.won_in_regulation:
        return ()
    dice = dice_for(view.sheet, "coach")
    team = dice.choice(view.match.teams)
    won, lost = (_RELIEVED, _STUNG) if beat.was_tense(view) else (_PLEASED, _BEATEN)
    mood = dice.choice(won if team == view.winner else lost)
    # The last match of a season has no next one.
    if view.match.meeting.stage == "final" and team == view.winner:
        mood = _PLEASED[0]
    mood = mood.format_map(view.terms._asdict())
    speakers = (f"said {whose(team)} fictional coach", f"the fictional coach of {name(team)} said")
    remarks = beat.remarks(view, given, team)
    return [f"“{remark}. {mood},” {speaker}." for remark in remarks for speaker in speakers]
