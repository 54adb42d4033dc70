"""Ways of making a true sentence about CFL or Torque false. The raw events say which versions surely are."""

import re
from collections import Counter
from types import SimpleNamespace

from narrative import press
from narrative.checker.checker import Checker
from narrative.words import CARDINALS, ORDINALS, nth
from tests.narrative.falsifying import Sentence, negations

_NUMBER = rf"(?<![\d.])\b(\d+(?:\.5)?|(?i:{'|'.join(CARDINALS[:11])}))\b(?![.\d]\d)"
_TURN = rf"(?:(?<=exchange )|(?<=turn )){_NUMBER}|\b(\d+th|opening|{'|'.join(ORDINALS[1:11])})(?= exchange\b)"
# What a sentence with these words tells of. The same deed may be done many times.
_DEEDS = {
    r"in a row|straight exchanges": None,
    r"flip|threw|throws": "flip",
    r"lift|hoist|shove|push|drives \W back": "control",
    r"wheel(?!s)": "wheel_lost",
    r"armour": "opening",
    r"over(turned)?\b(?! the)|stranded": "overturn",
    r"\bparts?\b": "ko",
    r"knocked \W back|bounces|glances|no effect|catches|caught|hits? (back for|\W)": "hit",
    r"lands a|landed a|strikes for|strikes \W|struck \W|heaviest|cuts": "hit",
    r"initiative|(the|opening) exchange\.|gets around|outflanks": "initiative",
}
# Any other figure in such a sentence might be true of another moment, or within a bound.
_OF_MOMENTS = r"trailed \d+–\d+ on health|down\b|from \w+ health|feet|foot|career"
_ONE_SIDED = (
    r"\b(beats?|outpoint\w*|knock(s|ed) out \W|stop(s|ped) \W|edge[sd]?|sweep|see off|saw off"
    r"|lost (a \w* ?decision )?to|both games|for good|cards read"
    r"|(won|took|take|win) game \w+|(won|wins) the (opening )?clash|led \d|leads \d)"
)
_OPPOSITES = {
    r"\bbeat(?= \W)": "lost to",
    r"\bunanimous\b": "split",
    r"\bsplit(?= decision)": "unanimous",
    r"\bby knockout(?=\.| in week)": "on points",
    r"\ba knockout win\b": "a points win",
    r"\bon the cards\b": "by knockout",
    r"\bled(?= \d)|\bleads(?= \d)": "trailed",
    r"\btrailed(?= (\d+–\d+ )?on damage)": "led",
    r"\bmore damage\b": "less damage",
    r"\b(won|took)(?= (both games|game \w+|the \w+ game|every exchange))": "lost",
    r"\b(moved|went) first\b": "moved second",
    r"\bas second mover\b": "as first mover",
    r"\bearly knockout\b": "late knockout",
    r"\bpressed forward\b": "hung back",
    r"\bOffender\b": "Protector",
    r"\bProtector\b": "Offender",
    r"\bNeither knight\b": "Each knight",
    r"\bNeither robot did any\b": "Each robot did",
}


def _value(word):
    word = word.lower().replace("opening", "first")
    spelt = next((words.index(word) for words in (CARDINALS, ORDINALS) if word in words), None)
    return float(word.removesuffix("th")) if spelt is None else spelt


def _deed(sentence):
    return next((kind for pattern, kind in _DEEDS.items() if sentence.has(pattern)), None)


def _events(sentence, kind):
    kinds = (kind, "strike") if kind == "hit" else (kind,)
    return [each for events in sentence.dossier.play.rounds for each in events if each.type in kinds]


def other_figures(sentence):
    """A total or a score is exact. The figure of one moment is moved beyond that of any other."""
    step = 100 if sentence.has(_OF_MOMENTS) or _deed(sentence) == "hit" else 1
    turns = {found.start() for found in sentence.find(_TURN)}
    for found in sentence.find(_NUMBER) if not sentence.has("inside") else ():
        before = sentence.text[: found.start()]
        if found.start() not in turns and not re.search(r"([Gg]ame|week|[Aa]fter) $", before):
            yield sentence.put(found, f"{_value(found[0]) + step:g}")
    for found in sentence.find(r"\bonce\b|\btwice\b"):
        yield sentence.put(found, "three times")


def other_turns(sentence):
    """To the turn before or after, if nobody did such a thing in it."""
    kind = _deed(sentence)
    busy = {each.after.get("turn", each.tick) for each in _events(sentence, kind)}
    for found in sentence.find(_TURN):
        for turn in (int(_value(found[0])) - 1, int(_value(found[0])) + 1):
            if turn > 0 and turn not in busy:
                yield sentence.put(found, nth(turn) if found[2] else str(turn))


def other_games(sentence):
    """Unless their winners had the same health left."""
    games = [events[-1 - (events[-1].type == "match_end")] for events in sentence.dossier.play.rounds]
    mentions = list(sentence.find(r"(?<=[Gg]ame )(one|two)\b"))
    differ = len(games) == 2 == len({max(end.after["score"].values()) for end in games})
    if differ and len(mentions) == 1 and sentence.has(r"health (left|to spare|remaining)|clash"):
        yield sentence.put(mentions[0], "two" if mentions[0][0] == "one" else "one")


def other_sides(sentence):
    """Each name gives way to its opposite number's."""
    parties, kind = sentence.parties, _deed(sentence)
    if sentence.moment and sentence.named("robot"):
        number, tick = sentence.moment
        then = [each for each in sentence.dossier.play.rounds[number - 1] if each.tick == tick]
        sides = {(each.actor or each.target or " ")[0] for each in then if each.type != "bout_end"}
        is_false = len(sides - {" "}) == 1 and sum(each.type == "ko" for each in then) < 2
    else:
        is_false = kind is None and sentence.has(_ONE_SIDED) and not sentence.has("each|Both|both teams|drew")
    if is_false and (sentence.named("team") or sentence.named("robot")):
        sides = [[each for each in parties if each.team_id == team] for team in (1, 2)]
        text = sentence.text
        for own, theirs in zip(*sides, strict=True):
            text = Sentence(text, parties, None, None, None).exchanging(own, theirs)
        yield text


def opposite_words(sentence):
    for pattern, opposite in _OPPOSITES.items():
        yield from (sentence.put(found, opposite) for found in sentence.find(pattern))


WAYS = {
    "figure": other_figures,
    "turn": other_turns,
    "game": other_games,
    "side": other_sides,
    "word": opposite_words,
    "polarity": negations,
}


def survivors_of(dossier, tried: Counter):
    """The false versions of its report and its calls that pass. `tried` counts the versions by way."""
    sheet = press.fact_sheet(dossier)
    checker, roster = Checker(sheet), SimpleNamespace(robots=list(dossier.play.robots.values()))
    said = [(verdict, None) for verdict in press.write(sheet).verdicts()]
    for number, tick, verdict in press.commentate(sheet):
        is_live = checker.at(verdict.text, number=number, tick=tick) == [verdict]
        said.append((verdict, (number, tick) if is_live else None))
    for verdict, moment in said:
        sentence = Sentence.of(verdict, dossier, roster, moment)
        for way, falsify in WAYS.items():
            for version in map(sentence.spelt, falsify(sentence)):
                tried[way] += 1
                verdicts = (
                    checker.at(version, number=moment[0], tick=moment[1])
                    if moment
                    else checker.paragraph(version)
                )
                if all(each.supported for each in verdicts):
                    yield way, verdict.text, version
