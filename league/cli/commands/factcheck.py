"""`twl factcheck`: whether a match bears out each sentence of an article."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.files import naming, read_file, read_text
from league.cli.options import add_json
from league.cli.output import print_json, print_table, say
from narrative import press
from narrative.verdicts import Verdict

# With frames, three full rounds take 25 MB.
MAX_MATCH_BYTES = 64 * 1024 * 1024


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("match", type=Path, metavar="MATCH", help="a match document, from `twl match --json`")
    parser.add_argument("article", type=Path, metavar="ARTICLE", help="plain text, in UTF-8")
    add_json(parser)


def run(options: Namespace) -> int:
    text = read_text(options.article, max_characters=press.MAX_ARTICLE_CHARACTERS)
    document = read_file(options.match, max_bytes=MAX_MATCH_BYTES)
    with naming(options.match):
        sheet = press.fact_sheet(press.dossier_of(document))
    with naming(options.article):
        verdicts = press.check(sheet, text)
    if options.json:
        print_json(
            [{"text": each.text, "supported": each.supported, "reason": each.reason} for each in verdicts]
        )
    else:
        _show(verdicts)
    return 0 if all(verdict.supported for verdict in verdicts) else 1


def _show(verdicts: Sequence[Verdict]) -> None:
    rows = (
        [number, "yes" if verdict.supported else "NO", verdict.text, verdict.reason]
        for number, verdict in enumerate(verdicts, 1)
    )
    print_table("Fact check", ["#", "Supported", "Sentence", "Reason"], rows, align="rlll")
    supported = sum(verdict.supported for verdict in verdicts)
    say(f"Supported: {supported} of {len(verdicts)}.", style="green" if supported == len(verdicts) else "red")
