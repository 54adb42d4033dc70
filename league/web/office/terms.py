"""A season's settings as people say them."""

from league.competition.table import MEASURE_LABELS
from league.seasons.terms import SeasonTerms

_RHYTHMS = {1: "Daily", 7: "Weekly"}


def terms_in_words(terms: SeasonTerms) -> dict[str, str]:
    rhythm = _RHYTHMS.get(terms.days_between, f"Every {terms.days_between} days")
    falls_back, is_expunged = terms.missing_lineup == "last_legal", terms.withdrawal == "expunge"
    return {
        "Format": f"{'Double' if terms.legs == 2 else 'Single'} round robin",
        "Playoffs": f"Top {terms.playoff_size}" if terms.playoff_size > 1 else "None: the table decides",
        "Kick-off": f"{rhythm} at {terms.kickoff:%H:%M}, {terms.time_zone}",
        "Points": f"Win {terms.win_points}, draw {terms.draw_points}, loss {terms.loss_points}",
        "Tie order": ", ".join(MEASURE_LABELS[measure] for measure in terms.tie_order).capitalize(),
        "Lineup deadline": f"{terms.lineup_deadline_minutes:,} min before kick-off",
        "Missing lineup": "The last legal one plays" if falls_back else "A forfeit",
        "Forfeit": f"{terms.forfeit_score}–0",
        "Withdrawal": "Its results are expunged" if is_expunged else "Its remaining matches are forfeited",
    }
