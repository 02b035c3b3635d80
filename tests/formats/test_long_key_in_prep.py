"""Prep lists a long key a part at a time."""

import json
import re
from random import Random

import pytest

from doorrules.browser.prep import listing
from tests.support.device import Device
from tests.support.generated import watabou

DOORS = 30
MAP = ("map.json", watabou(DOORS, Random(1)).encode())


@pytest.fixture
def prep(tmp_path, monkeypatch):
    """The limits are lowered, so that a level of 30 doors comes in four parts."""
    for name, doors in (("AT_ONCE", 20), ("FIRST", 4), ("STEP", 10)):
        monkeypatch.setattr(listing, name, doors)
    device = Device(tmp_path, "prep")
    assert device.tap("import", file=MAP)["askAgainIn"]
    return device


def rows(prep):
    return re.findall(r'<li id="door-(\d+)', prep.slots["app"])


def test_the_plan_comes_first_and_the_parts_add_up_to_the_whole(prep, monkeypatch):
    ground = re.search('<path class="outline".*?</svg>', prep.slots["app"], re.DOTALL)[0]
    assert "4 of 30 doors listed" in prep.page.text
    parts = [rows(prep)]
    for more in (True, True, False):
        assert "Only the first" in prep.page.text
        assert ("askAgainIn" in prep.tap("tick")) == more
        parts.append(rows(prep))
    assert [len(part) for part in parts] == [4, 14, 24, DOORS]
    assert all(part == parts[-1][: len(part)] for part in parts)
    assert ground in prep.slots["app"]
    in_parts = prep.slots["app"].partition("<h2")[2]
    monkeypatch.setattr(listing, "AT_ONCE", DOORS)
    assert "askAgainIn" not in prep.open("prep")
    assert prep.slots["app"].partition("<h2")[2] == in_parts


@pytest.mark.parametrize("command", ["tick", "stop-listing True"])
def test_only_the_first_part_lacks_the_pins_of_unlisted_doors(prep, command):
    assert prep.slots["app"].count("data-pin=") == len(rows(prep)) == 4
    prep.tap(command)
    assert prep.slots["app"].count("data-pin=") == DOORS


def test_reach_is_not_judged_from_some_of_the_doors(prep):
    room = "## {0}. Cell\nThe north door is stone, and barred. It leads to Area {1}.\n\n"
    key = "".join(room.format(n, n + 1) for n in range(1, 23))
    prep.tap("import", file=("key.md", key.encode()))
    assert "That is worked out once every door is listed." in prep.page.text
    assert "20. Cell" not in prep.page.text
    while "askAgainIn" in prep.tap("tick"):
        assert "Out of reach" not in prep.page.text
    assert "That is worked out" not in prep.page.text
    assert "Out of reach" in prep.page.text


def test_doors_in_no_room_come_in_parts_too(prep):
    prep.tap("roll", {"doors": "21"})
    assert len(rows(prep)) == 4
    assert "askAgainIn" not in prep.tap("roll", {"doors": "20"})
    assert len(rows(prep)) == 20


def test_it_stays_stopped_until_the_rest_is_asked_for(prep):
    assert "stop-listing True" in prep.page.commands
    for command in ("stop-listing True", "tick", f"remove-door {rows(prep)[0]}"):
        assert "askAgainIn" not in prep.tap(command)
        assert len(rows(prep)) == 4
    assert "stop-listing False" in prep.page.commands
    assert prep.tap("stop-listing False")["askAgainIn"]


def test_a_level_that_undo_or_redo_brings_back_comes_in_parts(prep):
    prep.tap("roll", {"doors": "21"})
    for command in ("undo", "redo"):
        while "askAgainIn" in prep.tap("tick"):
            pass
        assert prep.tap(command)["askAgainIn"]
        assert len(rows(prep)) == 4


def test_a_download_and_a_print_are_whole(prep):
    prep.tap("stop-listing True")
    assert len(json.loads(prep.tap("download json")["download"]["text"])["doors"]) == DOORS
    assert prep.tap("print")["print"]
    assert len(rows(prep)) == DOORS
    assert 'id="ground"' in prep.slots["app"]


def test_a_door_that_was_edited_from_its_pin_is_listed(prep):
    unlisted = next(n for n in range(1, DOORS) if str(n) not in rows(prep))
    prep.tap(f"edit {unlisted}")
    prep.tap(f"edit-door {unlisted}", {"name": "Vault"})
    assert "Vault" in prep.page.text
    assert len(rows(prep)) == DOORS


def test_a_further_part_leaves_messages_typing_and_the_scroll_alone(prep):
    prep.tap(f"remove-door {rows(prep)[0]}")
    prep.tap("tick", {"doors": "half typed"})
    assert "Undo brings it back" in prep.page.text
    assert ["doors", "half typed"] in prep.page.fields
    assert "data-reveal" not in prep.slots["app"]


def test_no_part_follows_a_problem_or_the_move_to_play(prep):
    assert prep.tap("import", file=("map.json", MAP[1][:90]))["askAgainIn"] == 0
    assert prep.tap("play")["askAgainIn"] == 0
