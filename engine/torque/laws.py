"""A ruleset made ready for play: how to read a cube, and what a team's readings come to."""

from engine.canonical import digest_of
from engine.torque.cube import ORB
from engine.torque.ruleset import CENTRES, Ruleset, Spell
from engine.torque.search import Faces
from engine.torque.state import KNIGHT, OFFENDER, PROTECTOR, WIZARD, Camp


class Laws:
    def __init__(self, ruleset: Ruleset) -> None:
        faces = [face for _, face in ruleset.faces]
        self.ruleset = ruleset
        self.digest = digest_of(ruleset.stored())
        self.pattern = "".join(face.stickers for face in faces).replace(" ", "")
        self.spells: dict[str, Spell] = dict(ruleset.spells)
        # By role, the reading of each face; and by reading, its faces.
        self.centres: dict[str, list[str]] = {
            role: [getattr(face, role) for face in faces] for role in CENTRES
        }
        self.faces: dict[str, Faces] = {
            reading: tuple(place for place, centre in enumerate(centres) if centre == reading)
            for centres in self.centres.values()
            for reading in centres
        }

    def read(self, cube: str, reading: str) -> int:
        return sum([cube.count(ORB, 9 * face, 9 * face + 9) for face in self.faces[reading]])

    def position(self, camp: Camp) -> int:
        return self.read(camp.cubes[KNIGHT], "move")

    def attack(self, camp: Camp) -> int:
        cube = camp.cubes[KNIGHT]
        hyper_bonus = self.read(cube, "defence") // 2 if camp.hyper == OFFENDER else 0
        return self.read(cube, "attack") + hyper_bonus + camp.attack_bonus

    def defence(self, camp: Camp) -> int:
        cube = camp.cubes[KNIGHT]
        hyper_bonus = self.read(cube, "attack") // 2 if camp.hyper == PROTECTOR else 0
        return self.read(cube, "defence") + hyper_bonus + camp.defence_bonus

    def aim(self, camp: Camp, channel: str) -> int:
        return self.read(camp.cubes[WIZARD], channel)

    def surcharge(self, camp: Camp, channel: str) -> int:
        return self.read(camp.cubes[WIZARD], f"{channel}_cost")

    def cost(self, camp: Camp, channel: str, spell: str, level: int) -> int:
        return self.spells[spell].mana_per_level * level + self.surcharge(camp, channel)

    def effect(self, spell: str, level: int) -> int:
        return self.spells[spell].effect_per_level * level
