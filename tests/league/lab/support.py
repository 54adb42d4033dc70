"""A study small enough for a test: short rounds, and a limit that leaves few compositions legal."""

import json
from functools import cache

import psutil

from engine.balance.jobs import matches_in, run_job
from engine.balance.study import Scope, study
from engine.balance.suite import Field
from engine.canonical import digest_of
from league.lab.conductor import conduct_waiting_runs
from league.lab.runs import start_run
from tests.league.histories import altered_rules
from tests.league.processes import wait_until
from tests.league.world import SPORT

_ANSWERS = {}


@cache
def small_rules(name="small", legal=2, round_s=8):
    founding = SPORT.shipped_rules("founding")
    lineups = (founding.read_team(teams[0].team) for teams in Field(founding).legal.values())
    masses = sorted(founding.appraise_lineup(lineup).figures["mass_kg"] for lineup in lineups)

    def change(document):
        document["match"].update(rounds=1, round_s=round_s)
        document["limits"]["team_mass_kg"] = masses[legal - 1]

    return altered_rules(name, change)


def _answer(rules, job):
    """Many tests play the same study."""
    if (key := digest_of([rules.digest, job])) not in _ANSWERS:
        _ANSWERS[key] = run_job(rules.lab, job)
    return _ANSWERS[key]


@cache
def undisturbed_report(rules, scope=Scope()):  # noqa: B008
    """Played by the engine alone, with none of what is under test."""
    steps, answers = study(SPORT, rules, scope), None
    try:
        while True:
            answers = [_answer(rules, job) for job in steps.send(answers).jobs]
    except StopIteration as end:
        return json.loads(json.dumps(end.value))


def ruleset_file(folder, rules):
    path = folder / f"{rules.name}.json"
    path.write_text(json.dumps(rules.document))
    return path


class InProcess:
    """Players that count their matches, and call `before_job` with the number of jobs so far."""

    def __init__(self, before_job=lambda jobs: None):
        self.before_job, self.jobs, self.matches = before_job, 0, 0

    def __call__(self, sport, rules):
        self.rules = rules
        return self

    def play(self, jobs):
        for key, job in jobs.items():
            self.before_job(self.jobs)
            self.jobs, self.matches = self.jobs + 1, self.matches + matches_in(job)
            yield {key: _answer(self.rules, job)}

    def close(self):
        pass


def complete_run(rules, scope=Scope()):  # noqa: B008
    run = start_run(SPORT, rules, scope)
    conduct_waiting_runs(InProcess())
    run.refresh_from_db()
    return run


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True)


def assert_all_end(processes):
    def is_running(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert processes
    wait_until(lambda: not any(map(is_running, processes)), "the child processes to end", seconds=20)
