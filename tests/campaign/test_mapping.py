"""Saying what a door is, and mapping as the party goes."""

import json
from dataclasses import replace

import pytest

from doorrules.browser import storage
from doorrules.campaign.saved import campaign_file
from doorrules.dungeon.sketch import drawable
from doorrules.dungeon.terms import Condition as C
from tests.support.device import Device
from tests.support.table import edit, pane, players_view


@pytest.fixture
def device(tmp_path):
    device = Device(tmp_path)
    taps(device, "create bx", "paper")
    return device


def taps(device, *commands):
    for command in commands:
        assert device.tap(command)["slots"]["problem"] == "", command


def campaign(device):
    return storage._open[device.prefs["play"]["campaign"]][1].campaign


def level(device):
    return campaign(device).level(campaign(device).position.level)


def say(device, state, wall=None):
    taps(device, "point")
    if wall and json.loads(dict(device.page.fields)["saying"])["wall"] != wall:
        taps(device, f"choose wall {wall}")
    taps(device, f"say {state}")
    return level(device).doors[-1].id


def go(device, wall, to=0):
    door = say(device, "open", wall)
    taps(device, f"act through {door}")
    if f"through-to {door} {to}" in device.page.commands:
        taps(device, f"through-to {door} {to}")
    return door


def test_a_locked_iron_door_takes_three_taps_and_one_undo(device):
    before = dict(device.stored)
    for command in ("point", "choose material metal", "say locked"):
        assert command in device.page.commands
        taps(device, command)
    (door,) = level(device).doors
    assert (door.material, door.conditions, door.joins) == ("metal", {C.LOCKED}, (1, 0))
    assert f"act pick {door.id}" in device.page.commands
    taps(device, "undo")
    assert {k: device.stored[k] for k in before if k != "ids"} | {"ids": before["ids"]} == before


@pytest.mark.parametrize(
    ("state", "conditions", "kind"),
    [
        ("secret", {C.SECRET, C.CLOSED}, "dungeon"),
        ("magic", {C.SEALED}, "dungeon"),
        ("portcullis", {C.CLOSED}, "portcullis"),
        ("open", {C.OPEN}, "dungeon"),
    ],
)
def test_each_word_says_just_that(device, state, conditions, kind):
    say(device, state)
    assert (level(device).doors[0].conditions, level(device).doors[0].kind) == (conditions, kind)


def test_dice_keep_what_was_said(device):
    for _ in range(8):
        taps(device, "point", "choose material stone", "choose trapped x", "say")
    doors = level(device).doors
    assert {(door.material, door.has(C.TRAPPED)) for door in doors} == {("stone", True)}
    assert len({door.state for door in doors}) > 1


def test_with_no_level_the_party_is_at_the_door(device):
    taps(device, "enter 0", "point", "say barred")
    assert campaign(device).doors[campaign(device).position.door].conditions == {C.BARRED}


def test_rooms_lay_themselves_out_and_a_loop_closes(device):
    for wall in ("north", "east", "south"):
        go(device, wall)
    door = say(device, "open", "west")
    taps(device, f"act through {door}")
    offered = [c for c in device.page.commands if c.startswith("through-to")]
    assert offered[0] == f"through-to {door} 1"  # the room that lies that way
    taps(device, offered[0])
    middles = [room.middle for room in drawable(level(device)).rooms.values()]
    assert middles == [(0, 0), (0, -5), (5, -5), (5, 0)]
    assert (campaign(device).position.room, level(device).doors[-1].joins) == (1, (4, 1))


def test_a_room_whose_making_was_undone_keeps_its_id_from_the_next(device):
    door = go(device, "north")
    taps(device, "undo", f"act through {door}")
    assert [(room.id, room.mark) for room in level(device).rooms.values()] == [(1, "1"), (3, "2")]
    assert "no longer" in device.tap("view write 2")["slots"]["problem"]


def test_forcing_that_carries_the_party_through_makes_the_room(device):
    taps(device, "create adnd", "paper")
    door = say(device, "stuck")
    while not campaign(device).doors[door].crossed:
        taps(device, f"keep force {door}")
    assert (campaign(device).position.room, level(device).doors[0].joins) == (2, (1, 2))


def test_a_note_is_a_small_record_and_is_kept_apart(device):
    taps(device, "sample", "view write 1")
    device.tap("write 1", {"own-note": "Kobolds fled <west>", "title": "Porch"})
    step = json.loads(
        device.stored[f"undo/{device.labels[device.prefs['play']['campaign']]['lines']}"]
    )
    assert set(step) == {"room/2.1", "version"}
    device.open("play")
    room = level(device).rooms[1]
    assert (room.name, room.own_note) == ("1. Porch", "Kobolds fled <west>")
    assert room.notes == "The stairs end in a damp porch."
    assert "Kobolds fled &lt;west&gt;" in device.slots["room"]
    taps(device, "undo")
    assert level(device).rooms[1].own_note == ""


