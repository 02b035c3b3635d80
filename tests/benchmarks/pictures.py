"""A phone's photo until it shows, against the browser's bare decoding, and taps on top of it."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.report import interleaved, row
from tests.benchmarks.taps import TAPS
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import settled
from tests.support.pictures import graph_paper, tabletop
from tests.support.sizes import DESKTOP

HOLD = "(input) => { window.photo = input.files[0] }"
BARE = """async () => {
  const start = performance.now(), picture = await createImageBitmap(photo);
  const taken = performance.now() - start;
  picture.close();
  return taken;
}"""
# From the choice of file until a frame has been painted with the picture decoded.
OURS = """async () => {
  const input = document.querySelector("[type=file]"), chosen = new DataTransfer();
  const loaded = new Promise((resolve) => document.addEventListener("load", ({ target }) =>
    target.matches("img[data-backdrop]") && resolve(target), true));
  chosen.items.add(photo);
  input.files = chosen.files;
  const start = performance.now();
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await (await loaded).decode();
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def opened(browser, host, file=None):
    page = browser.new_page(viewport=DESKTOP)  # the map stays in view
    page.goto(f"{host.url}prep/")
    page.wait_for_selector("html[data-offline=ready]")
    if file:
        page.get_by_label("Open a file").set_input_files(file)
        page.get_by_role("button", name="Play this level").click()
        page.wait_for_url("**/play/")
    settled(page)
    return page


def until_it_shows(page):
    taken = page.evaluate(OURS)
    page.get_by_role("button", name="Undo").click()
    page.wait_for_selector("[data-backdrop]", state="detached")
    return taken


def tapping(page):
    return median(page.evaluate(TAPS, ["[data-pin]", "[data-app]", 15]))


def run(playwright, site, runs=5):
    host = Host(site)
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    with TemporaryDirectory() as scratch:
        photo, pictured, plain = (Path(scratch, name) for name in ("a.jpg", "b.uvtt", "c.uvtt"))
        photo.write_bytes(graph_paper(8000, 6000))
        pictured.write_bytes(tabletop(photo.read_bytes()))
        plain.write_bytes(tabletop(b"none"))
        page = opened(browser, host)
        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<input id=held type=file>')")
        page.set_input_files("#held", photo)
        page.locator("#held").evaluate(HOLD)
        ours, bare = interleaved([lambda: until_it_shows(page), lambda: page.evaluate(BARE)], runs)
        title = f"A photo of 48 million pixels, {photo.stat().st_size / 1e6:.0f} MB"
        row(title, f"{ours:,.0f} ms", f"bare {bare:,.0f} ms", f"{ours / bare:.2f}x")
        page.close()
        pages = [opened(browser, host, file) for file in (pictured, plain)]
        pages[0].wait_for_selector("img[data-backdrop][src]")
        ours, none = interleaved([lambda page=page: tapping(page) for page in pages], runs)
        row("A tap in play on it", f"{ours:.1f} ms", f"none {none:.1f} ms", f"{ours / none:.2f}x")
    browser.close()
    host.stop()
