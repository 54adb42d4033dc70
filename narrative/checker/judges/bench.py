"""Every judge, under the `act` that the grammar gives its clauses."""

from narrative.checker.case import Judge
from narrative.checker.judges import amounts, incidents, leads, results, seasons, series

JUDGES: dict[str, Judge] = {
    judge.__name__: judge
    for judge in (
        results.result, results.scoreline, results.contest, leads.lead, leads.comeback, leads.swings,
        amounts.amount, amounts.rank, amounts.compare, series.best_round, series.series, incidents.incident,
        seasons.place, seasons.gap, seasons.run, seasons.tally, seasons.qualified, seasons.advanced,
        seasons.champion, seasons.meets, seasons.rated, seasons.milestone, seasons.record, seasons.best,
    )
}  # fmt: skip
