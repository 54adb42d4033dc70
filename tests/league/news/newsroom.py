"""What the tests of news share."""

from league.news.queries import current_version, report_of, versions_of
from league.news.topics import match_topic
from league.seasons.models import FixtureState

FOUR = "Ash 30-10 Elm, Ash 30-10 Fir, Ash 30-10 Oak, Elm 20-10 Fir, Elm 20-10 Oak, Fir 20-10 Oak"
NAMES = ["Ash", "Elm", "Fir", "Oak"]


def topic_of(match_id):
    return match_topic(FixtureState.objects.get(pk=match_id))


def text_of(listing):
    prose = current_version(listing).prose
    return f"{prose.headline.text}\n\n{prose.body}"


def history_of(listing):
    return [(each.cause, each.ruling_id) for each in reversed(versions_of(listing.pk))]


def report_text(match_id):
    return text_of(report_of(match_id))
