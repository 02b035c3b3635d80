import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PREFIX
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import (
    begin,
    go,
    log,
    reading,
    ready,
    roll,
    run_first_in_the_worker,
    screen_kept,
    settled,
    snapshot_kept,
    tool,
)
from tests.support.sizes import PHONE

pytestmark = pytest.mark.usefixtures("host")  # so that each `page` is in a fresh profile

PROJECT = Path(__file__).parent.parent.parent


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The next release, in which a barred door is four times as hard instead of three."""
    project = tmp_path_factory.mktemp("next")
    for name in ("doorrules", "site", "templates"):
        shutil.copytree(PROJECT / name, project / name)
    for name in ("mkdocs.yml", "deno.json", "deno.lock", "LICENSE"):
        shutil.copy(PROJECT / name, project)
    numbers = project / "doorrules/systems/jarvis/numbers.py"
    numbers.write_text(numbers.read_text("utf-8").replace("BARRED: 3", "BARRED: 4"), "utf-8")
    build = [sys.executable, "-m", "doorrules", "build", "public"]
    subprocess.run(build, cwd=project, env={**os.environ, "PYTHONPATH": str(project)}, check=True)
    return project / "public"


def launch(playwright, host, profile, program=chromium.lightest):
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=program(),
        args=chromium.UNOPTIMISED,
        base_url=host.url,
        viewport=PHONE,
    )


@pytest.fixture(scope="session")
def server(site):
    with Host(site, PREFIX) as served:
        yield served


@pytest.fixture
def host(server, site):
    """It has the same address in every test, so that they can share one first visit."""
    server.served.clear()
    yield server
    server.folder, server.refuse = site, lambda name: False
    server.stop()
    server.start()


@pytest.fixture(scope="session")
def first_visit(playwright, server, tmp_path_factory):
    """The folder of a profile that has stored the site, and Python's snapshots."""
    profile = tmp_path_factory.mktemp("profile")
    with launch(playwright, server, profile) as context:
        page = context.pages[0]
        for address, app in (("rules/jarvis/", ""), ("play/", "play")):
            page.goto(address)
            stored(page)
            snapshot_kept(page, app)
    return profile


@pytest.fixture
def been_here(first_visit, tmp_path):
    """`start_browser` then carries on from that visit."""
    shutil.copytree(first_visit, tmp_path / "profile", symlinks=True)


@pytest.fixture
def start_browser(playwright, host, tmp_path):
    """Quits the browser, if it is running, and starts it again on the same profile."""
    running = []

    def start(address, *program):
        if running:
            running.pop().close()
        running.append(launch(playwright, host, tmp_path / "profile", *program))
        page = running[0].pages[0]
        page.goto(address)
        return page

    yield start
    running.pop().close()


def stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def barred_die(page):
    """The die for a barred door, which tells the two releases' Python apart."""
    form = tool(page, "jarvis/force")
    form.locator("[name=state]").select_option("barred")
    return re.search(r"\bd\d+", roll(form).locator("p:has(.for)").inner_text())[0]


def test_one_visit_stores_everything_once_and_it_works_with_no_server(start_browser, host, site):
    page = start_browser("rules/dicey/")
    stored(page)
    expect(page.get_by_text("Ready offline").first).to_be_visible()
    fetched = [name for name, _ in host.served]
    assert all(
        fetched.count(path.relative_to(site).as_posix()) == 1 for path in site.rglob("*.bin")
    )
    host.stop()

    page = start_browser("rules/lakofka/?tool=force&door=13&strength=11&faces=30&seed=1")
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "opens")
    stored(page)
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("battering")
    page.locator("#hits a[href*='rules/wfrp']").first.click()
    roll(tool(page, "wfrp/batter"))
    for path in site.rglob("index.html"):
        assert page.goto(path.relative_to(site).as_posix()).ok
    page.goto("rules/jarvis")
    assert barred_die(page) == "d18"


