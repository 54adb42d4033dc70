from typing import Any

from rest_framework import serializers as api

from league.news.models import ArticleKind, ArticleVersion, Cause, Listing, Writer
from league.news.prose import Claim, Mention, Party, Sentence, Source
from league.news.queries import versions_of


class PartySerializer(api.Serializer[Party]):
    kind = api.CharField(help_text="`team` or `robot`.")
    id = api.IntegerField()
    name = api.CharField(help_text="As it was then.")
    team_id = api.IntegerField()


class MentionSerializer(api.Serializer[Mention]):
    start = api.IntegerField(help_text="In code points, from 0.")
    end = api.IntegerField(help_text="Just past the name.")
    party = PartySerializer()


class ClaimSourceSerializer(api.Serializer[Source]):
    kind = api.CharField(help_text="`events`, `fixtures`, `snapshot`, `rating` or `totals`.")
    matches = api.ListField(
        source="match_ids", child=api.IntegerField(), help_text="For events and fixtures."
    )
    positions = api.ListField(child=api.IntegerField(), help_text="Of the events, in their match.")
    round = api.IntegerField(allow_null=True, help_text="With `tick`, the moment to watch.")
    tick = api.IntegerField(allow_null=True)
    week = api.IntegerField(allow_null=True, help_text="Of a snapshot, or that began with a rating.")
    party = PartySerializer(allow_null=True, help_text="Whose totals.")


class ClaimSerializer(api.Serializer[Claim]):
    finding = api.CharField(help_text="What the record says.")
    sources = ClaimSourceSerializer(many=True)


class SentenceSerializer(api.Serializer[Sentence]):
    text = api.CharField()
    fictional = api.BooleanField(help_text="Speech of a fictional coach. Label it wherever it is shown.")
    mentions = MentionSerializer(many=True)
    claims = ClaimSerializer(many=True)


class CallSerializer(api.Serializer[Any]):
    round = api.IntegerField()
    tick = api.IntegerField()
    text = api.CharField(source="sentence.text")
    mentions = MentionSerializer(source="sentence.mentions", many=True)


class SupportedCallSerializer(CallSerializer):
    claims = ClaimSerializer(source="sentence.claims", many=True)


class CommentarySerializer(api.Serializer[Any]):
    rows = SupportedCallSerializer(many=True)


class SentenceVerdictSerializer(api.Serializer[Any]):
    text = api.CharField()
    supported = api.BooleanField()
    reason = api.CharField(allow_blank=True)


class ArticleSummarySerializer(api.Serializer[Listing]):
    id = api.IntegerField(source="pk")
    kind = api.ChoiceField(ArticleKind.choices)
    season = api.IntegerField(source="season_id")
    week = api.IntegerField(allow_null=True)
    match = api.IntegerField(source="match_id", allow_null=True)
    headline = api.CharField()
    lead = api.CharField(allow_blank=True, help_text="The first paragraph, without fictional speech.")
    writer = api.ChoiceField(Writer.choices)
    model = api.CharField(source="model_name", allow_blank=True, help_text="Empty unless a model wrote it.")
    version = api.IntegerField(help_text="The latest.")
    dated_at = api.DateTimeField(help_text="The moment that it is about.")
    published_at = api.DateTimeField()
    changed_at = api.DateTimeField()
    corrected = api.BooleanField()
    ruling = api.IntegerField(source="ruling_id", allow_null=True, help_text="The last that corrected it.")
    outdated = api.BooleanField(help_text="That ruling came after its text: the correction is still owed.")


class ArticleVersionSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    cause = api.ChoiceField(Cause.choices)
    ruling = api.IntegerField(source="ruling_id", allow_null=True, help_text="That a correction follows.")
    writer = api.ChoiceField(Writer.choices)
    model = api.CharField(source="model_name", allow_blank=True)
    published_at = api.DateTimeField(source="entry.recorded_at")


class ArticleTextSerializer(ArticleVersionSerializer):
    storylines = api.ListField(
        child=api.CharField(), help_text="The built-in writer's, the leading one first."
    )
    body = api.CharField(
        source="prose.body", help_text="The paragraphs as plain text, with blank lines between."
    )
    headline = SentenceSerializer(source="prose.headline")
    paragraphs = api.ListField(source="prose.paragraphs", child=SentenceSerializer(many=True))


class ArticleSerializer(ArticleSummarySerializer):
    text = ArticleTextSerializer(help_text="The version that was asked for.")
    versions = ArticleVersionSerializer(many=True, help_text="The latest first.")


def whole_article(listing: Listing, version: ArticleVersion) -> dict[str, Any]:
    return {
        **ArticleSummarySerializer(listing).data,
        "text": ArticleTextSerializer(version).data,
        "versions": ArticleVersionSerializer(versions_of(listing.pk).defer("text"), many=True).data,
    }
