from copy import deepcopy

import pytest

from engine.errors import Unreadable
from narrative import press
from tests.narrative.labelled import documents


@pytest.mark.parametrize("change", [{"zone": []}, {"damage": float("nan")}], ids=["detail", "size"])
def test_an_event_with_a_value_of_the_wrong_kind_is_unreadable(change):
    document = deepcopy(documents()["cfl1"])
    hit = next(event for event in document["rounds"][0]["events"] if event["type"] == "hit")
    hit["after"] |= change
    with pytest.raises(Unreadable):
        press.fact_sheet(press.dossier_of(document))
