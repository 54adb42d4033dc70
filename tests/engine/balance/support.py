import json

from engine.balance.jobs import run_job


def carry_out(procedure, rules):
    """What it returns, and how many matches it took. Jobs and answers travel as JSON."""
    answers, matches = None, 0
    while True:
        try:
            step = procedure.send(answers)
        except StopIteration as end:
            return end.value, matches
        answers = [
            json.loads(json.dumps(run_job(rules.lab, job))) for job in json.loads(json.dumps(step.jobs))
        ]
        matches += sum(map(len, answers))
