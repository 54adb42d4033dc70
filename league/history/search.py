"""Finding teams, robots and seasons by name. Both databases fold only ASCII, so the folding is ours."""

import unicodedata

from django.db.models import Case, Q, QuerySet, When

from league.history.models import Searchable, SearchEntry
from league.ledger.names import name_key
from league.teams.models import TeamProfile

MAX_QUERY_LENGTH = 100


def index(kind: Searchable, target: int, name: str, *also: str, team_id: int | None = None) -> None:
    words = "".join(f"{_folded(text)}\n" for text in (name, *also))
    SearchEntry.objects.create(kind=kind, target=target, name=name, team_id=team_id, words=words)


def index_team(profile: TeamProfile, as_of: int) -> None:
    """A team is still found by the names that it used to have."""
    SearchEntry.objects.filter(kind=Searchable.TEAM, target=profile.pk).delete()
    former = (
        profile.team.renamings.filter(entry_id__lte=as_of).order_by("entry_id").values_list("name", flat=True)
    )
    also = (profile.code, profile.city, profile.team.name, *former)
    index(Searchable.TEAM, profile.pk, profile.name, *also, team_id=profile.pk)


def search(text: str) -> QuerySet[SearchEntry]:
    """All that has every word of `text`: the very name first, then names that begin so, then the rest."""
    folded = " ".join(_folded(text).split())
    found = SearchEntry.objects.select_related("team__profile") if folded else SearchEntry.objects.none()
    own = Q()
    for word in folded.split():
        # Robots' names repeat from team to team, so some words may be the team's, though not all.
        teams = SearchEntry.objects.filter(kind=Searchable.TEAM, words__contains=word).values("target")
        found = found.filter(Q(words__contains=word) | Q(team_id__in=teams))
        own |= Q(words__contains=word)
    closeness = Case(
        When(name=text, then=0),
        When(words__startswith=f"{folded}\n", then=1),
        When(words__startswith=folded, then=2),
        default=3,
    )
    kinds = Case(*(When(kind=kind, then=order) for order, kind in enumerate(Searchable)))
    return found.filter(own).order_by(closeness, kinds, "-target")


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return name_key("".join(letter for letter in letters if not unicodedata.combining(letter)))
