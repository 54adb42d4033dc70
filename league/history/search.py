"""Finding teams, robots and seasons by name. Both databases fold only ASCII, so the folding is ours."""

import unicodedata

from django.db.models import Case, QuerySet, When

from league.history.models import Searchable, SearchEntry
from league.ledger.names import name_key

MAX_QUERY_LENGTH = 100


def index(kind: Searchable, target: int, name: str, *also: str, team_id: int | None = None) -> None:
    words = "\n".join(_folded(text) for text in (name, *also)) + "\n"
    SearchEntry.objects.create(kind=kind, target=target, name=name, team_id=team_id, words=words)


def search(text: str) -> QuerySet[SearchEntry]:
    """All that has every word of `text`: the very name first, then names that begin so, then the rest."""
    folded = " ".join(_folded(text).split())
    found = SearchEntry.objects.select_related("team__profile") if folded else SearchEntry.objects.none()
    for word in folded.split():
        found = found.filter(words__contains=word)
    closeness = Case(
        When(name=text, then=0),
        When(words__startswith=f"{folded}\n", then=1),
        When(words__startswith=folded, then=2),
        default=3,
    )
    kinds = Case(*(When(kind=kind, then=order) for order, kind in enumerate(Searchable)))
    return found.order_by(closeness, kinds, "-target")


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return name_key("".join(letter for letter in letters if not unicodedata.combining(letter)))
