"""Applies a clause to everyone and every round that it covers, and hands each case to its judge."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeVar

from narrative.checker.case import Case, Finding, Judge, Moment, end_of
from narrative.checker.clauses import COUNTING, Clause
from narrative.checker.judges import amounts, incidents, leads, results, seasons, series
from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Pair, Rounds, Who
from narrative.checker.setting import Setting, Thread
from narrative.dossier import Party
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown, involves

Item = TypeVar("Item")

_JUDGES: dict[str, Judge] = {
    judge.__name__: judge
    for judge in (
        results.result, results.scoreline, results.contest, leads.lead, leads.comeback, leads.swings,
        amounts.amount, amounts.rank, amounts.compare, series.best_round, series.series, incidents.incident,
        seasons.place, seasons.gap, seasons.run, seasons.tally, seasons.qualified, seasons.advanced,
        seasons.champion, seasons.meets, seasons.rated, seasons.milestone, seasons.record, seasons.best,
    )
}  # fmt: skip
_ROLE_NAMES = {
    "when": "the time", "rounds": "the round", "until": "the break", "other": "whom it was done to",
    "count": "how often", "span": "the period", "order": "first or last", "tone": "its description",
    "merely": "“only”", "own_team": "for whom", "versus": "against whom", "manner": "how it was decided",
}  # fmt: skip


class Ruling(NamedTuple):
    """On a whole clause. Its findings are those that bear on the answer."""

    holds: bool
    findings: Sequence[Finding]

    @property
    def moments(self) -> list[Moment]:
        return [moment for finding in self.findings for moment in finding.moments]


def judge_clause(sheet: FactSheet, clause: Clause, thread: Thread) -> tuple[Ruling, Thread]:
    """Raises `Unknown` unless every part of the clause could be checked."""
    return _Hearing(Setting(sheet, dict(clause.roles), thread)).run()


class _Hearing:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.roles = setting, setting.roles
        self.act: str = setting.take("act")
        setting.read |= {"named_last", "listed", "delay"}
        self.negated = bool(setting.take("not"))
        self.others: tuple[Party, ...] = ()
        self.numbers: tuple[int, ...] = ()
        self.is_plural = self.is_a_pair = False
        counts = (
            getattr(self.roles.get(role), "count", None) for role in ("subject", "rounds", "other", "victim")
        )
        self.denied = self.negated or any(count is not None and count.admits(0) for count in counts)
        if self.denied:
            self._read_numbers_as_thresholds()

    def run(self) -> tuple[Ruling, Thread]:
        setting = self.setting
        who: Who | None = setting.take("subject")
        if not setting.take("impersonal") and who is None:
            raise Unknown("it does not say of whom")
        rounds: Rounds | None = self.roles.get("rounds")
        if (
            who
            and who.count
            and not self.denied
            and rounds
            and (rounds.each or len(rounds.numbers) > 1)
            and not rounds.pooled
        ):
            return self._round_by_round(rounds), Thread(speaker=setting.thread.speaker)
        subjects = self._subjects(who) if who else ()
        self.is_plural, self.is_a_pair = (
            len(subjects) > 1,
            len(subjects) == 2 and self.roles.get("than") in ("equal", "either"),
        )
        ruling = self._over_subjects(who, subjects) if who else self._for((), setting)
        ruling = self._as_a_series(ruling)
        self._read_asides()
        if unread := [role for role in self.roles if role not in setting.read]:
            part = _ROLE_NAMES.get(unread[0], f"the {unread[0].replace('_', ' ')}")
            raise Unknown(f"{part} cannot be checked in this kind of claim")
        named = subjects if who and who.count is None else ()
        spoken = self.numbers if rounds and not rounds.count else self._rounds_so_far()
        return ruling, Thread(named, self.others, spoken, setting.thread.speaker, setting.thread.subject)

    def _rounds_so_far(self) -> tuple[int, ...]:
        """After "led after round one", the next round is round two."""
        pause = self.roles.get("until")
        return self.setting.round_numbers(pause)[-1:] if pause else self.setting.thread.rounds

    def _round_by_round(self, rounds: Rounds) -> Ruling:
        """In "one team was wiped out in every round", it need not be the same team."""

        def hear(number: int) -> Ruling:
            roles = self.roles | {"rounds": Rounds("numbered", (number,))}
            return _Hearing(replace(self.setting, roles=roles)).run()[0]

        return _quantified(self.setting.round_numbers(rounds), None, hear)

    def _read_numbers_as_thresholds(self) -> None:
        """ "Did not score ten" means fewer than ten. A score that was not is no claim worth passing."""
        for role, value in self.roles.items():
            if (
                isinstance(value, Amount)
                and role in ("number", "count")
                and self.act in ("amount", "incident")
            ):
                self.roles[role] = _at_least(value)
            elif role in ("other_number", "whole"):
                continue
            elif role == "length" and not value.bound:
                self.roles[role] = _at_least(value)
            elif isinstance(value, Pair) or (
                isinstance(value, Amount) and not value.is_a_threshold and not value.bound
            ):
                raise Unknown("it denies an exact figure, which is true of nearly any figure")
            elif self.negated and role in ("rounds", "other", "victim") and value.count:
                self.roles[role] = value._replace(count=_at_least(value.count))

    def _subjects(self, who: Who) -> tuple[Party, ...]:
        found = self.setting.members(who)
        other = self.roles.get("other")
        if who.kind in ("robots", "teams") and self.act == "compare" and other and other.kind == "named":
            return tuple(party for party in found if party != self.setting.one(other))
        return found

    def _over_subjects(self, who: Who, subjects: tuple[Party, ...]) -> Ruling:
        setting = self.setting
        if own_team := setting.take("own_team"):
            team = setting.owner(own_team, subjects[0])
            if stranger := next((each for each in subjects if not involves(each, [team])), None):
                raise Unknown(f"{stranger.name} does not play for {team.name}")
        if setting.take("together"):
            is_one = len(subjects) == 1 and (subjects[0].kind == "robot" or self.act == "compare")
            if who.count is not None or "each" in self.roles or is_one:
                raise Unknown("it is not clear whose total is meant")
            return self._for(subjects, setting)
        ruling = _quantified(subjects, who.count, lambda party: self._for((party,), setting))
        if not ruling.holds and "passive" in self.roles and self._counts_the_times(who):
            ruling = self._for(subjects, self._counting(who))
        if ruling.holds and setting.take("only"):
            peers = amounts.peers(Case(setting, subjects[:1], (), (), self.denied))
            rest = _quantified(
                [each for each in peers if each not in subjects],
                NONE,
                lambda party: self._for((party,), setting),
            )
            return Ruling(rest.holds, [*ruling.findings, *rest.findings] if rest.holds else rest.findings)
        if "only" in self.roles:
            setting.read |= {"only", "among"}
        return ruling

    def _for(self, subjects: tuple[Party, ...], setting: Setting) -> Ruling:
        ruling = self._over_rounds(subjects, setting)
        if not self.negated:
            return ruling
        ends = end_of(setting.match, self.numbers) if "match" in vars(setting) else ()
        return Ruling(not ruling.holds, [finding._replace(moments=ends) for finding in ruling.findings])

    def _over_rounds(self, subjects: tuple[Party, ...], setting: Setting) -> Ruling:
        rounds: Rounds | None = self.roles.get("rounds")
        if rounds is None:
            return self._over_others(subjects, (), setting)
        self.numbers = numbers = setting.round_numbers(rounds)
        if self._adds_up(rounds):
            return self._over_others(subjects, numbers, setting)
        if len(numbers) == 1 and (
            setting.take("only_then")
            or ("merely" in self.roles and not self._has_a_figure() and setting.take("merely"))
        ):
            others = [number for number in setting.match.regulation if number not in numbers]
            rest = _quantified(others, NONE, lambda number: self._over_others(subjects, (number,), setting))
            if not rest.holds:
                return rest
        # "Did not score in rounds one and two" denies both.
        leaves_some = rounds.each and (
            not self.negated or self.act == "result" or self.roles.get("count") == NONE
        )
        count = rounds.count or (SOME if self.denied and not leaves_some else None)
        return _quantified(numbers, count, lambda number: self._over_others(subjects, (number,), setting))

    def _adds_up(self, rounds: Rounds) -> bool:
        """Whether the clause is about these rounds' total, and not about each of them."""
        if rounds.pooled or rounds.which == "overtime":
            return True
        each = rounds.each or ("each" in self.roles and not self.is_plural)
        total = self.roles.get("number" if self.act == "amount" else "count")
        if each or total is None or total == SOME:
            return False
        return rounds.count is None or (rounds.count == Amount(len(self.numbers)) and rounds.size is None)

    def _over_others(self, subjects: tuple[Party, ...], rounds: tuple[int, ...], setting: Setting) -> Ruling:
        def hear(others: tuple[Party, ...], under: Setting = setting) -> Ruling:
            finding = _JUDGES[self.act](Case(under, subjects, others, rounds, self.denied))
            return Ruling(finding.holds, [finding])

        if "victim" in self.roles and subjects[0].kind == "team":
            return self._over_victims(subjects[0], rounds, setting)
        who: Who | None = self.roles.get("other")
        if who is None and self.act == "compare" and self.is_a_pair and subjects[0].kind == "robot":
            # "Bolt and Nut finished level."
            who = Who("partner")
        if who is None:
            return hear(())
        if who.kind == "robots" and self.act == "incident" and not (who.of or who.relation):
            who = who._replace(relation="enemy")
        self.others = others = setting.members(who, subjects[0] if subjects else None)
        if (
            self.act == "compare"
            and who.count == SOME
            and not self.denied
            and self.roles.keys() & {"margin", "ratio"}
        ):
            # "Ten more than anyone else" is ten more than the nearest.
            return hear(others, replace(setting, roles=self.roles | {"next_best": "yes"}))
        if (
            setting.take("other_together")
            or "next_best" in self.roles
            or (self.act == "amount" and who.kind == "robots" and who.count is None)
        ):
            return hear(others)
        if "passive" not in self.roles and self._counts_the_times(who):
            return hear(others, self._counting(who))
        count = who.count
        if self.act == "compare" and count == SOME and not self.denied:
            # "More than any other" is more than each.
            count = None
        elif count is None and self.denied and who.kind == "list":
            count = SOME
        return _quantified(others, count, lambda party: hear((party,)))

    def _over_victims(self, team: Party, rounds: tuple[int, ...], setting: Setting) -> Ruling:
        """A team that lost a robot had that robot disabled."""
        who: Who = setting.take("victim")
        own = Who("named", (team,))
        victims = setting.members(who._replace(of=who.of or own) if who.kind != "list" else who, team)
        if any(each.kind != "robot" or each.team_id != team.id for each in victims):
            raise Unknown(f"those are not robots of {team.name}")
        if "passive" in self.roles and self._counts_the_times(who):
            return self._over_others(victims, rounds, self._counting(who))
        count = who.count or (SOME if self.denied and who.kind == "list" else None)
        ruling = _quantified(victims, count, lambda victim: self._over_others((victim,), rounds, setting))
        if ruling.holds and setting.take("only_victim"):
            rest = [robot for robot in setting.match.robots_of(team) if robot not in victims]
            spared = _quantified(rest, NONE, lambda robot: self._over_others((robot,), rounds, setting))
            return Ruling(spared.holds, [*ruling.findings, *spared.findings])
        setting.take("only_victim")
        return ruling

    def _as_a_series(self, ruling: Ruling) -> Ruling:
        """ "Within three seconds", "in that order"."""
        if self.act != "incident" or self.denied or not ruling.holds:
            self.setting.read |= set() if ruling.holds else {"burst", "in_order"}
            return ruling
        moments, burst, in_order = ruling.moments, self.setting.take("burst"), self.setting.take("in_order")
        if (burst or in_order) and (len(moments) < 2 or len({number for number, _ in moments}) > 1):
            raise Unknown("it is not clear in which round those came together")
        if burst and not burst.admits(self.setting.match.seconds(round(max(moments)[1] - min(moments)[1]))):
            return Ruling(False, ruling.findings)
        return Ruling(
            not in_order or all(first < second for first, second in pairwise(moments)), ruling.findings
        )

    def _has_a_figure(self) -> bool:
        counts = (
            getattr(self.roles.get(role), "count", None) for role in ("rounds", "other", "subject", "victim")
        )
        figures = (
            self.roles.get(role) for role in ("number", "count", "margin", "score", "length", "percentage")
        )
        return any(figure not in (None, SOME) for figure in (*counts, *figures))

    def _counts_the_times(self, who: Who) -> bool:
        """ "Disabled five robots" counts disables: there are not five to disable."""
        if (
            self.act != "incident"
            or who.kind != "robots"
            or who.count in (None, NONE)
            or who.size
            or "count" in self.roles
        ):
            return False
        return incidents.kind_of(self.setting.sheet.vocabulary, self.roles["kind"]).final

    def _counting(self, who: Who) -> Setting:
        return replace(self.setting, roles=self.roles | {"count": who.count})

    def _read_asides(self) -> None:
        """Words that add nothing to some claims, and would change others."""
        has_a_figure = self._has_a_figure()
        harmless = {
            "each": self.is_plural or len(self.numbers) > 1 or len(self.others) > 1,
            "merely": has_a_figure,
            "alone": has_a_figure or self.act == "compare" or len(self.others) > 1,
            "throughout": self.denied or (self.act in COUNTING and has_a_figure) or self.act == "compare",
            "every_time": len(self.numbers) > 1,
            # "Scored 20 after round one" may mean by then.
            "either_side": self.act == "incident" or self.denied or self.roles.get("number") == NONE,
            "sometime": self.denied or self.act == "incident",
        }
        self.setting.read |= {role for role, is_harmless in harmless.items() if is_harmless}


def _at_least(amount: Amount) -> Amount:
    return amount._replace(bound="at_least") if amount.value and not amount.bound else amount


def _quantified(items: Iterable[Item], count: Amount | None, hear: Callable[[Item], Ruling]) -> Ruling:
    """With no `count`, it must hold of each."""
    rulings = [hear(item) for item in items]
    holding = [ruling for ruling in rulings if ruling.holds]
    holds = len(holding) == len(rulings) if count is None else count.admits(len(holding))
    if count is None and not holds:
        rulings = [ruling for ruling in rulings if not ruling.holds]
    elif count is not None and holding and (holds or count == NONE):
        rulings = holding
    return Ruling(holds, [finding for ruling in rulings for finding in ruling.findings])
