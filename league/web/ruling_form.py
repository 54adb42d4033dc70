from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

from django import forms

from league.rulings.log import Logged
from league.rulings.proposals import FIELDS, MAX_REASON_LENGTH, Proposal
from league.seasons.models import FixtureState, PlayoffChoice, RulingKind, Season, Stage
from league.seasons.queries import team_names

_BOTH = "both"

EXPLANATIONS: dict[str, str] = {
    RulingKind.POSTPONE: "Puts the match back, with or without a date. Its week can close without it.",
    RulingKind.RESCHEDULE: "Gives the match another time, earlier or later. Final submissions stay final.",
    RulingKind.FORFEIT: "The team at fault loses by the season's forfeit score. If both are, both lose.",
    RulingKind.VOID: "The match counts for nothing and is not played again. It can still be watched.",
    RulingKind.REPLAY: "Voids the match and schedules a new one, for which the teams submit afresh.",
    RulingKind.AWARD: "Sets the score. If the match was played, its statistics no longer count.",
    RulingKind.DEDUCT: "Takes points off a team in the league table.",
    RulingKind.WITHDRAW: "The team plays no more and cannot qualify. The season's policy settles the rest.",
    RulingKind.REVOKE: "Undoes the ruling. Both it and this one stay in the log.",
}


@dataclass(frozen=True)
class Subject:
    """A match, an earlier ruling, or else the season's teams."""

    season: Season
    match: FixtureState | None = None
    revoking: Logged | None = None

    @property
    def kinds(self) -> list[str]:
        if self.revoking:
            return [RulingKind.REVOKE]
        if not self.match:
            return [RulingKind.DEDUCT, RulingKind.WITHDRAW]
        first = [RulingKind.POSTPONE, RulingKind.RESCHEDULE] if self.match.is_open else [RulingKind.REPLAY]
        return [*first, RulingKind.AWARD, RulingKind.FORFEIT, RulingKind.VOID]


class LocalTimeField(forms.DateTimeField):
    """Leaves the time without a zone: the service applies the season's, and notes a change of the clocks."""

    widget = forms.DateTimeInput({"type": "datetime-local"})

    def to_python(self, value: Any) -> datetime | None:
        typed = super().to_python(value)
        return typed and typed.replace(tzinfo=None)


class RulingForm(forms.Form):
    """It reads what was typed, and leaves every rule to the service."""

    starts_at = LocalTimeField(label="New kick-off", required=False)
    team = forms.ChoiceField(label="Team")
    score_a = forms.IntegerField(min_value=0)
    score_b = forms.IntegerField(min_value=0)
    winner = forms.ChoiceField(label="If the scores are level, who goes through", required=False)
    points = forms.IntegerField(label="Points to deduct", min_value=1)
    reason = forms.CharField(
        max_length=MAX_REASON_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text="Public and permanent, so leave out anything personal.",
    )
    playoffs = forms.ChoiceField(choices=PlayoffChoice, required=False)

    def __init__(self, data: Any, *, kind: str, subject: Subject) -> None:
        super().__init__(data, label_suffix="")
        self._kind, self._subject = kind, subject
        zone, match = subject.season.terms.time_zone, subject.match
        teams: list[tuple[Any, str]] = list(team_names(subject.season.id).items())
        if match:
            teams = [(match.team_a_id, match.name_a), (match.team_b_id, match.name_b), (_BOTH, "Both teams")]
            self.fields["team"].label = "Who forfeits"
            self.fields["score_a"].label = f"Score of {match.name_a}"
            self.fields["score_b"].label = f"Score of {match.name_b}"
            self._offer("winner", [("A", match.name_a), ("B", match.name_b)])
        self._offer("team", teams)
        optional = " Leave it empty for a date to be set later." * (kind == RulingKind.POSTPONE)
        self.fields["starts_at"].help_text = f"Local time in {zone}.{optional}"
        unwanted = {"winner"} if match and match.stage == Stage.LEAGUE else set()
        wanted = {*FIELDS[kind], "reason", "playoffs"} - unwanted
        self.fields = {name: field for name, field in self.fields.items() if name in wanted}

    def proposal(self) -> Proposal:
        given = {
            name: value for name, value in self.cleaned_data.items() if name != "playoffs" and value != ""
        }
        if team := given.pop("team", None):
            given |= {"both": True} if team == _BOTH else {"team": int(team)}
        match, revoking = self._subject.match, self._subject.revoking
        about: dict[str, Any] = {"match": match and match.pk, "ruling": revoking and revoking.ruling.id}
        return Proposal(self._kind, season=self._subject.season.id, **about, **given)

    def _offer(self, name: str, choices: list[tuple[Any, str]]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = [("", "Choose…"), *choices]
