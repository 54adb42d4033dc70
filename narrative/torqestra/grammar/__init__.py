"""Torqestra's own phrases, in the notation of `narrative.checker.patterns`."""

from narrative.torqestra.grammar import counts, incidents, nouns

GRAMMAR = (nouns.PHRASES, counts.PHRASES, incidents.PHRASES)
