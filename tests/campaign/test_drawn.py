"""Pins and the ground are sent again whenever they change, and an exit names its pin."""

import re

from doorrules.dungeon.door import Door
from doorrules.dungeon.exits import Exit
from doorrules.dungeon.level import Level, Room
from doorrules.dungeon.plan import Backdrop, Plan
from doorrules.views.pins import pins
from doorrules.views.plan import Drawing
from doorrules.views.room import heading
from tests.support.device import ENV

PLACES = [(x, y) for x in (-2.0, -1.0, 0.0, 1.0) for y in (-2.0, -1.0, 0.0)]


def door_at(place):
    return Door("D1", id=1, mark="D1", at=place, joins=(1, 0))


def test_a_pin_is_sent_again_wherever_it_moves_and_only_then():
    drawn = []
    for place in PLACES:
        sent = pins(ENV, [door_at(place)], 0, "look", drawn)
        assert f"--x:{place[0]};--y:{place[1]}" in sent
        drawn += re.findall(r'data-block="(.*?)"', sent)
        assert "<button" not in pins(ENV, [door_at(place)], 0, "look", drawn)


def test_the_ground_under_a_picture_follows_its_doors():
    def name(place):
        level = Level("Crypt", [door_at(place)], rooms={1: Room(1, "1")})
        level.plan, level.backdrop = Plan(to_scale=False), Backdrop("ab", (-5, -5, 10, 10))
        return Drawing.of(level, "the same stamp").name

    assert len(set(map(name, PLACES))) == len(PLACES)


def test_an_exit_with_no_side_and_no_far_room_has_the_number_on_its_pin():
    door = door_at((1.0, 1.0))
    level = Level("Crypt", [door], rooms={1: Room(1, "1")})
    assert heading(level, Exit(None, door, (0,))) == "Door 1"
