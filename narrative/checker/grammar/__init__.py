"""The sentences that can be checked, in the notation of `narrative.checker.patterns`."""
