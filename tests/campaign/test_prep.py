"""Editing a level in prep, and taking the edits back."""

import json

import pytest

from tests.support.device import Device
from tests.support.table import at_the_sample_level


@pytest.fixture
def prep(tmp_path):
    return Device(tmp_path, "prep")


def test_the_form_follows_the_level_through_undo_and_redo(prep):
    prep.tap("roll", {"system": "bx", "doors": "3"})
    prep.tap("roll", {"system": "wfrp", "doors": "5"})
    for step, system, doors in (("undo", "bx", "3"), ("redo", "wfrp", "5")):
        prep.tap(step)
        fields = dict(prep.page.fields)
        assert (fields["system"], fields["doors"]) == (system, doors)


def test_a_key_too_many_is_refused_and_the_door_can_still_be_edited(tmp_path):
    device = at_the_sample_level(tmp_path, "bx")
    device.open("prep")
    device.tap(f"work-on {device.prefs['play']['campaign']} 1")
    device.tap("edit 3")
    device.tap("edit-door 3", {"keys": list("ABCDEFGH")})
    device.tap("edit 3")
    assert device.tap("edit-door 3", {"k.new": "2"}).get("invalid") == "k.new"
    assert len(json.loads(device.stored["door/3"])["keys"]) == 8
    assert device.tap("edit 3")["slots"]["problem"] == ""


def test_one_door_is_not_called_doors(prep):
    assert prep.tap("roll", {"doors": "1"})["slots"]["said"] == "The key has 1 door."
    prep.tap("play")
    prep.open("play")
    prep.tap("view levels")
    assert "<small>1 door</small>" in prep.slots["app"]
