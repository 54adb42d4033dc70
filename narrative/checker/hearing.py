"""Applies a clause to every party and round that it covers, and hands each case to its judge."""

from dataclasses import replace

from narrative.checker.case import Case, end_of
from narrative.checker.denials import as_thresholds, has_a_figure
from narrative.checker.judges.amounts import peers
from narrative.checker.judges.bench import JUDGES
from narrative.checker.judges.incidents import kind_of
from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Rounds, Who
from narrative.checker.rulings import Ruling, quantified
from narrative.checker.setting import Setting
from narrative.dossier import Party
from narrative.facts.kinds import Unknown

Parties = tuple[Party, ...]
Numbers = tuple[int, ...]


class Hearing:
    """From the outside in: the subjects, any "not", the rounds, then those to whom it was done."""

    def __init__(self, setting: Setting, subjects: Parties, *, denied: bool) -> None:
        self._setting, self._roles, self._subjects, self._denied = setting, setting.roles, subjects, denied
        self._act: str = setting.take("act")
        self._negated = setting.take("not")
        self._rounds: Rounds | None = self._roles.get("rounds")
        self.numbers = setting.round_numbers(self._rounds) if self._rounds else ()
        self.others: Parties = ()

    def ruling(self, who: Who | None) -> Ruling:
        setting, subjects = self._setting, self._subjects
        if who is None or setting.take("together"):
            return self._for(subjects, setting)
        ruling = quantified(subjects, who.count, lambda party: self._for((party,), setting))
        if not ruling.holds and "passive" in self._roles and self._counts_the_times(who):
            return self._for(subjects, self._counting(who))
        at_least = replace(setting, roles=as_thresholds(self._roles))
        if who.count and not who.count.bound and at_least.roles != self._roles and "each" not in self._roles:
            return ruling.provided(
                lambda: quantified(subjects, who.count, lambda party: self._for((party,), at_least))
            )
        if setting.take("only"):
            rest = [
                each
                for each in peers(Case(setting, subjects[:1], (), (), self._denied))
                if each not in subjects
            ]
            return ruling.provided(
                lambda: quantified(rest, NONE, lambda party: self._for((party,), at_least))
            )
        return ruling

    def _for(self, subjects: Parties, setting: Setting) -> Ruling:
        ruling = self._over_rounds(subjects, setting)
        if self._negated:
            ends = end_of(setting.match, self.numbers) if setting.has_used_a_match else ()
            ruling = Ruling(not ruling.holds, [finding._replace(moments=ends) for finding in ruling.findings])
        if not setting.take("until_then"):
            return ruling
        # "Did not score until round three" says that it did then.
        then = [setting.match.round(self.numbers[-1] + 1).number]
        return ruling.provided(
            lambda: self._in_some(then, SOME if self._negated else NONE, subjects, setting)
        )

    def _over_rounds(self, subjects: Parties, setting: Setting) -> Ruling:
        rounds, numbers = self._rounds, self.numbers
        if rounds is None or self._adds_up(rounds):
            return self._over_others(subjects, numbers, setting)
        # "Did not score in rounds one and two" denies both. "Did not win every round" leaves room for some.
        all_but_some = (self._act == "result" and self._negated != "firmly") or self._roles.get(
            "count"
        ) == NONE
        leaves_room = rounds.each and (not self._negated or all_but_some)
        ruling = self._in_some(
            list(numbers),
            rounds.count or (SOME if self._denied and not leaves_room else None),
            subjects,
            setting,
        )
        if len(numbers) == 1 and (
            setting.take("only_then") or (not has_a_figure(self._roles) and setting.take("merely"))
        ):
            rest = [number for number in setting.match.regulation if number not in numbers]
            return ruling.provided(lambda: self._in_some(rest, NONE, subjects, setting))
        return ruling

    def _in_some(
        self, numbers: list[int], count: Amount | None, subjects: Parties, setting: Setting
    ) -> Ruling:
        return quantified(numbers, count, lambda number: self._over_others(subjects, (number,), setting))

    def _adds_up(self, rounds: Rounds) -> bool:
        """Whether the clause is about these rounds' total, and not about each of them."""
        if rounds.pooled or rounds.which == "overtime":
            return True
        total = self._roles.get("number" if self._act == "amount" else "count")
        if rounds.each or ("each" in self._roles and len(self._subjects) < 2) or total in (None, SOME):
            return False
        return rounds.count is None or (rounds.count == Amount(len(self.numbers)) and rounds.size is None)

    def _over_others(self, subjects: Parties, rounds: Numbers, setting: Setting) -> Ruling:
        def hear(others: Parties, under: Setting = setting) -> Ruling:
            finding = JUDGES[self._act](Case(under, subjects, others, rounds, self._denied))
            return Ruling(finding.holds, [finding])

        if "victim" in self._roles and subjects and subjects[0].kind == "team":
            return self._over_victims(subjects[0], rounds, setting)
        if (who := self._other(setting)) is None:
            return hear(())
        self.others = others = setting.members(who, subjects[0] if subjects else None)
        beats_any = self._act == "compare" and who.count == SOME and not self._denied
        if "next_best" in self._roles or (beats_any and self._roles.keys() & {"margin", "ratio"}):
            # "Ten more than anyone else" is ten more than the nearest.
            return hear(others, replace(setting, roles=setting.roles | {"next_best": "yes"}))
        if setting.take("other_together") or (
            self._act == "amount" and who.kind == "robots" and who.count is None
        ):
            return hear(others)
        if "passive" not in self._roles and self._counts_the_times(who):
            return hear(others, self._counting(who))
        return quantified(others, None if beats_any else self._count_of(who), lambda party: hear((party,)))

    def _other(self, setting: Setting) -> Who | None:
        who: Who | None = setting.roles.get("other")
        two_robots = [party.kind for party in self._subjects] == ["robot", "robot"]
        if who is None and two_robots and self._roles.get("than") in ("equal", "either"):
            return Who("partner")
        if who and who.kind == "robots" and self._act == "incident" and not (who.of or who.relation):
            return replace(who, relation="enemy")
        return who

    def _over_victims(self, team: Party, rounds: Numbers, setting: Setting) -> Ruling:
        """A team that lost a robot had that robot disabled."""
        who: Who = setting.take("victim")
        victims = setting.members(who if who.of else replace(who, of=Who("named", (team,))), team)
        if any(each.kind != "robot" or each.team_id != team.id for each in victims):
            raise Unknown(f"those are not robots of {team.name}")
        if "passive" in self._roles and self._counts_the_times(who):
            return self._over_others(victims, rounds, self._counting(who))

        def fell(robot: Party) -> Ruling:
            return self._over_others((robot,), rounds, setting)

        spared = [robot for robot in setting.match.robots_of(team) if robot not in victims]
        only = setting.take("only_victim")
        return quantified(victims, self._count_of(who), fell).provided(
            lambda: quantified(spared if only else (), NONE, fell)
        )

    def _count_of(self, who: Who) -> Amount | None:
        """A denial covers everyone in a list."""
        return who.count or (SOME if self._denied and who.kind == "list" else None)

    def _counts_the_times(self, who: Who) -> bool:
        """In "disabled five robots" it is disables that are counted: there are not five to disable."""
        is_a_bare_count = who.kind == "robots" and who.count not in (None, NONE) and not who.size
        if self._act != "incident" or not is_a_bare_count or "count" in self._roles:
            return False
        return kind_of(self._setting.sheet.vocabulary, self._roles["kind"]).final

    def _counting(self, who: Who) -> Setting:
        return replace(self._setting, roles=self._roles | {"count": who.count})
