"""A season's settings as people say them."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby

from engine.sport import Nouns, Rules
from league.competition.table import MEASURE_LABELS
from league.seasons.eligibility import division_label
from league.seasons.terms import SeasonTerms

_RHYTHMS = {1: "Daily", 7: "Weekly"}


def terms_in_words(terms: SeasonTerms, rules: Rules, nouns: Nouns) -> dict[str, str]:
    rhythm = _RHYTHMS.get(terms.days_between, f"Every {terms.days_between} days")
    falls_back, is_expunged = terms.missing_lineup == "last_legal", terms.withdrawal == "expunge"
    deadline = f"{terms.lineup_deadline_minutes:,} min before kick-off"
    if rules.customs.deadline:
        first = next(terms.calendar().slots()).starts_at - terms.lineup_deadline
        deadline += f"; the first is {first:%A %-d %b, %H:%M} UTC"
    words = {
        "Division": division_label(rules, terms.division),
        "Players": terms.players.capitalize() if rules.live else "",
        "Format": f"{'Double' if terms.legs == 2 else 'Single'} round robin",
        "Playoffs": f"Top {terms.playoff_size}" if terms.playoff_size > 1 else "None: the table decides",
        "Kick-off": f"{rhythm} at {terms.kickoff:%H:%M}, {terms.time_zone}",
        "Blackouts": ", ".join(_runs(terms.blackout_dates)) or "None",
        "Points": f"Win {terms.win_points}, draw {terms.draw_points}, loss {terms.loss_points}",
        "Tie order": ", ".join(MEASURE_LABELS[measure] for measure in terms.tie_order).capitalize(),
        f"{nouns.lineup.capitalize()} deadline": deadline,
        f"Missing {nouns.lineup}": "The last legal one plays" if falls_back else "A forfeit",
        "No owner": f"A computer coach picks the {nouns.lineup}" if terms.coaches else "No coach",
        "Forfeit": f"{terms.forfeit_score}–0",
        "Withdrawal": "Its results are expunged" if is_expunged else "Its remaining matches are forfeited",
    }
    return {label: value for label, value in words.items() if value}


def _runs(days: Iterable[date]) -> Iterator[str]:
    """Consecutive days are named by their first and last."""
    for _, run in groupby(enumerate(sorted(set(days))), key=lambda each: each[1].toordinal() - each[0]):
        first, *rest = (f"{day:%-d %b %Y}" for _, day in run)
        yield f"{first} to {rest[-1]}" if rest else first
