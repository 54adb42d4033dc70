"""Judges one clause. Each of its roles must be read by something, or part of it has gone unchecked."""

from dataclasses import replace

from narrative.checker.clauses import Clause
from narrative.checker.denials import as_denied, is_denied
from narrative.checker.hearing import Hearing, Parties
from narrative.checker.references import Rounds, Who
from narrative.checker.riders import check_allegiance, check_timing, harmless_roles
from narrative.checker.rulings import Ruling, quantified
from narrative.checker.setting import Setting, Thread
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown

_ROLE_NAMES = {
    "when": "the time", "rounds": "the round", "until": "the break", "other": "whom it was done to",
    "count": "how often", "span": "the period", "order": "first or last", "tone": "its description",
    "merely": "“only”", "own_team": "for whom", "versus": "against whom", "manner": "how it was decided",
    "perfect": "what happened in other matches", "answers": "what it replied to",
}  # fmt: skip


def judge_clause(sheet: FactSheet, clause: Clause, thread: Thread) -> tuple[Ruling, Thread]:
    """Raises `Unknown` unless every part of the clause could be checked."""
    roles = dict(clause.roles)
    if roles.pop("it", None):
        roles |= {"rounds": Rounds("that")} if len(thread.rounds) == 1 else {"span": "match"}
    denied = is_denied(roles)
    setting = Setting(sheet, as_denied(roles) if denied else roles, thread)
    who, rounds = roles.get("subject"), roles.get("rounds")
    covers_several = rounds and (rounds.each or len(rounds.numbers) > 1) and not rounds.pooled
    if not (who and who.count and covers_several and not denied):
        return _judge(setting, denied=denied)

    # In "one team was wiped out in every round", it need not be the same team.
    def in_round(number: int) -> Ruling:
        return _judge(
            replace(setting, roles=roles | {"rounds": Rounds("numbered", (number,))}), denied=False
        )[0]

    return quantified(setting.round_numbers(roles["rounds"]), None, in_round), Thread(speaker=thread.speaker)


def _judge(setting: Setting, *, denied: bool) -> tuple[Ruling, Thread]:
    who: Who | None = setting.take("subject")
    if not setting.take("impersonal") and who is None:
        raise Unknown("it does not say of whom")
    subjects = _subjects(setting, who) if who else ()
    if who:
        check_allegiance(setting, who, subjects)
    hearing = Hearing(setting, subjects, denied=denied)
    ruling = check_timing(setting, hearing, subjects, hearing.ruling(who))
    read = setting.read | harmless_roles(setting, hearing, subjects, denied=denied)
    if unread := next((role for role in setting.roles if role not in read), None):
        part = _ROLE_NAMES.get(unread, "part of it")
        raise Unknown(f"{part} cannot be checked in this kind of claim")
    named, thread = subjects if who and who.count is None else (), setting.thread
    return ruling, Thread(
        named, hearing.others, _rounds_spoken_of(setting, hearing), thread.speaker, thread.subject
    )


def _subjects(setting: Setting, who: Who) -> Parties:
    found, other = setting.members(who), setting.roles.get("other")
    if (
        who.kind in ("robots", "teams")
        and setting.roles["act"] == "compare"
        and other
        and other.kind == "named"
    ):
        return tuple(party for party in found if party != setting.one(other))
    return found


def _rounds_spoken_of(setting: Setting, hearing: Hearing) -> tuple[int, ...]:
    roles = setting.roles
    if "rounds" in roles and not roles["rounds"].count:
        return hearing.numbers
    if "until" in roles:
        # After "led after round one", the next round is round two.
        return setting.round_numbers(roles["until"])[-1:]
    turns_to_the_match = "span" in roles or (roles["act"] == "result" and "rounds" not in roles)
    return () if turns_to_the_match else setting.thread.rounds
