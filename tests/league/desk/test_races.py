from functools import partial

from league.desk.drafts import save_draft, start_draft
from league.desk.models import RulesetDraft
from league.ledger.log import THE_LEAGUE
from league.ledger.refusals import Conflict
from league.rulesets.offers import offer_named
from tests.league.world import at_once


def test_of_two_saves_at_once_one_is_kept_and_the_other_is_told(shared_world):
    draft = start_draft(offer_named("torqestra", "founding"), THE_LEAGUE)
    saves = [partial(save_draft, draft, draft.document | {"name": name}, revision=1) for name in "ab"]

    outcomes = {type(outcome): outcome for outcome in at_once(*saves)}

    assert set(outcomes) == {RulesetDraft, Conflict}
    assert RulesetDraft.objects.get().name == outcomes[RulesetDraft].name
