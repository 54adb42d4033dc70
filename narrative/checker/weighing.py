"""Weighs a sentence's readings against the facts, clause by clause."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from narrative.checker.case import Finding, admits_time
from narrative.checker.clauses import Clause
from narrative.checker.judging import judge_clause
from narrative.checker.rulings import Ruling
from narrative.checker.sentence import Sentence
from narrative.checker.setting import Setting, Thread
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown
from narrative.verdicts import Claim


class Answer(NamedTuple):
    supported: bool
    reason: str
    claims: tuple[Claim, ...] = ()
    # What the next sentence's pronouns can mean.
    thread: Thread = Thread()
    fictional: bool = False
    gives_the_result: bool = False
    # The facts contradict it, which is more than being silent on it.
    is_false: bool = False
    # Of two failures, the one that got further explains more.
    progress: float = 0


def weigh(sheet: FactSheet, readings: Sequence[Sentence], thread: Thread) -> Answer:
    failures: list[Answer] = []
    for _, equally_plain in groupby(sorted(readings, key=_intricacy), key=_intricacy):
        for sentence in equally_plain:
            answer = _weigh_one(sheet, sentence, thread)
            if answer.supported:
                return answer
            failures.append(answer)
        # A plain reading that is false is not saved by one that breaks the sentence into more claims.
        if any(failure.is_false for failure in failures):
            break
    return max(failures, key=lambda failure: failure.progress)


def _intricacy(sentence: Sentence) -> int:
    return len(sentence.clauses)


def _weigh_one(sheet: FactSheet, sentence: Sentence, thread: Thread) -> Answer:
    findings: list[Finding] = []
    fictional, progress, earlier = sentence.speaker is not None, 0.0, None
    try:
        if sentence.speaker is not None:
            if "fictional" not in sentence.speaker:
                raise Unknown("a coach's speech must be labelled fictional")
            thread = Thread(speaker=Setting(sheet, {}, thread).one(sentence.speaker["team"]))
        for clause in sentence.clauses:
            if clause.act == "mood":
                if not fictional and "aside" not in clause.roles:
                    raise Unknown("it is an opinion, which only a fictional coach may give")
                continue
            ruling, thread = judge_clause(sheet, clause, thread)
            if fault := _fault(sheet, clause, ruling, earlier):
                return Answer(False, fault, is_false=True, progress=progress + 0.5 / len(sentence.clauses))
            findings += ruling.findings
            progress, earlier = progress + 1 / len(sentence.clauses), ruling
    except Unknown as unknown:
        return Answer(False, f"It cannot be supported: {unknown}.", progress=progress)
    claims = tuple(dict.fromkeys(Claim(finding.words, finding.sources) for finding in findings))
    reason = "; ".join(claim.finding for claim in claims) or "Fictional speech, which asserts nothing"
    # A denial rests on findings that do not hold, and "did not draw" gives no result.
    gives_the_result = any(each.holds and each.result_of is sheet.focus is not None for each in findings)
    return Answer(True, f"{reason}.", claims, Thread() if fictional else thread, fictional, gives_the_result)


def _fault(sheet: FactSheet, clause: Clause, ruling: Ruling, earlier: Ruling | None) -> str:
    if not ruling.holds:
        return f"The facts say otherwise. {'; '.join(dict.fromkeys(each.words for each in ruling.findings))}."
    if sheet.terms.turn and clause.has("means"):
        # "Finished it with a hit to the front" tells of one blow.
        clause = replace(clause, sequence=clause.sequence or "same")
    if (clause.sequence or "delay" in clause.roles) and not _is_in_order(sheet, clause, earlier, ruling):
        return "The facts do not have these things in that order, or that far apart."
    return ""


def _is_in_order(sheet: FactSheet, clause: Clause, earlier: Ruling | None, ruling: Ruling) -> bool:
    if earlier is None or not earlier.moments or not ruling.moments or sheet.focus is None:
        raise Unknown("the facts do not say which of these came first")
    first, second = (ruling, earlier) if clause.sequence == "earlier" else (earlier, ruling)
    gaps = [tick - then for number, then in first.moments for same, tick in second.moments if same == number]
    if delay := clause.roles.get("delay"):
        return any(gap > 0 and admits_time(delay, sheet.focus.seconds(round(gap))) for gap in gaps)
    if clause.sequence == "same":
        return any(abs(gap) < 1 for gap in gaps)
    if clause.sequence == "alongside" and sheet.terms.turn and not clause.has("when"):
        turn_at = sheet.focus.turn_at
        turns = [
            {(number, turn_at(number, int(tick))) for number, tick in each.moments}
            for each in (first, second)
        ]
        return not turns[0].isdisjoint(turns[1])
    if clause.sequence == "alongside":
        return bool(gaps)
    # Rounds repeat themselves, so two deeds that share a round are put in order within it.
    return (
        any(gap > 0 for gap in gaps)
        if gaps and clause.act == "incident"
        else min(first.moments) < max(second.moments)
    )
