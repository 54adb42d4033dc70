"""Commentary that runs in time with the replay: the sport's own calls, and then the result."""

from narrative.beat import Beat
from narrative.writer.plan import Cue, Line, name
from narrative.writer.results import result
from narrative.writer.view import View


def cues(view: View, beat: Beat) -> list[Cue]:
    last = Cue(*view.match.rounds[-1].ending.moment, _full_time(view, beat), live=False)
    return sorted([*beat.calls(view), last], key=lambda cue: cue[:2])


def _full_time(view: View, beat: Beat) -> Line:
    if not view.won_in_regulation:
        return [f"{headline}." for headline in result(view, beat).headline]
    if not view.terms.round:
        return ["{} beats {} {}.".format(*map(name, view.protagonists), view.score)]
    return ["{} beat {}, {}.".format(*view.names, view.score)]
