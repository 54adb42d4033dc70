import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("rulesets", "0001_initial"),
        ("seasons", "0001_initial"),
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("sport", models.CharField(max_length=30)),
                (
                    "shipped_ruleset",
                    models.TextField(help_text="Its name, if the league has no ruleset in force."),
                ),
                ("inputs", models.JSONField(help_text="The `setup` and the `seating`.")),
                ("teams", models.JSONField(help_text="By side, as the replay viewer takes them.")),
                (
                    "status",
                    models.CharField(
                        choices=[("playing", "Playing"), ("stopped", "Stopped"), ("over", "Over")],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("sequence", models.IntegerField(default=0, help_text="Grows with every change.")),
                ("stored_position", models.TextField()),
                ("phase_began_at", models.DateTimeField()),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, help_text="Set only while the clock runs.", null=True
                    ),
                ),
                ("changed_at", models.DateTimeField()),
                ("result", models.JSONField(null=True)),
                ("identity", models.JSONField(null=True)),
                ("checksum", models.CharField(max_length=64)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="game",
                        to="seasons.match",
                    ),
                ),
                (
                    "ruleset",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rulesets.ruleset",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GameRound",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("overtime", models.BooleanField()),
                ("west", models.CharField(max_length=1)),
                ("ticks", models.IntegerField()),
                ("score_a", models.IntegerField()),
                ("score_b", models.IntegerField()),
                ("state_checksum", models.CharField(max_length=64)),
                (
                    "commands",
                    models.BinaryField(help_text="The sport's command stream, compressed with zlib."),
                ),
                ("frames", models.BinaryField(help_text="The sport's replay frames, compressed with zlib.")),
                ("events", models.BinaryField(help_text="JSON, compressed with zlib.")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="live.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.IntegerField()),
                ("seat", models.CharField(max_length=10, null=True)),
                ("command_id", models.CharField(max_length=64, null=True)),
                ("lines", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="live.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                ("key", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("seats", models.JSONField()),
                ("owner", models.CharField(help_text="An account's opaque ID, or empty.", max_length=64)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tickets", to="live.game"
                    ),
                ),
                (
                    "issuer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="issued",
                        to="live.ticket",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="teams.team",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "changed_at"], name="games_by_status"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("game", "sequence"), name="moves_in_order"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("game", "seat", "command_id"), name="commands_act_once"
            ),
        ),
    ]