def test_stairs_lead_to_a_new_level_and_back_in_a_tap_each(device):
    taps(device, "point", "say-stairs", "stairs 0")
    assert (campaign(device).position.level, level(device).name) == (2, "Level 2")
    first = campaign(device).levels[1]
    assert f"To {first.name}, {first.rooms[1].name}" in pane(device, "room")
    taps(device, "stairs 0")
    assert (campaign(device).position.level, campaign(device).position.room) == (1, 1)
    taps(device, "delete-level 2")
    assert [(each.to_level, each.to_room) for each in level(device).stairs] == [(0, 0)]


def test_stairs_within_a_level_are_a_way_and_are_removed_together(device):
    go(device, "north")
    taps(device, "point", "say-stairs", "view stairs 0", "stairs 0 1 1")
    assert [way.joins for way in level(device).open_ways] == [(2, 1), (1, 2)]
    taps(device, "remove-stairs 1 1")
    assert level(device).stairs == []


def test_things_are_placed_moved_and_removed(device):
    taps(device, "point 0 -3", "say stuck")
    (door,) = level(device).doors
    assert (door.at, door.wall) == ((0, -3), "north")
    taps(device, f"pick-up door {door.id}", f"put-down door {door.id} 1 -3")
    taps(device, "point 9 9", "say-room")
    assert (level(device).doors[0].at, level(device).rooms[2].at) == ((1, -3), (9, 9))
    assert (campaign(device).position.room, level(device).passages[0].joins) == (2, (1, 2))
    assert "Move it out first" in device.tap("remove-room 2")["slots"]["problem"]
    taps(device, "remove-room 1")
    assert (level(device).doors, level(device).passages) == ([], [])
    assert campaign(device).explored[1].rooms == {2}


def test_a_door_into_a_removed_room_is_met_from_its_other_side(device):
    go(device, "north")
    taps(device, "remove-room 1")
    assert [(door.joins, door.wall) for door in level(device).doors] == [((2, 0), "south")]


def test_two_rooms_turn_out_to_be_one(device):
    go(device, "north")
    go(device, "east")
    taps(device, "view write 3")
    device.tap("write 3", {"own-note": "A well"})
    taps(device, "merge-rooms 1 3")
    assert [door.joins for door in level(device).doors] == [(1, 2), (2, 1)]
    assert (campaign(device).position.room, level(device).rooms[1].own_note) == (1, "A well")


def test_what_was_mapped_reads_back_from_a_file(device):
    go(device, "north")
    say(device, "locked", "east")
    taps(device, "point 2 2", "say-stairs", "stairs 0")
    text = device.tap("export")["download"]["text"]
    assert campaign_file.write(campaign_file.read(text.encode(), lambda _: {})) == text


def test_the_players_sketch_leaves_no_room_for_a_secret(tmp_path):
    views = []
    for secrets in (False, True):
        device = Device(tmp_path)
        taps(device, "create bx", "paper")
        if secrets:
            say(device, "secret", "north")
        go(device, "north")
        taps(device, "toggle players")
        views.append(
            device.slots["app"].partition('<div class="about')[0].partition('<svg class="seen')[2]
        )
    assert views[0] == views[1] != ""


def test_rooms_that_become_one_leave_no_passage_to_themselves(device):
    taps(device, "point", "say-room", "merge-rooms 1 2")
    assert level(device).passages == []


def test_a_door_is_given_its_far_room_only_once(device):
    door = go(device, "north")
    taps(device, f"look {door}")
    assert "already" in device.tap(f"through-to {door} 0")["slots"]["problem"]
    assert len(level(device).rooms) == 2


def test_a_levels_only_room_can_be_removed_from_under_the_party(device):
    taps(device, "remove-room 1")
    assert (level(device).rooms, campaign(device).position.room) == ({}, 0)


def test_stairs_say_where_they_led_and_tell_the_players_less(device):
    taps(device, "point", "say-stairs", "stairs 0")
    assert "The party is in Room 1, on Level 2" in device.slots["said"]
    taps(device, "toggle players")
    assert "The party takes the stairs." in device.page.text


def test_a_removed_door_takes_its_timers(device):
    taps(device, "create adnd", "paper")
    door = say(device, "stuck")
    while not campaign(device).position.timers.of(door):
        taps(device, f"keep force {door}")
    taps(device, f"remove-door {door}")
    assert campaign(device).position.timers.of(door) == []


