"""The rehearsal that goes into play's snapshot, and the opening that follows it."""

import pytest

from doorrules import systems
from doorrules.browser import idle, storage, warming
from tests.support.device import ENV


@pytest.mark.parametrize("system", systems.names())
def test_every_tap_of_the_rehearsal_is_answered_and_nothing_of_it_stays_open(system):
    replies = warming.rehearse(ENV, system)
    assert [reply["slots"]["problem"] for reply in replies] == [""] * 4
    assert "data-pin" in replies[-1]["slots"]["plan"]
    assert "data-action" in replies[-1]["slots"]["acts"]
    assert not storage._open
    assert not idle.jobs
