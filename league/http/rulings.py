from rest_framework import serializers

from league.http.parameters import Query, number
from league.seasons.models import RulingKind


class RulingQuery(Query):
    season = number("A season's ID.")
    team = number("A team's ID: rulings on it or on its matches.")
    match = number("A match's ID.")
    kind = serializers.ChoiceField(RulingKind.choices, required=False)
