"""A plain count of a match's raw events. It shares no logic with the fact sheet or the checker."""

from collections import Counter


class Recount:
    def __init__(self, play):
        self.robots = list(play.robots.values())
        # Each is a round's number, the event, and its actor and target if they are robots.
        self.events = [
            (number, event, play.robots.get(event.actor), play.robots.get(event.target))
            for number, events in enumerate(play.rounds, 1)
            for event in events
        ]
        self.round_scores = {
            number: (event.after["score"]["A"], event.after["score"]["B"])
            for number, event, *_ in self.events
            if event.type == "round_end"
        }
        self.totals, self.widest_gap, gap = Counter(), 0, 0
        for _, event, actor, target in self.events:
            if event.type in ("zone_point", "disable"):
                points = event.after["score"] - event.before["score"]
                gap += points if event.after.get("side", event.actor) == "A" else -points
                self.widest_gap = max(self.widest_gap, abs(gap))
                scorers = [play.robots[key] for key in event.after.get("robots", ())] or [actor]
                for scorer in scorers:
                    self.totals[scorer, "points"] += points / len(scorers)
            if event.type == "hit":
                self.totals[target, "hits taken"] += 1
                if actor.team_id != target.team_id:
                    self.totals[actor, "damage"] += event.after["damage"] - event.after["overflow"]
            self.totals[target, "times disabled"] += event.type == "disable"
            self.totals[actor, "overheats"] += event.type == "overheat_started"

    def gap_after(self, last):
        return abs(sum(a - b for number, (a, b) in self.round_scores.items() if number <= last))

    def happened(self, kind, *, cause=None, actor=None, target=None, number=None, tick=None):
        wanted = (kind, cause, actor, target, number, tick)
        return any(
            all(asked in (None, actual) for asked, actual in zip(wanted, found, strict=True))
            for at, event, by, to in self.events
            if (found := (event.type, event.cause, by, to, at, event.tick))[0] == kind
        )
