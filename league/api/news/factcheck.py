from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import ProblemSerializer
from league.api.news.shapes import SentenceVerdictSerializer
from league.api.private import read
from league.http.access import Rule, open_to
from league.http.limits import limit_rate
from league.http.news import chosen_topic
from league.news.dossiers import facts_of
from narrative import press


class TextToCheckSerializer(api.Serializer[Any]):
    text = api.CharField(max_length=press.MAX_ARTICLE_CHARACTERS, help_text="Plain prose.")


@open_to(Rule.PUBLIC)
class FactCheck(APIView):
    @extend_schema(
        operation_id="check_facts",
        request=TextToCheckSerializer,
        responses={200: SentenceVerdictSerializer(many=True)}
        | dict.fromkeys((400, 404, 413, 429), ProblemSerializer),
    )
    def post(self, request: Request, pk: int) -> Response:
        """Judges each sentence by the match's public facts. It is rate limited, and stores nothing."""
        limit_rate(request, "factcheck")
        text = read(request, TextToCheckSerializer)["text"]
        sheet = press.fact_sheet(facts_of(chosen_topic({"match": pk})).dossier)
        return Response(SentenceVerdictSerializer(press.check(sheet, text), many=True).data)


urlpatterns = [path("matches/<id:pk>/factcheck/", FactCheck.as_view(), name="factcheck")]
