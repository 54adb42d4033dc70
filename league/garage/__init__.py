"""An owner's private work: drafts, submitting, scouting and sparring."""
