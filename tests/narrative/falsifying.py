"""Ways of making a true sentence false.

Each gives only versions that are certainly false, by construction or by the recount. Where a change might be
true by chance and neither can tell, it gives none. The checker has no say in that.
"""

import re
from dataclasses import dataclass
from itertools import permutations

from narrative.dossier import Dossier
from narrative.words import CARDINALS, ORDINALS, possessive
from tests.narrative.recount import Recount

# In a sentence, a character of private use stands for each name, so that no change can fall inside one.
_FIRST_MARK = 0xE000
_NAME = "[\ue000-\uf8ff]"
_SCORE = re.compile(r"([\d,.]*\d)–([\d,.]*\d)")
# In digits or in words, but not that of a week, a clock or an ordinal.
_FIGURE = rf"(?<![\d:])(?<!week )(\d[\d,]*(\.\d)?|\b(?i:{'|'.join(CARDINALS[1:11])})\b)(?![\d:a-z])"
_ROUND = re.compile(r"(?i)\bround (one|two|three)\b|\b(opening|first|second|third|final|last) round\b")
_ROUND_NUMBERS = {"one": 1, "opening": 1, "first": 1, "two": 2, "second": 2}
_ONE_SIDED = (
    r"\b(beat|rout|crush|edge|stun|sink|sweep|fall to|overwhelmed|turn it round|fail to win|for good"
    r"|never led|champions|title|open the scoring|on the board)\b"
)
# A coach's mood asserts nothing, so no change to it would be false.
_MOOD = re.compile(r"\. [^.]*,” said ")


@dataclass(frozen=True)
class Sentence:
    text: str
    parties: list
    dossier: Dossier
    recount: Recount | None
    # The round and tick of a call that is about its moment.
    moment: tuple[int, int] | None

    @classmethod
    def of(cls, verdict, dossier, recount, moment=None):
        teams = dossier.season.teams if dossier.season else (dossier.meeting.a, dossier.meeting.b)
        robots = recount.robots if recount else [total.party for total in dossier.totals]
        parties, text = list(dict.fromkeys([*teams, *robots])), verdict.text
        for start, end, party in sorted(verdict.mentions, reverse=True):
            text = text[:start] + chr(_FIRST_MARK + parties.index(party)) + text[end:]
        return cls(text, parties, dossier, recount, moment)

    def spelt(self, text):
        owned = re.sub(f"({_NAME})’s?", lambda found: possessive(self.party(found[1]).name), text)
        return re.sub(_NAME, lambda found: self.party(found[0]).name, owned)

    def party(self, mark):
        return self.parties[ord(mark) - _FIRST_MARK]

    def named(self, kind):
        marks = dict.fromkeys(re.findall(_NAME, self.text))
        return [party for party in map(self.party, marks) if party.kind == kind]

    def has(self, pattern):
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    def exchanging(self, first, second):
        a, b = (_FIRST_MARK + self.parties.index(party) for party in (first, second))
        return self.text.translate({a: b, b: a})

    def find(self, pattern):
        mood = _MOOD.search(self.text)
        return re.compile(pattern).finditer(self.text, 0, mood.start() if mood else len(self.text))

    def put(self, found, words):
        capital = found.start() == 0 or self.text[found.start() - 1] == "“"
        words = words[:1].upper() + words[1:] if capital else words
        return self.text[: found.start()] + words + self.text[found.end() :]


def other_teams(sentence):
    """Only one team has a given side of a score, or a place that is not shared."""
    named, meeting = sentence.named("team"), sentence.dossier.meeting
    uneven = any(first != second for first, second in _SCORE.findall(sentence.text))
    placed = sentence.has(rf"{_NAME} \w+ (up )?(to |from )?(top|bottom|{'|'.join(ORDINALS)})\b(?! round)")
    one_sided = sentence.has(_ONE_SIDED)
    if not (uneven or one_sided or (placed and not sentence.has("joint"))) or sentence.has("a draw|drew"):
        return
    field = named if len(named) > 1 or not sentence.recount else (meeting.a, meeting.b)
    if len(field) == 1 and not uneven:
        field = [party for party in sentence.parties if party.kind == "team"]
    yield from (sentence.exchanging(named[0], other) for other in field if named and other != named[0])


# What a sentence with these words is about, and whether it names the robot that it was done to first.
_DEEDS = (
    (r"(falls|fell) to|was disabled .*by", "disable", None, True),
    (r"disabl(es|ed|ing) \W|knock(s|ed) out \W|finishes \W|puts \W", "disable", None, False),
    (r"loses its", "component_destroyed", None, True),
    (r"wrecks|smashes", "component_destroyed", None, False),
    (r"hits? team-mate", "hit", None, False),
    (r"battery|runs flat", "disable", "battery", True),
    (r"counted out", "disable", "immobilised", True),
    (r"overheat|too hot|boils over", "overheat_started", None, False),
)
# A sentence with these words gives a robot's exact figure, or says that it alone has the most or the least.
_MEASURES = (
    (r"damage", "damage"),
    (r"took \w+ hits|hit more often", "hits taken"),
    (r"survived|never to be disabled", "times disabled"),
    (r"scor|point", "points"),
)


