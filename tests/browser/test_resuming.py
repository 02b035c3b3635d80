"""Coming back to play: the last screen at once, and a long log left in storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.holding import held_back
from tests.support.long import long_campaign
from tests.support.pages import (
    about_this_campaign,
    begin,
    do,
    in_party,
    log,
    open_menu,
    open_play,
    screen_kept,
    settled,
    snapshot_kept,
    start_another,
    stored,
    tap,
)

# Keeps every request from Python until `release()` is called.
HOLD = """
const released = new Promise((resolve) => window.release = resolve);
const plain = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) { released.then(plain.bind(this, message)) };
"""


def reopen_without_python(page):
    page.add_init_script(HOLD)
    page.reload()


def test_the_last_screen_shows_before_python_starts_and_its_taps_are_held(profile):
    page = open_play(profile)
    tap(page, "Roll a door")
    settled(page)
    screen_kept(page)
    reopen_without_python(page)
    expect(log(page)).to_have_count(2)
    page.get_by_role("button", name="+1 round").click()
    page.get_by_role("button", name="Roll a door").click()
    page.evaluate("release()")
    expect(log(page)).to_have_count(4)


def test_the_last_screens_plan_zooms_before_python_starts(profile):
    page = open_play(profile)
    tap(page, "Map")
    do(page, "sample")
    screen_kept(page)
    reopen_without_python(page)
    page.wait_for_load_state()
    page.wait_for_timeout(300)  # for the plan to be framed
    before = page.locator(".floor").bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    page.wait_for_function(
        f"document.querySelector('.floor').getBoundingClientRect().width > {before + 20}"
    )


@pytest.mark.parametrize("script", ["page", "app"])
def test_taps_on_the_last_screen_before_its_script_arrives_are_each_done_once(profile, script):
    page = open_play(profile)
    page.set_viewport_size({"width": 1280, "height": 900})
    do(page, "sample")
    lines = log(page).count()
    screen_kept(page)
    with held_back(page, script):
        page.reload(wait_until="commit")
        page.get_by_role("button", name="+1 round").click()
        pin = page.locator(".pin:not([aria-current])").first
        mark = pin.get_attribute("data-pin")
        pin.dispatch_event("click")
        page.locator("path.spot").last.dispatch_event("click")
    settled(page)
    expect(log(page)).to_have_count(lines + 1)
    expect(page.locator(f".pin[data-pin='{mark}']")).to_have_attribute("aria-current", "true")
    expect(page.locator("path.looked")).to_be_attached()
    assert page.url.endswith("/play/")


def test_a_tap_that_comes_before_the_last_screen_is_put_back_is_done(profile):
    page = open_play(profile)
    screen_kept(page)
    page.add_init_script("""new MutationObserver((_, observer) => {
      const button = document.querySelector("[data-app]:not([data-resumed]) .go");
      if (!button) return;
      observer.disconnect();
      button.dispatchEvent(new Event("pointerdown", { bubbles: true }));
      button.click();
    }).observe(document, { childList: true, subtree: true })""")
    page.reload()
    expect(log(page)).to_have_count(2)


def test_the_last_screen_is_shown_in_its_styles_with_no_other_file(profile):
    page = open_play(profile)
    screen_kept(page)
    place = page.get_by_role("button", name="+1 round").bounding_box()
    page.route("**/assets/*", lambda route: None)
    page.reload(wait_until="domcontentloaded")
    assert page.get_by_role("button", name="+1 round").bounding_box() == place


def test_a_hidden_tab_starts_without_waiting_to_be_painted(profile):
    page = open_play(profile)
    screen_kept(page)
    page.add_init_script("""window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true })""")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


def test_the_last_screens_records_go_with_the_first_request(profile):
    page = open_play(profile)
    screen_kept(page)
    page.add_init_script("""window.asked = [];
      const plain = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.request) asked.push(JSON.parse(message.request).command);
        plain.call(this, message);
      }""")
    page.reload()
    settled(page)
    page.wait_for_function("asked.length > 1")
    assert [json.loads(each)[0] for each in page.evaluate("asked")] == ["open", "tick"]


def test_a_tap_on_a_screen_that_is_out_of_date_does_nothing(profile):
    profile.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    page = open_play(profile)
    tap(page, "Roll a door")
    settled(page)
    screen_kept(page)
    tap(open_play(profile), "Roll a door")
    reopen_without_python(page)
    page.get_by_role("button", name="Undo").click()
    page.evaluate("release()")
    expect(page.get_by_text("Nothing was done")).to_be_visible()
    expect(log(page)).to_have_count(3)


def test_a_players_tab_never_shows_the_gms_last_screen(profile):
    gm = open_play(profile)
    players = open_play(profile)
    in_party(players, "Players’ view")
    settled(players)
    screen_kept(players)
    tap(gm, "Roll a door")
    screen_kept(gm)
    secret = json.dumps(gm.evaluate("sessionStorage['doorrules:screen']"))
    players.add_init_script(
        f"sessionStorage['doorrules:screen'] = localStorage['doorrules:screen'] = {secret}"
    )
    reopen_without_python(players)
    expect(players.locator("[data-waiting] progress")).to_be_attached()
    expect(log(players)).to_have_count(0)


def test_a_long_log_is_whole_in_the_file_and_survives_cleared_storage(profile):
    page = open_play(profile)
    in_party(page, "Campaigns")
    file = {"name": "long.json", "mimeType": "", "buffer": long_campaign(lines=700)}
    page.set_input_files("[type=file]", file)
    settled(page)
    page.reload()
    settled(page)
    about_this_campaign(page)
    with page.expect_download() as saved:
        do(page, "export")
    assert len(json.loads(saved.value.path().read_bytes())["log"]) == 700

    page.reload()
    settled(page)
    page.wait_for_timeout(1000)  # the tab reads the rest
    page.evaluate("new Promise((done) => indexedDB.deleteDatabase('doorrules').onsuccess = done)")
    for _ in ("this campaign", "Campaigns"):
        page.go_back()
        settled(page)
    tap(page, "+1 round")
    page.wait_for_timeout(500)
    tap(page, "+1 round")
    settled(page)
    [records] = stored(page).values()
    assert sum(key.startswith("log/") for key in records) == 702


def test_reopened_play_needs_only_the_wasm_and_its_own_rule_set(new_context, host):
    page = open_play(new_context())
    snapshot_kept(page, "play")
    assert page.evaluate("name => caches.delete(name)", f"doorrules {host.url}")
    needed = "pyodide|adnd|jarvis"  # the last deals its doors
    host.refuse = lambda name: name.endswith(".bin") and not re.search(needed, name)
    host.served.clear()
    page.reload()
    tap(page, "Roll a door")
    expect(log(page)).to_have_count(2)
    assert any(name.startswith("assets/adnd") for name, _ in host.served)


def test_a_rule_set_that_cannot_be_fetched_stops_only_the_tap_that_needs_it(new_context, host):
    host.refuse = lambda name: name.startswith("assets/wfrp")
    page = new_context().new_page()
    page.goto("play/")
    begin(page)
    in_party(page, "Campaigns")
    do(page, "view", "start")
    page.get_by_label("All games", exact=True).select_option("wfrp")
    expect(page.get_by_text("that is not stored yet")).to_be_visible()
    page.get_by_role("button", name="Close").last.click()
    page.go_back()
    page.go_back()
    tap(page, "+1 round")
    expect(log(page)).to_have_count(2)
    host.refuse = lambda name: False
    in_party(page, "Campaigns")
    start_another(page, "wfrp")
    settings = (json.loads(records["settings"]) for records in stored(page).values())
    assert sorted(each["system"] for each in settings) == ["adnd", "wfrp"]


def test_plays_menu_says_when_the_site_is_stored(new_context):
    page = open_play(new_context(service_workers="allow"))
    open_menu(page)
    expect(page.get_by_label("Site").get_by_text("Ready offline")).to_be_visible()


def test_the_last_screens_plan_keeps_its_place_as_the_script_starts(profile):
    page = open_play(profile)
    tap(page, "Map")
    do(page, "sample")
    screen_kept(page)
    page.add_init_script("""const plain = setTimeout;
      window.setTimeout = (job, wait, ...rest) => plain(job, wait || 100, ...rest); // a busy phone
      window.places = new Set();
      new MutationObserver(() => plain(() => { // once the frame is painted
        const floor = document.querySelector(".floor");
        if (floor) places.add(Math.round(floor.getBoundingClientRect().x));
      })).observe(document, { subtree: true, attributeFilter: ["style", "data-resumed"] })""")
    page.reload()
    settled(page)
    page.wait_for_timeout(300)
    assert len(places := page.evaluate("[...places]")) == 1, places
