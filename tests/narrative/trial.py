"""Puts false versions of the built-in writer's sentences to the checker."""

from collections import Counter
from random import Random

from narrative import press
from tests.narrative.falsifying import WAYS, Sentence
from tests.narrative.recount import Recount


class Trial:
    """Of each sentence, it tries at most `versions` in each way."""

    def __init__(self, *, seed, versions):
        self._random, self._versions = Random(seed), versions
        self.tried, self.survivors = Counter(), []

    def article(self, dossier):
        sheet, recount = press.fact_sheet(dossier), dossier.play and Recount(dossier.play)
        for verdict in press.write(sheet).verdicts():
            self._falsify(sheet, Sentence.of(verdict, dossier, recount))

    def commentary(self, dossier, *, calls):
        sheet, recount = press.fact_sheet(dossier), Recount(dossier.play)
        for number, tick, verdict in self._some(press.commentate(sheet), calls):
            sentence = Sentence.of(verdict, dossier, recount)
            sums_up = recount.happened("round_end", number=number, tick=tick) and not sentence.named("robot")
            if tick and (not sums_up or sentence.has("wipe")):
                sentence = Sentence.of(verdict, dossier, recount, (number, tick))
            self._falsify(sheet, sentence)

    def _falsify(self, sheet, sentence):
        # Otherwise a version might be rejected for the way it is put, and not for what it says.
        assert self._passes(sheet, sentence, sentence.text), sentence.spelt(sentence.text)
        for kind, way in WAYS.items():
            for version in self._some(list(way(sentence)), self._versions):
                self.tried[kind] += 1
                if self._passes(sheet, sentence, version):
                    self.survivors.append((kind, sentence.spelt(sentence.text), sentence.spelt(version)))

    def _passes(self, sheet, sentence, text):
        moment = "At tick {1} of round {0}, ".format(*sentence.moment) if sentence.moment else ""
        return all(verdict.supported for verdict in press.check(sheet, moment + sentence.spelt(text)))

    def _some(self, items, most):
        return self._random.sample(items, min(most, len(items)))
