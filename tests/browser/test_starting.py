import gzip
import re
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from tests.support.holding import held_back
from tests.support.pages import (
    go,
    log,
    open_menu,
    reading,
    ready,
    roll,
    run_first_in_the_worker,
    settled,
    tool,
)

pytestmark = pytest.mark.usefixtures("host")  # so that each `page` is in a fresh profile


def test_an_early_tap_shows_progress_and_is_answered(page, host):
    host.gate.clear()
    page.goto("")
    form = tool(page, "jarvis/door")
    form.get_by_role("button", name="Roll").click()
    expect(form.get_by_role("progressbar")).to_be_visible()
    host.gate.set()
    expect(form.locator("[data-outcome]")).to_be_visible()


def test_a_roll_tapped_before_the_script_arrives_is_made(page):
    with held_back(page, "page"):
        page.goto("", wait_until="commit")
        tool(page, "jarvis/door").get_by_role("button", name="Roll").click()
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_a_door_tapped_before_the_script_arrives_is_dealt_once(page):
    with held_back(page, "page"):
        page.goto("play/", wait_until="commit")
        page.get_by_role("button", name="Roll a door").dblclick()
    settled(page)
    expect(log(page)).to_have_count(1)


def test_a_ruling_and_a_game_chosen_before_the_script_arrives_are_kept(page):
    with held_back(page, "page"):
        page.goto("rules/jarvis/", wait_until="commit")
        reading(page, "Roll that many dice").check()
    ready(page)
    expect(page.get_by_label("Roll that many dice")).to_be_checked()
    page.reload()
    ready(page)
    expect(page.get_by_label("Roll that many dice")).to_be_checked()
    with held_back(page, "page"):
        page.goto("", wait_until="commit")
        page.locator("select[data-game]").select_option("bx")
    ready(page)
    expect(page.locator("select[data-game]")).to_have_value("bx")
    assert page.evaluate("localStorage['doorrules:game']") == "bx"


@pytest.mark.parametrize(
    "missing", ["*.wasm", "pyodide.*.js", "library", "core", "jarvis", "worker"]
)
def test_a_missing_file_is_reported_and_a_retry_answers_the_tap(page, host, missing):
    host.refuse = lambda name: fnmatch(name, f"assets/{missing}*")
    page.goto("")
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text("Python could not start")).to_be_visible()
    host.refuse = lambda name: False
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("[data-outcome]")).to_be_visible()
    expect(page.get_by_text("Python could not start")).to_be_hidden()


def test_everything_reads_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("rules/jarvis/")
    expect(page.get_by_role("row", name="46–79")).to_have_text("46–79 Stuck 34%")
    expect(tool(page, "jarvis/force").locator(".bars li").first).to_contain_text("33.3%")
    open_menu(page)
    page.get_by_role("navigation").get_by_role("link", name="Dicey Dangers").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Dicey Dangers")


SNAPSHOT = """async ([part, keep]) => {
  const name = (await caches.keys()).find((name) => name.includes("snapshot"));
  const cache = name && await caches.open(name);
  const keys = cache ? await cache.keys() : [];
  const key = keys.length === 2 && keys.find(({ url }) => url.includes(part));
  if (key && keep) {
    const whole = await cache.match(key);
    await cache.put(key, new Response((await whole.blob()).slice(0, keep), whole));
  }
  return key ? (await (await cache.match(key)).blob()).size : 0;
}"""


def snapshot_size(page, part="snapshot?"):
    for _ in range(100):
        if (size := page.evaluate(SNAPSHOT, [part, 0])) > 2_000_000:
            return size
        page.wait_for_timeout(100)
    return 0


def test_a_later_start_restores_a_snapshot_and_rolls_fresh_dice(page, host):
    page.goto("")
    assert snapshot_size(page)
    seeds = set()
    for _ in range(2):
        # With an empty core, only a snapshot can get Python started.
        page.route("**/core.*", lambda route: route.fulfill(body=gzip.compress(b"")))
        page.goto("")
        seeds.add(roll(tool(page, "jarvis/door")).get_attribute("data-seed"))
    assert len(seeds) == 2


@pytest.mark.parametrize("part", ["snapshot?", ".wasm"])
def test_a_damaged_snapshot_gives_way_to_a_plain_start(page, part):
    page.goto("")
    assert snapshot_size(page)
    assert page.evaluate(SNAPSHOT, [part, 1_000_000]) == 1_000_000
    page.goto("")
    roll(tool(page, "jarvis/door"))
    assert snapshot_size(page, part)


def test_python_starts_and_keeps_a_snapshot_without_what_safari_16_lacks(page):
    older = "delete Promise.withResolvers; delete ArrayBuffer.prototype.transfer;"
    page.add_init_script(older)
    run_first_in_the_worker(page, older)
    page.goto("")
    roll(tool(page, "jarvis/door"))
    assert snapshot_size(page)
    expect(page.get_by_text("This browser is too old")).to_be_hidden()


WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
IPHONE_CHROME = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0"
COUNT_TRAMPOLINES = """self.trampolines = 0;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) { super(...given); trampolines += "trampoline_call" in this.exports }
};"""


@pytest.mark.parametrize(("agent", "trampolines"), [(IPAD, 0), (IPHONE_CHROME, 0), (None, 1)])
def test_only_apples_browsers_go_without_the_wasm_trampoline(new_context, agent, trampolines):
    page = new_context(user_agent=agent).new_page()
    run_first_in_the_worker(page, COUNT_TRAMPOLINES)
    page.goto("")
    roll(tool(page, "jarvis/door"))
    assert page.workers[0].evaluate("trampolines") == trampolines


@pytest.mark.parametrize("missing", ["app", "page"])
def test_a_script_that_does_not_download_is_reported_and_a_retry_starts_it(page, host, missing):
    host.refuse = lambda name: fnmatch(name, f"assets/{missing}.*.js")
    page.goto("play/")
    expect(page.get_by_text("Part of this page did not load")).to_be_visible()
    host.refuse = lambda name: False
    page.get_by_role("button", name="Retry").click()
    settled(page)
    expect(page.locator("[data-app]")).to_have_attribute("data-view", re.compile(".*"))
    expect(page.get_by_text("Part of this page did not load")).to_be_hidden()


def test_a_search_without_its_index_says_so_until_the_page_is_left(page, host):
    host.refuse = lambda name: name.endswith("search_index.json")
    page.goto("search/")
    expect(page.get_by_text("Part of this page did not load")).to_be_visible()
    go(page, "Credits")
    expect(page.get_by_text("Part of this page did not load")).to_be_hidden()