@pytest.fixture
def on_a_photo(tmp_path):
    """The photo is 30 squares by 40, and the party has come through the door at (15, 30)."""
    key = b"""## 1. Porch
The north door leads to Area 2.

## 2. Hall
The north door leads to Area 3. The west door leads to Area 5.

## 3. Shrine
The north door leads to Area 4.

## 4. Crypt
Bones.

## 5. Cell
Straw.
"""
    photo = {"is_picture": True, "picture": {"id": "a" * 32, "width": 3, "height": 4}}
    device = Device(tmp_path, game=None)
    device.tap("bring", file=("map.jpg", b"", photo))
    device.tap("bring", file=("key.md", key))
    taps(device, "start", "point 15 30", "say-keys-door 1", "act open 1", "act through 1")
    return device


def test_the_first_door_on_a_photo_is_not_told_by_the_files_name(tmp_path):
    photo = {"is_picture": True, "picture": {"id": "a" * 32, "width": 3, "height": 4}}
    device = Device(tmp_path, game=None)
    device.tap("bring", file=("IMG_0042.jpg", b"", photo))
    taps(device, "start", "point 15 30", "say stuck")
    assert "This level has a new door" in pane(device, "result")


def test_the_party_stays_on_a_photo_past_doors_that_were_not_placed(on_a_photo):
    device = on_a_photo
    taps(device, "act open 2", "act through 2", "act open 4", "act through 4")
    assert campaign(device).position.room == 4
    middles = [room.middle for room in drawable(level(device)).rooms.values()]
    assert middles == [(15, 34), (15, 26), (15, 18), (15, 10), None]


def test_a_door_placed_on_a_photo_with_no_wall_stated_shows_the_room_beyond(on_a_photo):
    photo = level(on_a_photo)
    doors = [replace(d, wall=None, at=(10, 26)) if d.joins == (2, 5) else d for d in photo.doors]
    assert drawable(replace(photo, doors=doors)).rooms[5].middle == (6, 26)


def test_a_new_room_is_not_the_first_choice_while_the_key_has_rooms_to_spare(on_a_photo):
    door = say(on_a_photo, "open", "east")
    assert 'class="go"' not in beyond_sheet(on_a_photo, door)


def test_a_new_room_is_the_first_choice_on_blank_paper(device):
    go(device, "north")
    assert 'class="go"' in beyond_sheet(device, say(device, "open", "north"))


def beyond_sheet(device, door):
    shown = "".join(device.tap(f"act through {door}")["slots"].values())
    return shown[shown.index("Where does it lead?") : shown.index("A new room")]


def test_listening_at_a_door_with_no_far_room_asks_which_of_the_keys_it_is(on_a_photo):
    device = on_a_photo
    door = say(device, "closed", "east")
    taps(device, f"act listen {door}")
    assert "Where does it lead?" in device.page.text
    taps(device, f"listen-to {door} 4")
    assert (campaign(device).doors[door].joins, campaign(device).position.room) == ((2, 4), 2)
    taps(device, "undo")
    assert campaign(device).doors[door].joins == (2, 0)


def test_listening_on_blank_paper_asks_nothing(device):
    go(device, "north")
    taps(device, f"act listen {say(device, 'closed')}")
    assert "Where does it lead?" not in device.page.text


def test_a_portcullis_is_drawn_as_bars_for_the_gm_and_the_players(device):
    say(device, "closed")
    assert 'class="bars"' not in device.slots["head"]
    taps(device, f"show-door {say(device, 'portcullis')}")
    assert 'class="bars"' in device.slots["head"]
    assert 'class="bars"' in players_view(device)


def test_leaving_a_note_as_it_was_adds_nothing_to_the_log(device):
    lines = device.labels[device.prefs["play"]["campaign"]]["lines"]
    taps(device, "view write 1", "write 1")
    assert device.labels[device.prefs["play"]["campaign"]]["lines"] == lines
    assert "view write 1" in device.page.commands


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"conditions": ["spiked-shut"]}, "D1 is spiked shut"),
        ({"conditions": ["stuck"]}, "D1 is stuck"),
        ({"conditions": ["closed"], "kind": "portcullis"}, "D1 is a lowered portcullis"),
        ({"conditions": ["closed"]}, ""),
    ],
)
def test_a_walk_names_a_door_on_its_way_that_has_been_fastened_since(device, typed, said):
    first = go(device, "north")
    go(device, "north")
    edit(device, first, **typed)
    taps(device, "walk 1")
    result = pane(device, "result")
    assert (said in result, "was taken past it" in result) == (True, bool(said))


def test_a_walk_goes_round_a_fastened_door_if_it_can(device):
    first = go(device, "north")
    go(device, "east")
    go(device, "south", to=1)
    edit(device, first, conditions=["spiked-shut"])
    taps(device, "walk 2")
    assert "walks 120 feet" in pane(device, "result")
    assert "taken past" not in pane(device, "result")


def test_the_map_stays_in_view_while_the_gm_says_where_a_door_leads(device):
    go(device, "north")
    device.wide = False
    reply = device.tap(f"act through {say(device, 'open', 'east')}")
    assert ("beyond" in reply["view"], reply["tab"]) == (True, "map")
