"""Carries out an assignment with the built-in writer."""

from league.news import queries, services
from league.news.dossiers import commentary_dossier, facts_of
from league.news.models import Assignment, Job, Listing
from narrative import press


def carry_out(assignment: Assignment) -> None:
    if assignment.article_id:
        _revise(Listing.objects.get(pk=assignment.article_id))
    elif assignment.job == Job.COMMENTATE and assignment.match_id:
        sheet = press.fact_sheet(commentary_dossier(assignment.match_id))
        services.publish_commentary(assignment.match_id, press.commentate(sheet))
    else:
        facts = facts_of(assignment.topic)
        services.publish_regular(facts, press.write(press.fact_sheet(facts.dossier)))


def _revise(listing: Listing) -> None:
    facts, old = facts_of(listing.topic), queries.current_version(listing).prose
    sheet = press.fact_sheet(facts.dossier)
    holds = not listing.outdated and press.check_article(sheet, old.headline.text, old.body).supported
    services.settle_revision(facts, listing, None if holds else press.write(sheet))
