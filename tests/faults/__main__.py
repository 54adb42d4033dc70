import shutil
import sys
import tempfile
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from tests.faults.harness import run


def main():
    parser = ArgumentParser(prog="python -m tests.faults", description="Play seasons while things go wrong.")
    parser.add_argument("--faults", type=int, default=200, metavar="N", help="default 200")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="of the faults and the seasons")
    options = parser.parse_args()
    if options.faults < 1:
        parser.error("--faults must be at least 1")

    folder = Path(tempfile.mkdtemp(prefix="twl-faults-"))
    print(f"Data and logs are in {folder}, and stay there if anything is wrong.")
    outcome = run(folder, options.faults, options.seed, partial(print, flush=True))
    print(f"\n{'Fault':24}{'Struck':>8}{'In flight':>11}")
    for kind, count in sorted(outcome.struck.items()):
        print(f"{kind.replace('_', ' '):24}{count:8}{outcome.in_flight[kind]:11}")
    print(f"{'all':24}{outcome.struck.total():8}{outcome.in_flight.total():11}\n")
    print(", ".join(f"{count} {what}" for what, count in outcome.counts.items()))
    print("\n".join(outcome.problems) or "Every check passed.")
    if not outcome.problems:
        shutil.rmtree(folder)
    return bool(outcome.problems)


if __name__ == "__main__":
    sys.exit(main())
