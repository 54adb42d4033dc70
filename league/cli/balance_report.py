"""A balance report for people to read."""

from engine.balance.report import Hunt, Report, Suite
from engine.sport import Rules
from league.cli.output import print_table, say
from league.lab.wording import measured, precision_of, rate


def print_report(report: Report, rules: Rules) -> None:
    say(f"Ruleset {report['ruleset']} ({report['ruleset_hash'][:12]}): {report['matches']:,} matches")
    say(f"{precision_of(rules)} A draw counts as half a win.\n")
    _print_suite(report, "")
    print_table(
        "Counter-strategies",
        ["Against", "Best answer", "Policy", "Wins"],
        ([row["against"], row["name"], row["policy"], rate(row["win_rate"])] for row in report["counters"]),
        align="lllr",
    )
    _print_fairness(report)
    print_table(
        "Exploits",
        ["Exploit", "Wins", "Played honestly", "Verdict"],
        (
            [row["title"], rate(row["win_rate"]), rate(row["baseline_win_rate"]), row["verdict"]]
            for row in report["exploits"]
        ),
        align="lrrl",
    )
    print_table(
        "Parts",
        ["Slot", "Part", "Robots", "Best team with it", "Policy", "Wins"],
        (
            [
                row["slot"],
                row["name"],
                row["robots"],
                row["best_team"],
                row["best_policy"],
                rate(row["best_win_rate"]),
            ]
            for row in report["parts"]
        ),
        align="llrllr",
    )
    if report["held_out"]:
        _print_suite(report["held_out"], ", on held-out tactics")
    if report["hunt"]:
        _print_hunt(report["hunt"])
    say(f"Flags: {len(report['flags']) or 'none'}", style="bold")
    for flag in report["flags"]:
        say(f"- {flag}")


def _print_suite(suite: Suite, manner: str) -> None:
    policies = [policy["name"] for policy in suite["policies"]]
    rows = [
        [
            row["name"],
            "illegal" if row["problems"] else rate(row["win_rate"]),
            *(rate(row["by_policy"][policy]) for policy in policies),
        ]
        for row in suite["compositions"]
    ]
    rows.append(["All", "", *(rate(policy["win_rate"]) for policy in suite["policies"])])
    headers = ["Composition", "Wins", *policies]
    print_table(f"Win rates by policy{manner}", headers, rows, align="lr" + "r" * len(policies))
    print_table(
        f"Measures{manner}",
        ["Measure", "Value", "Threshold", ""],
        (
            [each["label"], measured(each), each["limit"], each["flag"] and "FLAG"]
            for each in suite["measures"]
        ),
        align="lrll",
    )


def _print_fairness(report: Report) -> None:
    mirrors, slots = report["self_matches"], report["slots"]
    rows = (
        ["Self-matches that did not end level", mirrors["not_level"], mirrors["matches"]],
        ["Scores changed by renumbering robots", slots["changed_scores"], slots["matches"]],
        ["Winners changed by renumbering robots", slots["changed_winners"], slots["matches"]],
    )
    if tested := [row for row in rows if row[-1]]:
        print_table("Fairness", ["Test", "Matches", "Of"], tested, align="lrr")


def _print_hunt(hunt: Hunt) -> None:
    print_table(
        f"The hunt: {hunt['candidates']:,} teams in {hunt['matches']:,} matches, seed {hunt['seed']}",
        ["Find", "Wins against the field"],
        ([find["name"], rate(find["win_rate"])] for find in (hunt["best"], hunt["answer"])),
        align="lr",
    )
    score = hunt["duel"]["score"]
    say(f"{hunt['answer']['name']} {score['A']}–{score['B']} {hunt['best']['name']}.")
    say("With --json, the report has both as team files.\n")
