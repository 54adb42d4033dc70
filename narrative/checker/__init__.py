"""Judges plain prose against a fact sheet. What it cannot read in full, it rejects.

`grammar` gives each clause its roles, `ellipsis` fills in what it leaves to its neighbours, and `judges` has
a judge for each kind of claim. Where a reader could take a sentence in two ways:

- deeds that are joined by "and", "as" or "with" share the exchange or turn that either names;
- denying an exact score or margin is rejected;
- a team's disables include flat batteries, but disabling a named robot needs one of its own to be credited;
- Torque's turns are numbered through the game, counting both teams';
- a round-up or review of CFL or Torque has no ruleset to size a margin by, so "rout" is rejected there.
"""
