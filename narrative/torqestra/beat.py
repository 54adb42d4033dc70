from narrative.beat import Beat
from narrative.torqestra.facts import match_facts
from narrative.torqestra.vocabulary import VOCABULARY

BEAT = Beat(VOCABULARY, match_facts)
