"""The rehearsal that goes into play's snapshot, and the opening that follows it."""

import pytest

from doorrules import systems
from doorrules.browser import idle, storage, warming
from tests.support.device import ENV, Device


@pytest.mark.parametrize("system", systems.names())
def test_every_tap_of_the_rehearsal_is_answered_and_nothing_of_it_stays_open(system):
    replies = warming.rehearse(ENV, system)
    assert [reply["slots"]["problem"] for reply in replies] == [""] * 4
    assert "data-pin" in replies[-1]["slots"]["plan"]
    assert "data-action" in replies[-1]["slots"]["acts"]
    assert not storage._open
    assert not idle.jobs


def reopen(device, resumed):
    """With the last screen of that revision in the page."""
    ask = device._ask
    device._ask = lambda request, files: ask(request | {"resumed": resumed}, files)
    return device.open("play")


def test_the_last_screen_is_drawn_afresh_only_after_any_tap_that_waits(tmp_path):
    device = Device(tmp_path)
    reply = reopen(device, device.tap("new-door")["revision"])
    assert "head" not in reply["slots"]
    assert reply["askAgainIn"] == 1
    assert "Door 2" in device.tap("tick")["slots"]["head"]


def test_a_last_screen_that_is_out_of_date_is_drawn_afresh_at_once(tmp_path):
    device = Device(tmp_path)
    old = device.tap("new-door")["revision"]
    device.tap("new-door")
    assert "Door 3" in reopen(device, old)["slots"]["head"]


def test_news_on_opening_is_not_wiped_by_a_second_drawing(tmp_path):
    device = Device(tmp_path)
    revision, device.game = device.tap("new-door")["revision"], "bx"
    reply = reopen(device, revision)
    assert "but this campaign is not" in reply["slots"]["state"]
    assert reply.get("askAgainIn") != 1
