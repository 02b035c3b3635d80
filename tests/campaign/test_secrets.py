"""What the players have not found leaves no trace in their view."""

import json
import os
from copy import deepcopy
from random import Random

import pytest

from doorrules import systems
from doorrules.referee.scene import Choice
from tests.support.device import Device
from tests.support.sitting import Sitting
from tests.support.table import at_the_sample_level, edit, players_view, position

pytestmark = pytest.mark.slow

DOOR, SECRET = 3, 7  # both in room 2 of the sample level
TAPS = [
    *(f"act {action} {DOOR}" for action in ("listen", "find-trap", "search", "pick", "force")),
    *("search", "who 0", "who 0 True", "who 3", "who 4", "take-rest", "walk 4", "walk 2"),
]


def door_states(device):
    """These change when anything is found, opened or set off."""
    doors = {key: json.loads(text) for key, text in device.stored.items() if "door/" in key}
    return {key: (door["conditions"], door["play"].get("found")) for key, door in doors.items()}


@pytest.mark.parametrize("system", systems.names())
def test_campaigns_that_differ_only_in_secrets_look_the_same(tmp_path, monkeypatch, system):
    def campaign(secrets):
        monkeypatch.setattr(os, "urandom", Random(0).randbytes)
        device = at_the_sample_level(tmp_path, system)
        device.wide = False
        edit(device, DOOR, conditions=["locked", *secrets])
        if not secrets:
            device.tap(f"remove-door {SECRET}")
        device.tap("walk 2")
        return device

    def tap(device, command, seed):
        """What the players then see, unless they have found something out."""
        device.open("play")
        monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
        was = door_states(device)
        assert device.tap(command)["slots"]["problem"] == ""
        shown = players_view(device).replace(device.prefs["play"]["campaign"], "")
        return shown if door_states(device) == was else None

    pair, compared = [campaign([]), campaign(["barred", "trapped", "alarmed"])], set()
    for seed, command in enumerate(Random(system).sample(TAPS * 3, len(TAPS) * 3)):
        before = [deepcopy((each.records, each.labels)) for each in pair]
        plain, secretive = (tap(device, command, seed) for device in pair)
        if plain and secretive:
            assert plain == secretive, command
            compared.add(command)
        else:
            for device, (records, labels) in zip(pair, before, strict=True):
                device.records, device.labels = records, labels
    assert len(compared) >= len(TAPS) - 2


def test_a_new_door_reaches_the_players_only_when_acted_at_or_shown(tmp_path):
    device = Device(tmp_path)
    for command in ("act listen", "show-door"):
        before = players_view(device)
        device.tap("new-door")
        for conditions in (["closed", "secret"], ["locked"]):
            assert players_view(device) == before
            edit(device, conditions=conditions)
        assert players_view(device) == before
        device.tap(f"{command} {position(device)['current']}")
        assert position(device)["seen"] == position(device)["current"]
        assert "<strong>Closed</strong>" in players_view(device)


@pytest.mark.parametrize("system", ["bx", "dicey", "jarvis", "srd35", "srd5"])
def test_the_clock_does_not_tell_who_had_a_chance_when_everyone_shoves(system):
    def failure(conditions):
        for seed in range(200):
            table = Sitting(system, conditions)
            table.seed, table.choice = seed, Choice(everyone=True)
            entry = table.act("force")
            if entry.tone == "bad":
                return table.clock, entry.told
        raise AssertionError("The door always opens.")

    stuck = failure("stuck")
    for hidden in ("barred", "locked", "sealed"):
        assert failure(f"stuck {hidden}") == stuck, hidden
