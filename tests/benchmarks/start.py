"""How soon the first roll is answered, against the least page on stock Pyodide."""

import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from doorrules.sitegen.runtime import pyodide_files
from tests.benchmarks.report import interleaved, row
from tests.support import chromium
from tests.support.hosting import Host, gzipped
from tests.support.sizes import PHONE

STOCK_PAGE = """<!doctype html><form><button>Roll</button></form><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = loadPyodide();
document.forms[0].onsubmit = async (event) => {
  event.preventDefault();
  const face = (await python).runPython("import random; random.randint(1, 100)");
  document.forms[0].insertAdjacentHTML("beforeend", `<p data-outcome="${face}">${face}</p>`);
};
if (location.search) navigator.serviceWorker.register("sw.js").then(() =>
  navigator.serviceWorker.ready).then(() => document.documentElement.dataset.offline = "ready");
</script>"""
STOCK_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("stock").then((cache) => cache.addAll(%s)));
onfetch = (event) => event.respondWith(caches.match(event.request));
"""

# Taps Roll as soon as the page has loaded, and times the answer from the start of navigation.
TAP_AT_LOAD = """
window.answered = new Promise((resolve) => addEventListener("DOMContentLoaded", () => {
  new MutationObserver(() => document.querySelector("[data-outcome]") && resolve(performance.now()))
    .observe(document.body, { childList: true, subtree: true });
  [...document.querySelectorAll("button")].find((button) => button.textContent == "Roll").click();
}));
"""


def write_stock(folder):
    folder.mkdir()
    files = {name: data for name, data in pyodide_files().items() if name.startswith("py")}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "sw.js").write_text(STOCK_WORKER % ["./", *files])


@contextmanager
def started(playwright, profile, script=TAP_AT_LOAD):
    """A newly started browser, left to settle."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.executable(), viewport=PHONE
    )
    context.add_init_script(script)
    time.sleep(1)
    try:
        yield context.pages[0]
    finally:
        context.close()


def first_roll(page, url):
    page.goto(url, wait_until="commit")
    return page.evaluate("answered")


def first_visit(playwright, host):
    with TemporaryDirectory() as profile, started(playwright, profile) as page:
        return first_roll(page, host.url)


def memory(page):
    """Megabytes of proportional set size in the page's renderer, which holds its worker too."""
    time.sleep(2)
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    sizes = []
    for process in (each for each in found["processInfo"] if each["type"] == "renderer"):
        lines = Path(f"/proc/{process['id']}/smaps_rollup").read_text().splitlines()
        sizes.append(next(int(line.split()[1]) for line in lines if line.startswith("Pss:")))
    return max(sizes) / 1000


def store_offline(playwright, host, profile):
    with started(playwright, profile) as page:
        first_roll(page, f"{host.url}?offline")
        page.wait_for_selector("html[data-offline=ready]")
        time.sleep(3)


def offline_visit(playwright, host, profile):
    with started(playwright, profile) as page:
        return first_roll(page, host.url)


def compare(title, measure, hosts, runs, unit="ms"):
    ours, stock = interleaved([lambda host=host: measure(host) for host in hosts], runs)
    ratio = f"{stock / ours:.1f}x sooner" if unit == "ms" else f"{ours / stock:.2f}x stock"
    row(title, f"{ours:,.0f} {unit}", f"stock {stock:,.0f} {unit}", ratio)


def run(playwright, site, runs=5):
    with TemporaryDirectory() as scratch:
        stock = Path(scratch, "stock")
        write_stock(stock)
        hosts = [Host(site, compress=True), Host(stock, compress=True)]
        for path in (*site.rglob("*.*"), *stock.iterdir()):
            gzipped(path.read_bytes())  # so that no run waits for the server to compress

        for title, compress, speed in (
            ("First visit, localhost", False, None),
            ("First visit, localhost, gzip", True, None),
            ("First visit, 10 Mbit/s, gzip", True, 10_000_000),
        ):
            for host in hosts:
                host.compress, host.bits_per_second = compress, speed
            compare(title, lambda host: first_visit(playwright, host), hosts, runs)

        for host in hosts:
            host.bits_per_second = None
        if Path("/proc/self/smaps_rollup").exists():
            compare("Memory", lambda host: weigh(playwright, host), hosts, 3, "MB")

        profiles = {host: Path(scratch, f"profile-{host.port}") for host in hosts}
        for host in hosts:
            host.served.clear()
            store_offline(playwright, host, profiles[host])
            host.stop()
        fetched = hosts[0].served
        repeats = len(fetched) - len(dict(fetched))
        total = sum(size for _, size in fetched)
        row(
            "Whole site, gzip",
            f"{total / 1e6:.2f} MB",
            f"{len(fetched)} requests",
            f"{repeats} repeated",
        )
        compare(
            "Offline, browser restarted",
            lambda host: offline_visit(playwright, host, profiles[host]),
            hosts,
            runs,
        )
    reading(site)


def weigh(playwright, host):
    with TemporaryDirectory() as profile, started(playwright, profile) as page:
        first_roll(page, host.url)
        return memory(page)


def reading(site):
    shared = [*site.glob("assets/site.*.css"), *site.glob("assets/page.*.js")]
    heaviest = max(
        site.glob("rules/*/index.html"), key=lambda page: len(gzipped(page.read_bytes()))
    )
    size = sum(len(gzipped(path.read_bytes())) for path in (heaviest, *shared))
    row(f"Reading the largest rule page ({heaviest.parent.name}), gzip", f"{size / 1000:.1f} KB")