def _deed_is_false(sentence, robots, number=None):
    """None if the sentence tells of no deed of just these robots."""
    for pattern, kind, cause, passive in _DEEDS:
        if sentence.has(pattern) and len(robots) == (1 if cause or kind == "overheat_started" else 2):
            roles = dict(zip(("target", "actor") if passive else ("actor", "target"), robots, strict=False))
            at, tick = sentence.moment or (number, None)
            return not sentence.recount.happened(kind, cause=cause, number=at, tick=tick, **roles)
    return None


def _round_of(found):
    return _ROUND_NUMBERS.get((found[1] or found[2]).lower(), 3)


def other_robots(sentence):
    named, recount = sentence.named("robot"), sentence.recount
    if not named or sentence.has("career|joint"):
        return
    if recount is None:
        others = (party for party in sentence.parties if party.team_id == named[0].team_id)
        yield from (
            sentence.exchanging(named[0], each)
            for each in others
            if each.kind == "robot" and each != named[0]
        )
        return
    rounds = [_round_of(found) for found in sentence.find(_ROUND)]
    measure = next((measure for pattern, measure in _MEASURES if sentence.has(pattern)), None)
    for old, new in permutations(recount.robots, 2):
        if old not in named:
            continue
        swapped = [{old: new, new: old}.get(robot, robot) for robot in named]
        is_false = _deed_is_false(sentence, swapped, rounds[0] if len(rounds) == 1 else None)
        if is_false is None and measure and len(named) == 1 and not sentence.has("record|overheat"):
            is_false = abs(recount.totals[old, measure] - recount.totals[new, measure]) >= 1
        if is_false:
            yield sentence.exchanging(old, new)


def other_numbers(sentence):
    """A figure is exact, so any other is false. It moves by two where it may have been rounded."""
    for found in sentence.find(r"[\d,]+(?= career (\w+))"):
        (holder,) = sentence.named("robot") or sentence.named("team")
        (career,) = (total.values for total in sentence.dossier.totals if total.party == holder)
        yield sentence.put(found, f"{int(career[found[1]]) + 2:,}")
    # A smaller milestone has been passed too, and a robot may have hit its team-mate again a moment later.
    if sentence.has("career|friendly fire"):
        return
    for found in sentence.find(_FIGURE):
        before, after, word = sentence.text[: found.start()], sentence.text[found.end() :], found[0].lower()
        if re.search(r"[Rr]ound $|[Rr]ounds (\w+ and )?$", before):
            continue
        value = CARDINALS.index(word) if word in CARDINALS else float(word.rstrip(",").replace(",", ""))
        comma = "," * word.endswith(",")
        if before.endswith("came from ") or after.startswith("-point deficit"):
            # They were behind by many amounts on the way.
            values = [sentence.recount.widest_gap + 1]
        elif word in CARDINALS and not after.startswith(" second"):
            # Whoever has won four in a row has also won three.
            values = [value + 1]
        else:
            step = 1 if before.endswith("–") or after.startswith("–") else 2
            values = [each for each in (value - step, value + step) if each >= 0]
        for each in values:
            is_spelt = word in CARDINALS and each < len(CARDINALS)
            yield sentence.put(
                found, CARDINALS[each] if is_spelt else f"{each:,.1f}".removesuffix(".0") + comma
            )
    for found in sentence.find(r"(?<=\d:)\d\d"):
        yield sentence.put(found, f"{(int(found[0]) + 7) % 60:02}")
    for found in sentence.find(r"\btwice\b"):
        yield sentence.put(found, "three times")
    if not sentence.has(r"\bround|–"):
        for found in sentence.find(rf"\b({'|'.join(ORDINALS[1:11])})\b(?! blood)"):
            yield sentence.put(found, ORDINALS[ORDINALS.index(found[0]) + 1])


def other_weeks(sentence):
    named, season = set(sentence.named("team")), sentence.dossier.season
    for found in sentence.find(r"(?<=in week )\d+"):
        met_in = {meeting.week for meeting in season.meetings if named <= {meeting.a, meeting.b}}
        for week in range(1, season.league_weeks + 1):
            if len(named) == 2 and week not in {int(found[0]), *met_in} and abs(week - int(found[0])) < 3:
                yield sentence.put(found, str(week))


