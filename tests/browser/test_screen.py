"""The table screen fits a phone, keeps still, and can be used by anyone."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support import generated
from tests.support.audit import faults
from tests.support.pages import do, in_party, open_play, settled, tap, use_real_dice
from tests.support.sizes import DESKTOP, IN_SAFARI

STUCK = 2  # the sample level's first door
NEW = 9  # the next door that is added to it
SCROLLS = """() => [...document.querySelectorAll("html, .screen, .exits, .names, .sheet .body")]
  .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
  .map((box) => box.className || "the page")"""
PLACES = """() => [...document.querySelectorAll(".tile, .chip, .step, .wide")]
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
OUT_OF_REACH = """() => [...document.querySelectorAll(".screen button:not(.pin):enabled")]
  .filter((button) => {
    if (!button.offsetParent) return false;
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const under = document.elementsFromPoint(x + width / 2, y + height / 2);
    const top = under.find((each) => each.closest("#page"));
    const isInASentence = button.matches(".text button");
    return (Math.min(width, height) < 40 && !isInASentence) || !button.contains(top);
  }).map((button) => button.value)"""
# Whatever sticks out of its pane, and so lies over the next, and any word that is cut short.
SPILLS = """() => [...document.querySelectorAll(`.pane-bar, .pane-backup, .pane-who, .pane-tabs,
  .pane-result, .pane-acts, .pane-tabs button, .tile b, .tile small, .chip, .clock > *`)]
  .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.textContent)"""
NAMES = ("Brunhilde the Tall", "Bartholomew", "Ysolde of Kar", "Maximilian", "Thessaly")
NAMES += ("Gwendolyn", "Oberon Vex", "Persephone")


@pytest.fixture
def play(profile):
    page = open_play(profile.sized(IN_SAFARI))
    do(page, "sample")
    return page


def test_nothing_scrolls_and_no_action_moves(play):
    assert play.evaluate(SCROLLS) == []
    assert play.locator(".pane-plan").bounding_box()["height"] >= IN_SAFARI["height"] / 2
    do(play, "look", STUCK)
    places = play.evaluate(PLACES)
    for action in ("listen", "pick", "listen"):
        play.locator(f"[data-action={action}]").click()
        expect(play.locator("[data-app]")).not_to_have_attribute("aria-busy", "true")
        assert (play.evaluate(SCROLLS), play.evaluate(PLACES)) == ([], places)
    use_real_dice(play)
    do(play, "act", "force", STUCK)
    while play.locator("[name=waiting]").count():
        do(play, "face", 6)  # it holds, for a door that bursts open takes the party through
    assert (play.evaluate(SCROLLS), play.evaluate(PLACES)) == ([], places)
    do(play, "act", "find-trap", STUCK)
    expect(play.get_by_text("Roll a d100")).to_be_visible()
    assert play.evaluate(SCROLLS) == []


def test_eight_heroes_fit_and_a_small_phone_with_large_text_still_works(play):
    in_party(play, "Edit the party")
    for _ in range(4):
        tap(play, "Add a hero")
    for number, name in enumerate(NAMES):
        play.locator('[name$=".name"]:visible').nth(number).fill(name)
    tap(play, "Save")
    tap(play, "Map")
    do(play, "look", STUCK)
    for width, height, text in ((390, 664, 100), (320, 560, 100), (320, 560, 150), (390, 664, 200)):
        play.set_viewport_size({"width": width, "height": height})
        play.add_style_tag(content=f"html {{ font-size: {text}% }}")
        for tab in ("Map", "Door"):
            tap(play, tab)
            assert play.evaluate(SPILLS) == [], (width, text, tab)
            assert play.evaluate(OUT_OF_REACH) == [], (width, text, tab)
            assert play.evaluate("document.documentElement.scrollWidth") == width
            assert text > 100 or play.evaluate(SCROLLS) == []


def test_the_clock_keeps_off_the_top_edge_and_the_modifier_keeps_its_size(play):
    in_party(play, "Edit the party")
    play.locator('[name="h1.name"]').fill("Bartholomew")
    play.locator('[name="h2.name"]').fill("Ysolde")
    tap(play, "Save")
    tap(play, "Map")
    do(play, "look", STUCK)
    expect(play.locator(".clock > *")).to_have_count(3)
    assert play.locator(".clock > span").bounding_box()["y"] >= 5
    assert play.locator(".chip.help").bounding_box()["width"] < IN_SAFARI["width"] / 4


def test_axe_finds_nothing_in_any_view(play):
    found = faults(play)
    for opening, closing in (
        (("view", "levels"), ("back",)),
        (("view", "room", 1), ("back",)),
        (("view", "write", 1), ("write", 1)),
        (("point",), ("say", "open")),
        (("act", "through", NEW), ("back",)),
        (("view", "map"), None),
        (("look", STUCK), None),
        (("act", "listen", STUCK), None),
        (("view", "result"), ("back",)),
        (("view", "help"), ("back",)),
        (("view", "clock"), ("back",)),
        (("view", "more", STUCK), None),
        (("view", "edit", STUCK), ("edit-door", STUCK)),
        (("view", "log"), None),
        (("view", "rules"), None),
        (("view", "rulings"), ("back",)),
        (("view", "party"), None),
        (("view", "heroes"), ("back",)),
        (("toggle", "players"), ("toggle", "players")),
        (("view", "campaigns"), None),
        (("about", "first"), None),
        (("view", "settings"), ("edit-settings",)),
        (("toggle", "real"), ("view", "door")),
        (("act", "force", STUCK), ("back",)),
    ):
        do(play, *opening)
        found += [f"{opening}: {fault}" for fault in faults(play)]
        if closing:
            do(play, *closing)
    found += faults(play, width=1280)
    play.set_viewport_size({"width": 1280, "height": 760})
    do(play, "view", "keys")
    assert found + faults(play, width=1280) == []


def test_a_tap_on_a_large_plan_leaves_every_pin_in_place_and_marks_one(page):
    page.goto("prep/")
    settled(page)
    data = generated.donjon(40, Random(0)).encode()
    page.set_input_files("[type=file]", {"name": "map.json", "mimeType": "", "buffer": data})
    page.get_by_role("button", name="Play this level").click()
    page.wait_for_selector(".pane-plan [data-pin]")
    page.set_viewport_size(DESKTOP)
    for mark in ("D2", "D39"):
        page.locator(f"[data-pin={mark}]").dispatch_event("click")
        expect(page.locator("[data-pin][aria-current]")).to_have_attribute("data-pin", mark)
        expect(page.locator("[data-pin]")).to_have_count(40)
        expect(page.locator("[data-pin][aria-current]")).to_be_in_viewport()
