import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("seasons", "0001_initial"),
        ("teams", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Suggestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.IntegerField()),
                ("style", models.CharField(max_length=20)),
                (
                    "lineup",
                    models.JSONField(
                        help_text="Each robot's `id`, `name`, `build` and `tactics`, in slot order."
                    ),
                ),
                ("findings", models.JSONField()),
                ("trials", models.IntegerField()),
                (
                    "scouted",
                    models.IntegerField(help_text="How many of the opponent's lineups the coach was shown."),
                ),
                (
                    "drafts_seen",
                    models.CharField(help_text="Stands for the drafts that it started from.", max_length=64),
                ),
                ("made_at", models.DateTimeField()),
                ("command_key", models.TextField()),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="seasons.fixture"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="teams.team"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("account", "team", "fixture"), name="one_suggestion")
                ],
            },
        ),
    ]
