"""The form that proposes a season. It reads what was typed, and leaves the rules to the services."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from engine.registry import DEFAULT_SPORT, sport_named, sports
from engine.sport import Sport
from league.competition.calendar import MAX_DAYS_BETWEEN
from league.competition.playoffs import PLAYOFF_SIZES
from league.competition.schedule import MAX_TEAMS
from league.competition.table import MAX_POINTS_PER_MATCH, MEASURE_LABELS
from league.http.problems import sentence
from league.ledger.refusals import Invalid
from league.office.season_preview import Preview, Proposal, preview_season
from league.rulesets.offers import Offer, offers
from league.seasons.models import Season
from league.seasons.terms import MAX_BLACKOUT_DATES, MAX_FORFEIT_SCORE
from league.seasons.usual_terms import customary_terms, weekly_deadline
from league.teams.models import TeamProfile
from league.web.office.base import OfficeForm
from league.web.ruleset_menu import ruleset_menu

_TIME_TO_PREPARE = timedelta(days=7)
_LEFT_TO_THE_RULESET = ("forfeit_score", "lineup_deadline_minutes")
_TIEBREAKS = [
    (measure, label.capitalize()) for measure, label in MEASURE_LABELS.items() if measure != "points"
]


class DatesField(forms.Field):
    """Dates and ranges of them. Only the year-first form is read: 01/02 means two things."""

    widget = forms.Textarea({"rows": 3, "placeholder": "2027-04-07\n2027-12-20 to 2028-01-03"})

    def prepare_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, str) else "\n".join(map(str, value))

    def to_python(self, value: Any) -> list[date]:
        days: set[date] = set()
        problems = []
        for item in re.findall(r"[^\s,;]+(?:[ \t]+to[ \t]+[^\s,;]+)?", value or "")[: MAX_BLACKOUT_DATES + 1]:
            try:
                first, last = (date.fromisoformat(item.split()[end]) for end in (0, -1))
            except ValueError:
                problems.append(f"“{item[:40]}” is not a date such as 2027-04-07, or two joined by “to”.")
                continue
            if last < first:
                problems.append(f"“{item}” ends before it begins.")
            elif len(days) <= MAX_BLACKOUT_DATES:
                days.update(_span(first, last))
        if len(days) > MAX_BLACKOUT_DATES:
            problems.append(f"A season may have {MAX_BLACKOUT_DATES:,} blackout dates at most.")
        if problems:
            raise forms.ValidationError(problems[:20])
        return sorted(days)


def _span(first: date, last: date) -> Iterator[date]:
    """Cut off just past the limit."""
    return (first + timedelta(days) for days in range(min((last - first).days, MAX_BLACKOUT_DATES) + 1))


class TieOrderWidget(forms.MultiWidget):
    def decompress(self, value: Any) -> list[str]:
        return list(value or ())


class TieOrderField(forms.MultiValueField):
    def __init__(self, **options: Any) -> None:
        menus = [
            forms.ChoiceField(
                choices=[
                    (measure, f"{number}. {label}") for measure, label in [("", "Nothing"), *_TIEBREAKS]
                ],
                required=False,
                widget=forms.Select({"aria-label": f"Tiebreak {number}"}),
            )
            for number in range(1, len(_TIEBREAKS) + 1)
        ]
        widget = TieOrderWidget([menu.widget for menu in menus])
        super().__init__(menus, widget=widget, required=False, require_all_fields=False, **options)

    def compress(self, data_list: Any) -> list[str]:
        return ["points", *filter(None, data_list)]


def _points(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_POINTS_PER_MATCH)


class SeasonForm(OfficeForm):
    name = forms.CharField()
    ruleset = forms.ChoiceField(help_text="Publishing freezes the ruleset, if it is not frozen yet.")
    division = forms.ChoiceField(help_text="Each is a competition of its own. A team may be in several.")
    players = forms.ChoiceField(
        label="Played by",
        choices=[("computers", "Computers, in each team's style"), ("people", "People, in the browser")],
    )
    teams = forms.TypedMultipleChoiceField(coerce=int, required=False, widget=forms.CheckboxSelectMultiple)
    legs = forms.TypedChoiceField(
        label="Round robin", coerce=int, choices=[(2, "Double: home and away"), (1, "Single: one meeting")]
    )
    playoff_size = forms.TypedChoiceField(
        label="Playoffs",
        coerce=int,
        choices=[(size, f"Top {size}" if size > 1 else "None: the table decides") for size in PLAYOFF_SIZES],
    )
    first_date = forms.DateField(input_formats=["%Y-%m-%d"], widget=forms.DateInput({"type": "date"}))
    kickoff = forms.TimeField(label="Kick-off", widget=forms.TimeInput({"type": "time"}, format="%H:%M"))
    time_zone = forms.CharField(
        max_length=64,
        widget=forms.TextInput({"list": "time-zones"}),
        help_text="Such as Europe/London. The local kick-off holds when the clocks change.",
    )
    days_between = forms.IntegerField(
        label="Days between matchweeks", min_value=1, max_value=MAX_DAYS_BETWEEN
    )
    blackout_dates = DatesField(
        required=False,
        help_text="One date or range a line. A matchweek that falls on one takes the next slot.",
    )
    win_points = _points("Points for a win")
    draw_points = _points("Points for a draw")
    loss_points = _points("Points for a loss")
    tie_order = TieOrderField(help_text="What separates teams that are level on points, first to last.")
    lineup_deadline_minutes = forms.IntegerField(
        required=False, min_value=0, help_text="Minutes before kick-off."
    )
    missing_lineup = forms.ChoiceField(label="A team that has not submitted")
    forfeit_score = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=MAX_FORFEIT_SCORE,
        help_text="What a forfeit is won by, to nil. If empty, the ruleset's usual score.",
    )
    withdrawal = forms.ChoiceField(
        label="A team that withdraws",
        choices=[("forfeit", "Forfeits its remaining matches"), ("expunge", "Has its results expunged")],
    )
    coaches = forms.TypedChoiceField(
        label="A team with no owner",
        coerce=lambda choice: choice == "True",
        choices=[(True, "Has a computer coach"), (False, "Has no coach, and submits nothing")],
    )

    def __init__(self, data: Any = None, *, start_from: Proposal | None = None) -> None:
        super().__init__(data)
        teams = TeamProfile.objects.order_by("name_key").values_list("pk", "name")
        self.fields["teams"].choices = list(teams)  # type: ignore[attr-defined]
        key = start_from.sport if start_from else data.get("ruleset", "").partition(":")[0]
        self.sport = sport_named(key if key in (sport.key for sport in sports()) else DEFAULT_SPORT)
        self._fit_to([offer for offer in offers() if offer.sport is self.sport])
        if start := start_from:
            chosen = {"name": start.name, "ruleset": f"{start.sport}:{start.ruleset}", "teams": start.teams}
            # Points always come first, so they have no menu.
            self.initial = chosen | start.settings | {"tie_order": start.settings["tie_order"][1:]}

    def _fit_to(self, own: list[Offer]) -> None:
        """Only what the sport has is asked for. Its default ruleset comes first."""
        self.fields["ruleset"].choices = ruleset_menu(own)  # type: ignore[attr-defined]
        usual, lineup = own[0].rules, self.sport.nouns.lineup
        self.fields["lineup_deadline_minutes"].label = f"{lineup.capitalize()} deadline"
        fallbacks = [("last_legal", f"Fields its last legal {lineup}"), ("forfeit", "Forfeits")]
        self.fields["missing_lineup"].choices = fallbacks  # type: ignore[attr-defined]
        if usual.divisions:
            divisions = dict(division for offer in own for division in offer.rules.divisions)
            self.fields["division"].choices = list(divisions.items())  # type: ignore[attr-defined]
        else:
            del self.fields["division"]
        if usual.live is None:
            del self.fields["players"]
        if weekly := weekly_deadline(usual.customs):
            self.fields["lineup_deadline_minutes"].help_text += f" If empty in a weekly season, {weekly}."

    def proposal(self) -> Proposal:
        """A field that could not be read goes as None, so that no default is checked in its place."""
        given = {field: self.cleaned_data.get(field) for field in self.fields}
        for field in _LEFT_TO_THE_RULESET:
            if given[field] is None:
                del given[field]
        ruleset = (given.pop("ruleset") or "").partition(":")[2]
        return Proposal(given.pop("name") or "", self.sport.key, ruleset, given.pop("teams") or [], given)

    def preview(self) -> Preview | None:
        """None if there are problems, which are then all on the form."""
        unreadable = set(self.errors)
        try:
            preview = preview_season(self.proposal())
        except Invalid as invalid:
            for field in invalid.fields.keys() - unreadable:
                problems = forms.ValidationError(list(map(sentence, invalid.fields[field])))
                self.add_error(field if field in self.fields else "ruleset", problems)
        return None if self.errors else preview

    def as_typed(self) -> list[tuple[str, str]]:
        """For a page that passes the form on unseen."""
        own = (name for name in self.data if name in self.fields or name.startswith("tie_order_"))
        return [(name, value) for name in own for value in self.data.getlist(name)]  # type: ignore[attr-defined]


def usual_season(sport: Sport) -> Proposal:
    team_ids = list(TeamProfile.objects.order_by("name_key").values_list("pk", flat=True)[:MAX_TEAMS])
    rules, earliest = sport.shipped_rules(sport.default_ruleset), timezone.now().date() + _TIME_TO_PREPARE
    # A weekly deadline is left empty, so that it holds whichever day and time are chosen for kick-off.
    left_empty = set(_LEFT_TO_THE_RULESET) if rules.customs.deadline else {"forfeit_score"}
    settings = customary_terms(rules, max(len(team_ids), 2), earliest).model_dump(exclude=left_empty)
    return Proposal(f"Season {Season.next_id()}", sport.key, sport.default_ruleset, team_ids, settings)
