"""The start screen and the recap, on a phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.pages import do, in_party, log, open_play, settled, tap
from tests.support.sizes import IN_SAFARI

SCROLLS = "(body) => [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth]"
KEY = b"# Mill\n\n## 1. Porch\nA locked door to the north leads to 2.\n\n## 2. Loft\nSacks.\n"


@pytest.fixture
def first(profile):
    page = profile.sized(IN_SAFARI).new_page()
    page.goto("play/")
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()
    settled(page)
    return page


def cell(page, label, hero):
    return page.get_by_label(f"{label} of hero {hero}", exact=True)


def test_a_party_of_four_fits_in_every_game_and_rows_come_by_themselves(first):
    for hero, name in enumerate(("Brunna", "Wat", "Odo", "Pippin"), 1):
        expect(first.locator("[data-row]:visible")).to_have_count(hero)
        cell(first, "Name", hero).fill(name)
    menu = first.get_by_label("All games", exact=True)
    for game in menu.locator("option:enabled").evaluate_all("all => all.map((e) => e.value)"):
        menu.select_option(game)
        settled(first)
        expect(first.locator("[name=game]:checked")).to_have_value(game)
        assert first.locator(".start .body").evaluate(SCROLLS) == [0, 0], game
    expect(cell(first, "Name", 4)).to_have_value("Pippin")
    assert faults(first) == []
    first.add_style_tag(content="html { font-size: 200% }")
    assert first.locator(".start .body").evaluate(SCROLLS)[1] == 0


def test_ones_own_game_party_and_key(first):
    first.get_by_role("radio", name="Basic/Expert").check()
    cell(first, "Name", 1).fill("Brunna")
    cell(first, "Strength", 1).fill("61")
    file = {"name": "key.md", "mimeType": "text/markdown", "buffer": KEY}
    first.get_by_label("Photo or file").set_input_files(file)
    expect(first.get_by_text("key.md: 2 rooms and 1 door")).to_be_visible()
    tap(first, "Play")
    expect(first.locator("[data-row] + .problem")).to_contain_text("Brunna, Strength")
    cell(first, "Strength", 1).fill("16")
    tap(first, "Play")
    expect(first.locator(".pane-room")).to_contain_text("Porch")
    in_party(first, "Edit the party")
    expect(first.get_by_label("Strength of Brunna")).to_have_value("16")
    assert faults(first) == []
    tap(first, "Cancel")
    in_party(first, "Campaigns")
    assert faults(first) == []
    tap(first, "More for Mill")
    assert faults(first) == []


def test_a_week_later_the_recap_comes_and_the_last_screen_does_not(new_context):
    context = new_context(viewport=IN_SAFARI)
    page = open_play(context)
    do(page, "sample")
    page.wait_for_function("localStorage.getItem('doorrules:screen')?.includes('porch')")
    context.clock.set_system_time(time.time() + 7 * 86_400)
    page.add_init_script("""new MutationObserver(() => {
      window.flashed ||= !!document.querySelector("[data-resumed]");
    }).observe(document, { subtree: true, attributes: true })""")
    page.reload()
    expect(page.get_by_role("heading", name="Last time")).to_be_visible()
    assert not page.evaluate("window.flashed")
    assert faults(page) == []
    tap(page, "Carry on")
    expect(log(page)).to_have_count(2)
    expect(page.locator(".pane-room")).to_contain_text("porch")


def test_the_sample_partys_numbers_are_not_cut_off(first):
    first.get_by_role("radio", name="2024 rules").check()
    tap(first, "Play")
    in_party(first, "Edit the party")
    boxes = first.locator(".roster input:visible")
    widths = boxes.evaluate_all("all => all.map((e) => [e.value, e.scrollWidth - e.clientWidth])")
    assert "d8+3" in dict(widths)
    assert [value for value, hidden in widths if hidden] == []
