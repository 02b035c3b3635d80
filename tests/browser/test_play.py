import json
import re

import pytest
from playwright.sync_api import expect

from doorrules import systems
from tests.browser.conftest import PREFIX
from tests.support.hosting import Host
from tests.support.maps import EAST, watabou
from tests.support.pages import (
    about_this_campaign,
    button,
    do,
    in_party,
    log,
    open_play,
    set_door,
    settled,
    start_another,
    stored,
    tap,
    use_real_dice,
)
from tests.support.sizes import DESKTOP
from tests.support.visited import Visited

# Three rooms in a row, with a way in and two doors.
ROOMS = watabou(
    [(1, 0, 3, 3), (5, 0, 3, 3), (9, 0, 3, 3)],
    [(0, 1, EAST, 3), (4, 1, EAST, 1), (8, 1, EAST, 1)],
    [(str(n), (4 * n - 1.5, 1.5), f"Vault {n}.") for n in (1, 2, 3)],
)


def pane(page, name):
    return page.get_by_role("region", name=name, exact=True)


def get_through(page):
    """By the wide button whenever it has a step to offer, and otherwise with an axe."""
    for _ in range(400):
        if pane(page, "The room").is_visible():
            return
        step = page.locator("[data-key=g]:enabled")
        (step if step.count() else page.locator("[data-action=break]")).press("Space")
        settled(page)


@pytest.fixture(scope="module")
def stored_site(playwright, site):
    """A profile that holds the whole site, whose server has gone."""
    host = Host(site, PREFIX)
    visited = Visited(playwright, host, service_workers="allow")
    expect(visited.keeper.locator("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    yield visited
    visited.close()


@pytest.fixture
def offline(stored_site):
    with stored_site.turn() as profile:
        yield profile.new_page()


@pytest.mark.parametrize("system", systems.names())
def test_from_a_map_file_through_three_rooms_offline(offline, system):
    page = offline
    page.goto("prep/")
    page.get_by_label("Rule set").select_option(system)
    file = {"name": "vaults.json", "mimeType": "", "buffer": json.dumps(ROOMS).encode()}
    page.locator("[type=file]").set_input_files(file)
    button(page, "play").click()
    expect(pane(page, "The room")).to_contain_text("Vault 1.")
    for number, way in (
        (2, pane(page, "The map").get_by_role("button", name="D1:")),
        (3, pane(page, "The room").get_by_role("button", name="East")),
    ):
        way.click()
        page.locator("[data-action=listen]").click()
        expect(log(page).first).to_contain_text("Listen")
        set_door(page, "stuck")
        page.locator("[data-action=force]").click()
        settled(page)
        get_through(page)
        expect(pane(page, "The room")).to_contain_text(f"Vault {number}.")
    lines = log(page).all_text_contents()
    page.reload()
    expect(pane(page, "The room")).to_contain_text("Vault 3.")
    assert log(page).all_text_contents() == lines


def test_a_tap_before_python_is_ready_counts_and_undo_outlasts_a_restart(page, host):
    host.gate.clear()
    page.goto("play/")
    page.get_by_role("button", name="Roll a door").click()
    host.gate.set()
    expect(log(page)).to_have_count(1)
    tap(page, "Roll a door")
    page.reload()
    tap(page, "Undo")
    expect(log(page)).to_have_count(1)
    expect(pane(page, "The door")).to_contain_text("Door 1")


def test_a_second_tab_can_follow_as_the_players_screen(profile):
    screen, players = open_play(profile), open_play(profile)
    in_party(players, "Players’ view")
    screen.bring_to_front()
    set_door(screen, "locked", "trapped", "alarmed")
    tap(screen, "+1 round")
    expect(players.locator(".clock")).to_contain_text("Turn 1, round 2")
    expect(players.locator(".door")).to_have_count(0)
    do(screen, "act", "listen", 1)
    expect(players.locator(".about strong")).to_have_text("Closed")
    expect(players.locator("[data-app]")).not_to_contain_text(re.compile("trap|alarm|lock|%", re.I))
    in_party(screen, "Campaigns")
    start_another(screen, "dicey")
    players.wait_for_timeout(500)  # it must not follow to the other campaign
    expect(players.locator(".clock")).to_contain_text("Turn 1, round 3")
    players.reload()
    expect(players.get_by_role("button", name="Back to the GM’s view")).to_be_visible()
    screen.reload()
    expect(screen.get_by_role("button", name="Roll a door")).to_be_visible()


def test_a_campaign_moves_from_desk_to_phone(profile):
    desk = open_play(profile.with_clipboard())
    use_real_dice(desk)
    do(desk, "new-door", "jarvis")
    for name in ("4", "1", "OK", "Log", "Copy as Markdown"):
        tap(desk, name)
    assert r"Door (d100): \[41\*\]" in desk.evaluate("navigator.clipboard.readText()")
    tap(desk, "Close")
    about_this_campaign(desk)
    with desk.expect_download() as saved:
        do(desk, "export")
    file = saved.value.path()

    phone = open_play(profile.as_another_device())
    in_party(phone, "Campaigns")
    deep = {"name": "deep.json", "mimeType": "application/json", "buffer": b"[" * 500_000}
    phone.get_by_label("Import a file").set_input_files(deep)
    expect(phone.get_by_text("nested too deeply")).to_be_visible()
    phone.get_by_label("Import a file").set_input_files(file)
    expect(pane(phone, "The door")).to_contain_text("Spiked shut")
    expect(log(phone)).to_have_count(2)


def test_a_desktop_shows_map_door_and_log_and_is_worked_from_the_keyboard(profile):
    page = open_play(profile.sized(DESKTOP))
    do(page, "sample")
    page.get_by_role("button", name="D1:").click()
    for shown in (pane(page, "The map"), pane(page, "The door"), log(page).first):
        expect(shown).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="+1 round").press("Enter")
    expect(log(page).first).to_contain_text("1 round passes")
    expect(page.get_by_role("button", name="+1 round")).to_be_focused()
    in_party(page, "Real dice")
    for key in ("4", "l", "2", "0", "Enter", "u", "y", "m", "Escape"):
        page.keyboard.press(key)
        settled(page)
    tap(page, "Log")
    expect(log(page).first).to_contain_text(re.compile(r"Listen \(Mage\).*20.*typed", re.S))
    page.get_by_label("Add a line to the log").press_sequentially("full of flu\n")
    expect(log(page)).to_have_count(5)


def test_the_screen_is_kept_awake_only_while_play_is_open(profile):
    profile.add_init_script("""window.locks = 0;
      if (navigator.wakeLock) navigator.wakeLock.request = async () =>
        (locks++, { released: false, release: () => locks-- })""")
    page = open_play(profile)
    assert page.evaluate("locks") == 1
    page.locator(".menu > summary").click()
    page.locator("#menu a[href$='prep/']").click()
    page.wait_for_function("locks === 0")


def test_erasing_leaves_no_record_in_storage(profile):
    page = open_play(profile)
    about_this_campaign(page)
    do(page, "delete")
    do(page, "ask-to-erase", "first")
    do(page, "erase", "first")
    assert stored(page) == {}