def test_an_update_fetches_what_changed_and_waits_for_a_tap(
    start_browser, been_here, host, next_site
):
    host.folder = next_site
    host.served.clear()
    page = start_browser("rules/jarvis/")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    binaries = [name.split(".")[0] for name, _ in host.served if name.endswith(".bin")]
    assert binaries == ["assets/jarvis"]
    assert "rules/wfrp/index.html" not in dict(host.served)
    assert barred_die(page) == "d18"
    expect(page.get_by_text("door is 3 times as hard")).to_be_visible()

    page.get_by_role("button", name="Update now").click()
    expect(page.get_by_text("door is 4 times as hard")).to_be_visible()
    assert barred_die(page) == "d24"


def test_a_cut_update_leaves_the_old_version_and_resumes(start_browser, been_here, host, next_site):
    host.folder = next_site
    host.refuse = lambda name: name == "rules/jarvis/index.html"
    host.served.clear()
    page = start_browser("rules/jarvis/")
    ready(page)
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    }""")
    assert any(name.startswith("assets/jarvis") for name, _ in host.served)
    host.stop()
    assert barred_die(start_browser("rules/jarvis/")) == "d18"

    host.refuse = lambda name: False
    host.served.clear()
    host.start()
    page = start_browser("rules/jarvis/")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert not [name for name, _ in host.served if name.endswith(".bin")]
    host.stop()
    page.reload()  # the next start takes the update
    expect(page.get_by_text("door is 4 times as hard")).to_be_visible()
    assert barred_die(page) == "d24"


@pytest.fixture
def update_waiting(start_browser, been_here, host, next_site):
    """Play, with the next release stored and ready to take over."""
    page = start_browser("play/")
    begin(page)
    stored(page)
    host.folder = next_site
    page.evaluate("navigator.serviceWorker.ready.then((found) => void found.update())")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    settled(page)
    screen_kept(page)
    return page


def slow_down(page, what):
    """From the next load on, this kind of worker hears nothing until `release()` is called."""
    page.add_init_script(f"""
      const released = new Promise((resolve) => window.release = resolve);
      const plain = {what}.prototype.postMessage;
      {what}.prototype.postMessage = function (message) {{
        window.told = message;
        if (sessionStorage.released) plain.call(this, message);
        else released.then(() => {{ sessionStorage.released = true; plain.call(this, message) }});
      }};""")


@pytest.mark.parametrize("slow", ["Worker", "ServiceWorker"])
def test_an_update_does_not_reload_a_page_that_has_been_touched(update_waiting, slow):
    page = update_waiting
    slow_down(page, slow)
    page.reload()
    page.wait_for_function("window.told" if slow == "Worker" else "window.told == 'take-over'")
    page.get_by_role("button", name="Roll a door").hover()
    page.mouse.down()
    page.evaluate("release()")
    page.wait_for_timeout(3000)
    page.mouse.up()
    expect(log(page)).to_have_count(2)
    expect(page.get_by_text("A new version is ready")).to_be_visible()


def test_a_tap_while_the_update_is_being_loaded_stops_that_and_is_done(update_waiting):
    page = update_waiting
    page.add_init_script("""
      navigation.addEventListener("navigate", ({ navigationType }) => {
        if (navigationType !== "reload" || sessionStorage.tapped) return;
        sessionStorage.tapped = true;
        setTimeout(() => {
          const button = document.querySelector(`button[value='["new-door"]']`);
          button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
          setTimeout(() => button.click(), 1500);
        });
      });""")
    page.reload()
    expect(log(page)).to_have_count(2)


def test_update_now_waits_for_the_taps_before_it(update_waiting):
    page = update_waiting
    page.evaluate("""() => {
      const plain = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        setTimeout(plain.bind(this, message), 2000);
      };
    }""")
    page.get_by_role("button", name="+1 round").click()
    with page.expect_event("load"):
        page.get_by_role("button", name="Update now").click()
    settled(page)
    expect(log(page)).to_have_count(2)


def test_a_new_page_never_meets_old_python(page, host, next_site):
    page.goto("")
    roll(tool(page, "jarvis/door"))
    host.folder = next_site
    go(page, "The d100 door table")
    assert barred_die(page) == "d24"


def test_with_storage_full_rolling_works_and_the_page_says_so(new_context, host):
    context = new_context(service_workers="allow")
    page = context.new_page()
    origin = host.url.removesuffix(host.prefix)
    quota = {"origin": origin, "quotaSize": 500_000}
    page.goto("licences.txt")
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("")
    expect(page.get_by_text("could not be stored for use offline")).to_be_visible()
    roll(tool(page, "jarvis/door"))


def test_with_storage_refused_a_ruling_still_applies(page):
    refuse = """for (const name of ["localStorage", "caches"]) {
      Object.defineProperty(self, name, { get() { throw new Error("refused") } });
    }"""
    page.add_init_script(refuse)
    page.add_init_script("navigator.serviceWorker.register = () => Promise.reject(new Error())")
    run_first_in_the_worker(page, refuse)
    page.goto("rules/jarvis/")
    expect(page.get_by_text("could not be stored for use offline")).to_be_visible()
    reading(page, "Roll that many dice").check()
    expect(page.get_by_text("would not store your ruling")).to_be_visible()
    assert barred_die_count(page) == 3


def barred_die_count(page):
    form = tool(page, "jarvis/force")
    form.locator("[name=state]").select_option("barred")
    return roll(form).locator("kbd").count()


def test_the_browser_finds_the_site_installable(start_browser, site):
    page = start_browser("rules/adnd/", chromium.executable)  # the shell installs nothing
    go(page, "Credits")
    expect(page.locator("link[rel=manifest]")).to_be_attached()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert all((site / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])


def test_a_table_downloads_with_no_server(start_browser, been_here, host, site):
    page = start_browser("rules/jarvis/")
    stored(page)
    host.stop()
    for name in ("Foundry", "Obsidian", "a spreadsheet"):
        with page.expect_download() as saving:
            page.get_by_role("link", name=name, exact=True).first.click()
        file = saving.value
        assert file.path().read_bytes() == (site / "tables" / file.suggested_filename).read_bytes()


def test_an_old_browser_is_told_so_and_keeps_the_rules_offline(new_context, host):
    page = new_context(service_workers="allow").new_page()
    older = "delete self.DecompressionStream;"  # as in Safari 16.3
    page.add_init_script(older)
    run_first_in_the_worker(page, older)
    page.goto("")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    stored(page)
    expect(page.get_by_text("Ready offline.")).to_be_visible()
    expect(page.get_by_text("So does every tool")).to_be_hidden()
    expect(page.get_by_text("This browser cannot run the tools")).to_be_visible()
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text("Nothing can be rolled without Python")).to_be_visible()
    host.stop()
    page.goto("rules/jarvis/")
    expect(page.get_by_role("row", name="46–79")).to_be_visible()


def test_a_garbled_download_is_not_kept(new_context):
    page = new_context(service_workers="allow").new_page()
    page.route("**/core.*", lambda route: route.fulfill(body="garbled"), times=1)
    page.goto("")
    expect(page.get_by_text("Python could not start")).to_be_visible()
    stored(page)
    page.get_by_role("button", name="Retry").click()
    roll(tool(page, "jarvis/door"))


LOSE = """async (part) => {
  const cache = await caches.open((await caches.keys()).find((name) => !/snapshot/.test(name)));
  for (const key of await cache.keys()) if (key.url.includes(part)) await cache.delete(key);
}"""


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_retrying_a_lost_script_works_after_a_new_deploy(
    new_context, host, site, tmp_path, service_workers
):
    [script] = site.glob("assets/page.*.js")
    page = new_context(service_workers=service_workers).new_page()
    if service_workers == "allow":
        page.goto("credits/")
        stored(page)
        page.evaluate(LOSE, script.name)
    host.refuse = lambda name: name.endswith(script.name)
    page.goto("")
    expect(page.get_by_text("Part of this page did not load")).to_be_visible()

    host.folder = shutil.copytree(site, tmp_path / "next")
    (host.folder / "assets" / script.name).rename(host.folder / "assets/page.next.js")
    home = host.folder / "index.html"
    home.write_bytes(home.read_bytes().replace(script.name.encode(), b"page.next.js"))
    page.get_by_role("button", name="Retry").click()
    ready(page)
