"""Whatever is tapped, in whatever order, nothing is lost and no secret gets out."""

import json
import re
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from doorrules import systems
from doorrules.campaign.saved import campaign_file
from doorrules.dungeon.terms import FASTENINGS, PASSABLE, Condition, DoorKind, Material
from tests.support.device import Device, Markup

pytestmark = pytest.mark.slow

SECRETS = re.compile(r"trap|alarm|secret|strength|%|points|needs|swings|give way|D(oor )?\d", re.I)
SEEN_BY_ALL = re.compile(
    r"A trap catches|An alarm rings|They find an? \w+|disarm the \w+\. The \w+"
)
LEAVING = ("toggle", "undo", "redo", "export", "copy", "write-line", "start-timer", "typed", "view")
SPOTS = ("", "0 -3", "4 0", "8 7")
VIEWS = ["door"] * 5 + ["map"] * 3 + ["party", "clock", "help", "levels", "result", "rules"]


def undoable(records):
    return {key: text for key, text in records.items() if not key.startswith(("redo/", "ids"))}


class Playing(RuleBasedStateMachine):
    @initialize(
        system=st.sampled_from(systems.names()),
        seeds=st.randoms(use_true_random=True),
        level=st.sampled_from(("", "sample", "paper")),
    )
    def begin(self, system, seeds, level):
        self.seeded = patch("os.urandom", seeds.randbytes)
        self.seeded.start()
        self.folder = Path(mkdtemp())
        self.device = Device(self.folder)
        self.device.tap(f"create {system}")
        if level:
            self.device.tap(level)
        self.device.wide, self.history = False, []
        self.device.open("play")

    def teardown(self):
        if hasattr(self, "seeded"):
            self.seeded.stop()
            self.folder.rmdir()

    @property
    def at_a_door(self):
        return json.loads(self.device.stored["position"])["current"]

    def offered(self):
        """Nothing under a sheet can be tapped, nor a plan that is hidden."""
        slots, hidden = self.device.slots, "plan" * (self.device.prefs["play"]["tab"] != "map")
        page = Markup(*(slots[n] for n in (["app"] if slots["app"] else slots) if n != hidden))
        return [command for command in page.commands if not command.startswith(LEAVING)]

    def tap(self, command, typed=None):
        before = self.device.stored
        reply = self.device.tap(command, typed)
        assert reply["slots"]["problem"] == "" or "Move it out first" in reply["slots"]["problem"]
        if self.device.stored != before:
            self.history.append(before)

    @rule(
        view=st.sampled_from(VIEWS),
        pick=st.integers(0, 99),
        times=st.integers(1, 4),
    )
    def tap_something(self, view, pick, times):
        self.device.tap(f"view {view}")
        for n in range(times):
            if offered := self.offered():
                self.tap(offered[(pick + n * 7) % len(offered)])

    @precondition(lambda self: self.at_a_door)
    @rule(
        kind=st.sampled_from(DoorKind),
        material=st.sampled_from(Material),
        state=st.sets(st.sampled_from(sorted(FASTENINGS)), max_size=4)
        | st.sampled_from(sorted(PASSABLE)).map(lambda c: {c}),
        hidden=st.sets(st.sampled_from([Condition.TRAPPED, Condition.ALARMED, Condition.SECRET])),
    )
    def edit_the_door(self, kind, material, state, hidden):
        self.device.tap(f"view edit {self.at_a_door}")
        typed = {"kind": kind, "material": material, "conditions": sorted(state | hidden)}
        self.tap(f"edit-door {self.at_a_door}", typed)

    @precondition(lambda self: self.at_a_door)
    @rule(pick=st.integers(0, 9))
    def do_something_rare(self, pick):
        self.device.tap(f"view more {self.at_a_door}")
        offered = self.offered()
        self.tap(offered[pick % len(offered)])

    @rule(picks=st.lists(st.integers(0, 99), min_size=2, max_size=6), at=st.sampled_from(SPOTS))
    def map_something(self, picks, at):
        self.device.tap("view map")
        self.tap(f"point {at}")
        for pick in picks:
            rooms = [each for each in self.device.page.commands if each.startswith("view room")]
            if offered := self.offered() + rooms * (not self.device.slots["app"]):
                self.tap(offered[pick % len(offered)])

    @rule()
    def switch_real_dice(self):
        self.device.tap("toggle real")

    @precondition(lambda self: self.history)
    @rule()
    def undo_restores_every_record(self):
        self.device.tap("undo")
        assert undoable(self.device.stored) == undoable(self.history.pop())

    @rule()
    def a_restart_shows_the_same_page(self):
        shown = self.device.tap("view door")["slots"]
        assert self.device.open("play")["slots"] == shown

    @rule()
    def the_file_reads_back_whole(self):
        text = self.device.tap("export")["download"]["text"]
        assert campaign_file.write(campaign_file.read(text.encode(), lambda _: {})) == text

    @rule()
    def the_players_see_no_secret(self):
        self.device.tap("toggle players")
        assert not SECRETS.search(SEEN_BY_ALL.sub("", self.device.page.text))
        assert 'class="danger"' not in self.device.slots["app"]
        self.device.tap("toggle players")


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    settings.default, phases=[Phase.generate], max_examples=60, stateful_step_count=30
)
