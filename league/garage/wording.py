"""What the garage calls things in one sport."""

from dataclasses import dataclass

from engine.sport import Nouns


@dataclass(frozen=True)
class Words:
    robot: str
    robots: str
    match: str
    matches: str
    round: str
    rounds: str
    build: str
    tactics: str
    # Where one robot plays alone, an opponent is a robot.
    side: str
    submission: str


def words_for(nouns: Nouns, lineup_size: int) -> Words:
    return Words(
        robot=nouns.robot,
        robots=plural(nouns.robot),
        match=nouns.match,
        matches=plural(nouns.match),
        round=nouns.round,
        rounds=plural(nouns.round),
        build=nouns.build,
        tactics=nouns.tactics,
        side=nouns.robot if lineup_size == 1 else "lineup",
        submission=nouns.lineup,
    )


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    if noun.endswith(("ch", "sh", "s", "x")):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2] not in "aeiou" else f"{noun}s"
