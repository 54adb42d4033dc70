"""The rules desk: staff draft a ruleset, try it, and freeze it on evidence."""
