"""A tap in play, saved and laid out: with no map, in a long campaign, and on a 275-door map."""

from random import Random

from tests.benchmarks.keys import key
from tests.benchmarks.taps import TAPS, report
from tests.support import chromium, generated
from tests.support.hosting import Host
from tests.support.long import long_campaign
from tests.support.pages import begin, in_party, settled
from tests.support.pictures import graph_paper, pictured_map
from tests.support.sizes import DESKTOP, PHONE

TIME = {"a turn": "[data-key='+']", "Undo": "[data-key=u]"}
PIN, LISTEN = ".pane-plan [data-pin]", "[data-action=listen]:enabled"
ON_A_PHONE = TIME | {"Listen": LISTEN}  # on the Map tab, and then on a door's
ON_A_DESKTOP = {"a door's pin": PIN, "Listen": LISTEN} | TIME


def taps(page, button, times):
    if button == LISTEN and not page.locator(LISTEN).count():
        page.locator(PIN).first.dispatch_event("click")
        page.wait_for_selector(LISTEN)
    return page.evaluate(TAPS, [button, "[data-slot=said]", times])


def measure(page, title, buttons):
    settled(page)
    page.wait_for_selector("html[data-offline=ready]")
    every = []
    for name, button in buttons.items():
        taken = taps(page, button, 60)
        report(f"  {name}", taken)
        every += taken
    report(title, every)
    page.close()


def with_campaign(browser, host, data):
    page = browser.new_page(viewport=PHONE)
    page.goto(f"{host.url}play/")
    begin(page)
    in_party(page, "Campaigns")
    page.set_input_files("[type=file]", {"name": "c.json", "mimeType": "", "buffer": data})
    page.wait_for_selector(".tiles")
    return page


def on_map(browser, host, data, viewport):
    page = browser.new_page(viewport=viewport)
    page.goto(f"{host.url}prep/")
    settled(page)
    page.set_input_files("[type=file]", {"name": "map.json", "mimeType": "", "buffer": data})
    page.get_by_role("button", name="Play this level").click()
    page.wait_for_selector(PIN)
    return page


def run(playwright, site):
    level = generated.donjon(275, Random(0)).encode()
    host = Host(site)
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    for title, doors, lines in (("A new campaign", 1, 1), ("500 doors, 5,000 lines", 500, 5000)):
        page = with_campaign(browser, host, long_campaign(lines, doors))
        measure(page, title, {"Roll a door": "[data-key=d]", **TIME})
    measure(on_map(browser, host, level, PHONE), "275 doors, a phone", ON_A_PHONE)
    measure(on_map(browser, host, level, DESKTOP), "275 doors, a desktop", ON_A_DESKTOP)
    level = pictured_map(275, graph_paper(4000, 4000))
    measure(on_map(browser, host, level, PHONE), "275 doors on a picture, a phone", ON_A_PHONE)
    page = on_map(browser, host, level, DESKTOP)
    measure(page, "275 doors on a picture, a desktop", ON_A_DESKTOP)
    for rooms in (30, 300):
        page = on_map(browser, host, key(rooms).encode(), PHONE)
        measure(page, f"A key of {rooms} rooms with no map, a phone", TIME)
    browser.close()
    host.stop()
