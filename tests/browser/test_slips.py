"""A hurried GM taps twice, presses Enter and Back, and reloads."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    do,
    double_tap,
    in_party,
    log,
    open_play,
    settled,
    tap,
    use_real_dice,
)

PARTY = "Edit the party"


@pytest.fixture
def play(profile):
    return open_play(profile)


@pytest.mark.parametrize("gap", [0, 60, 200])
def test_the_second_half_of_a_double_tap_does_nothing(play, gap):
    double_tap(play, "Roll a door", gap)
    expect(log(play)).to_have_count(2)
    in_party(play, PARTY)
    double_tap(play, "Cancel", gap)
    expect(log(play)).to_have_count(2)
    use_real_dice(play)
    do(play, "new-door", "jarvis")
    play.keyboard.type("41")
    double_tap(play, "OK", gap)
    expect(log(play)).to_have_count(3)


def test_quick_taps_on_the_clock_all_count(play):
    box = play.get_by_role("button", name="+1 round").bounding_box()
    for gap in (0, 0, 30, 80, 150):
        play.mouse.click(box["x"] + 9, box["y"] + 9)
        play.wait_for_timeout(gap)
    expect(log(play)).to_have_count(6)


@pytest.fixture
def haunted(play):
    """Every turn brings a wandering check, and every check a monster."""
    do(play, "view", "clock")
    do(play, "view", "rulings")
    play.locator('[name="r.every"]').fill("1")
    play.locator('[name="r.wander"]').fill("6")
    tap(play, "Save")
    return play


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_tap_on_the_clock_leaves_the_first_taps_monster_on_screen(haunted, gap):
    lines = log(haunted).count()
    double_tap(haunted, "+1 turn", gap)
    haunted.wait_for_timeout(400)
    expect(haunted.locator(".said")).to_contain_text("A wandering monster comes")
    assert log(haunted).count() == lines + 1


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_tap_on_the_clock_leaves_the_dice_pad_open(play, gap):
    use_real_dice(play)
    pad = play.locator("[data-typed-into]")
    for _ in range(6):  # until a wandering check falls due
        double_tap(play, "+1 turn", gap)
        if pad.count() or log(play).count() > 8:
            break
    play.wait_for_timeout(400)
    expect(pad).to_be_visible(timeout=1)


def test_a_double_tap_in_prep_removes_one_door_and_sends_one_level(page):
    page.goto("prep/")
    tap(page, "Roll a level")
    double_tap(page, "Remove D4", 100)
    expect(page.locator(".key li")).to_have_count(19)
    double_tap(page, "Play this level", 30)
    expect(log(page)).to_have_count(1)


def test_enter_saves_and_an_error_stands_beside_its_field(play):
    play.on("download", lambda _: pytest.fail("Enter downloaded a file"))
    in_party(play, PARTY)
    strength = play.locator('[name="h4.strength"]')
    strength.fill("40")
    strength.press("Enter")
    expect(strength).to_have_accessible_description(re.compile("“40” will not do"))
    expect(play.locator("[data-row] + .problem")).to_be_in_viewport()
    strength.fill("14")
    strength.press("Enter")
    play.keyboard.press("Enter")
    expect(log(play)).to_have_count(2)
    settled(play)
    in_party(play, PARTY)
    expect(strength).to_have_value("14")


def test_back_closes_a_form_and_its_typing_outlasts_forward_and_reload(play):
    in_party(play, PARTY)
    name = play.locator('[name="h1.name"]')
    name.fill("Ulf")
    tap(play, "Remove Mage")
    play.go_back()
    expect(log(play)).to_have_count(1)
    play.go_forward()
    expect(name).to_have_value("Ulf")
    play.reload()
    expect(name).to_have_value("Ulf")
    expect(play.get_by_role("button", name="Remove Mage")).to_have_count(0)
    tap(play, "Cancel")
    expect(log(play)).to_have_count(1)
    play.go_back()
    expect(play.get_by_role("button", name="Roll a door")).to_be_visible()
    play.go_back()
    assert play.url == "about:blank"


def test_returning_from_a_form_keeps_the_scroll(page):
    page.goto("prep/")
    tap(page, "Roll a level")
    for leave in (page.go_back, lambda: tap(page, "Cancel"), lambda: tap(page, "Save")):
        page.get_by_role("button", name="Edit D15").evaluate("(b) => b.scrollIntoView()")
        page.mouse.wheel(0, -200)
        page.wait_for_timeout(100)
        left_at = page.evaluate("scrollY")
        page.get_by_role("button", name="Edit D15").press("Enter")
        expect(page.get_by_label("Name")).to_be_visible()
        leave()
        expect(page.locator(".key")).to_be_visible()
        assert page.evaluate("scrollY") == left_at > 0


def test_copy_starts_during_the_tap(play):
    play.evaluate("""() => { navigator.clipboard.write = async ([item]) => {
      const during = window.event?.type;
      window.copied = [during, await (await item.getType("text/plain")).text()];
    } }""")
    tap(play, "Log")
    tap(play, "Copy as Markdown")
    during, text = play.wait_for_function("window.copied").json_value()
    assert (during, text.splitlines()[0]) == ("submit", r"# AD\&D doors")