def other_rounds(sentence):
    mentions, recount = list(sentence.find(_ROUND)), sentence.recount
    if len(mentions) != 1 or recount is None:
        return
    (found,) = mentions
    old, scores = _round_of(found), recount.round_scores
    for new in sorted({1, 2, 3} - {old}):
        if sentence.has("for good|turning point"):
            is_false = True
        elif sentence.has(r"(after|end of) (the \w+ )?round"):
            is_false = recount.gap_after(new) != recount.gap_after(old)
        elif _SCORE.search(sentence.text):
            is_false = sorted(scores[new]) != sorted(scores[old])
        else:
            is_false = _deed_is_false(sentence, sentence.named("robot"), new)
        if is_false:
            yield sentence.put(found, f"round {CARDINALS[new]}" if found[1] else f"{ORDINALS[new]} round")


_OPPOSITES = {
    rf"\b(beat|routed|crushed|edged out|rout|crush|edge|stun|thrash|see off)(?= (the )?{_NAME})": "lost to",
    rf"\b(lost|lose|fall) to(?= (the )?{_NAME})": "beat",
    r"\b(won|took|take|shaded|dominated)(?= (round|(the|all) \w+ round|the match|every round|\d+–))": "lost",
    r"\blost(?= (the match|\d+–))": "won",
    r"\bwon(?= (\w+ in a row|their last))": "lost",
    r"\blost(?= (\w+ in a row|their last))": "won",
    r"\b(led|lead)(?= (\d+–|by ))": "trailed",
    r"\btrail(ed)?\b": "led",
    r"\b(win|victory) over\b": "defeat to",
    r"\b(took|take) the lead(?= overall)|\b(go in front|move ahead)": "fall behind",
    r"\bthe most\b": "the least",
    r"\bmore(?= hits| than any)": "fewer",
    r"\bclear of\b|\bahead of\b": "behind",
    r"(?<=points )above": "below",
    r"\b(climb|move up)\b": "drop",
    r"\b(slip|drop)(?= to| from)": "climb",
    r"\bbiggest\b": "narrowest",
    r"\bfavourites\b": "underdogs",
    r"\bunderdogs\b": "favourites",
}


def opposite_verbs(sentence):
    """Of two opposites, only one can hold of the same teams, robots and time."""
    for pattern, opposite in _OPPOSITES.items():
        yield from (sentence.put(found, opposite) for found in sentence.find(pattern))
    robots = sentence.named("robot")
    if sentence.recount and len(robots) == 2 and _deed_is_false(sentence, robots[::-1]):
        for found in sentence.find(rf"(disable[sd]|knock(s|ed) out)(?= {_NAME})"):
            yield sentence.put(found, "was disabled by")


_PAST = {
    "beat": "beat", "won": "win", "lost": "lose", "took": "take", "led": "lead", "scored": "score",
    "landed": "land", "dealt": "deal", "disabled": "disable", "knocked": "knock", "ran": "run", "went": "go",
    "finished": "finish", "routed": "rout", "overheated": "overheat", "contributed": "contribute",
    "clinched": "clinch", "outhit": "outhit", "came": "come", "set": "set", "drew": "draw",
}  # fmt: skip
_SINGULAR = "knocks|falls|puts|disables|wrecks|loses|overheats|runs|boils|hits|scores"
_PLURAL = "take|lead|score|wipe|go|trail|stay|remain|sit|climb|slip|drop|rout|crush|edge|meet|play|face"
_UNDENIED = {
    r" never(?= led)": "",
    r"did not win": "won",
    r"^No robot": "another robot",
    r"never to be": "to be",
}


def negations(sentence):
    """To deny what is true is false, and so is to take the denial out of it."""
    if sentence.has(r"\b(no|not|never|none|nothing|only|fail)\b"):
        for pattern, plain in _UNDENIED.items():
            yield from (sentence.put(found, plain) for found in sentence.find(pattern))
        return
    # The subject must be one name: "A and B did not…" could deny it of either.
    verbs = rf"^(?:The )?{_NAME} (was|were|is|are|have|{'|'.join(_PAST)}|{_SINGULAR}|{_PLURAL})\b"
    for found in sentence.find(verbs):
        verb, subject = found[1], sentence.text[: found.start(1)]
        if verb in _PAST:
            denials = [f"did not {_PAST[verb]}", f"failed to {_PAST[verb]}", f"never {verb}"]
        elif re.fullmatch(_SINGULAR, verb):
            denials = [f"does not {verb[:-1]}"]
        else:
            denials = [f"do not {verb}" if re.fullmatch(_PLURAL, verb) else f"{verb} not"]
        yield from (sentence.put(found, subject + denial) for denial in denials)


WAYS = {
    "team": other_teams,
    "robot": other_robots,
    "number": other_numbers,
    "round": other_rounds,
    "week": other_weeks,
    "verb": opposite_verbs,
    "polarity": negations,
}
