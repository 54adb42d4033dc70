"""A member of staff at the rules desk."""

from engine.balance.study import Scope
from league.desk.models import RulesetDraft
from league.lab.models import Run, RunStatus
from league.lab.packing import packed
from league.lab.runs import start_run
from tests.engine.support import edited
from tests.league.histories import report_on
from tests.league.people import Caller, person
from tests.league.world import SPORT

PAGE = "/office/rulesets/drafts/1/"


class Staff(Caller):
    def __init__(self, name):
        super().__init__(person(name, is_staff=True))

    def api(self, method, route="", body=None, *, draft=1):
        return self.send(method, f"office/rulesets/drafts/{draft}/{route}", body)

    def start(self, name, parent="founding"):
        """Its ID is 1 if it is the first, even where the database's counter has run on in earlier tests."""
        made = self.send("POST", "office/rulesets/drafts/", {"parent": parent, "name": name}).json()
        number = RulesetDraft.objects.count()
        RulesetDraft.objects.filter(pk=made["id"]).update(id=number)
        return RulesetDraft.objects.get(pk=number)

    def change(self, changes):
        seen = self.api("GET").json()
        return self.api(
            "PUT", "", {"document": edited(seen["document"], changes), "revision": seen["revision"]}
        )


def complete_run(draft, **report):
    """With a stand-in for the report."""
    rules = RulesetDraft.objects.get(pk=draft.pk).rules
    run = start_run(SPORT, rules, Scope())
    done = {"status": RunStatus.COMPLETE, "report": packed(report_on(rules, **report)), "flag_count": 0}
    Run.objects.filter(pk=run.pk).update(**done)
    return run.pk
