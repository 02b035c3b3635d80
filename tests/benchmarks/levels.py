"""Keying levels and reading files of ten and a hundred times the size, and the smaller jobs."""

import subprocess
import sys
import tracemalloc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from doorrules.catalogue import rulings_of
from doorrules.formats import owntables
from doorrules.formats.reading import read_level
from doorrules.keying import keyer
from doorrules.views.key_export import FORMATS
from tests.benchmarks.keys import key
from tests.benchmarks.report import row, timed
from tests.support import chromium
from tests.support.generated import donjon, roll_table, spreadsheet, universal_vtt, watabou
from tests.support.hosting import Host
from tests.support.pages import button, settled
from tests.support.sizes import PHONE

SYSTEM = "lakofka"  # it rolls the most for each door
SIZES = (20, 200, 2000)


def command(*words):
    subprocess.run(
        [sys.executable, "-m", "doorrules", *map(str, words)], check=True, capture_output=True
    )


def in_python(source):
    level = (
        keyer.blank_level(source)
        if isinstance(source, int)
        else read_level(source.read_bytes(), source.name)
    )
    rulings = rulings_of(SYSTEM, {})
    FORMATS["text"][1](keyer.Keyer(SYSTEM, rulings).level(level), rulings)


def idle(page):
    """Checked every frame, where waiting for a selector would round up to half a second."""
    page.wait_for_function("!document.querySelector('[aria-busy]')")


def shown(page):
    """The page stays busy while it lists the rest of a long key."""
    page.wait_for_function(
        "document.querySelector('#listing') || !document.querySelector('[aria-busy]')"
    )


def in_page(page, source):
    if isinstance(source, int):
        page.fill("[name=doors]", str(source))
        button(page, "roll").click()
    else:
        page.set_input_files("[type=file]", source)
    shown(page)
    if button(page, "list-accept").count():
        button(page, "list-accept").click()
        shown(page)
    assert not page.locator(".problem").count()


def measure(page, title, source):
    words = ["--doors", source] if isinstance(source, int) else [source]
    tracemalloc.start()
    in_python(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    jobs = (
        lambda: in_python(source),
        lambda: command("key", *words, "--system", SYSTEM),
        lambda: in_page(page, source),
    )
    times = [timed(job) for job in jobs]
    rest = timed(lambda: page.wait_for_function("!document.querySelector('#listing')"))
    row(title, *(f"{ms:,.0f} ms" for ms in (*times, times[-1] + rest)), f"{peak / 1e6:.1f} MB")


def run(playwright, site):
    host = Host(site)
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    page = browser.new_page(viewport=PHONE)
    page.goto(f"{host.url}prep/")
    page.wait_for_selector("html[data-offline=ready]")
    page.select_option("[name=system]", SYSTEM)
    row("", "Python", "command", "page, first", "page, whole", "Python's peak")
    with TemporaryDirectory() as folder:
        path = Path(folder, "level")
        for size in (*SIZES, 5000):
            measure(page, f"Key {size:,} doors", size)
        for write in (watabou, donjon, universal_vtt, spreadsheet):
            for size in SIZES:
                path.write_text(write(size, Random(size)), "utf-8")
                measure(page, f"Read {write.__name__}, {size:,} doors", path)
        for rooms in (30, 300):
            path.write_text(key(rooms), "utf-8")
            measure(page, f"Read a written key, {rooms} rooms", path)
        path.write_text(universal_vtt(200, Random(0), image=99 * 2**20))
        measure(page, "Read universal_vtt with a 99 MB image", path)
        for size in (10, 100):
            path.write_text(roll_table(size, Random(size)), "utf-8")
            jobs = (
                lambda: owntables.read(owntables.text_of(path.read_bytes()).text),
                lambda: command("table", path),
                lambda: in_page(page, path),
            )
            row(f"Read a table, {size:,} rows", *(f"{timed(job):,.0f} ms" for job in jobs))
            page.go_back()
            settled(page)
        row(
            "Rebuild the site, nothing changed",
            f"{timed(lambda: command('build', Path(folder, 'site'))):,.0f} ms",
        )
    row(
        "The command's start, to a roll",
        f"{timed(lambda: command('roll', 'jarvis', 'door')):,.0f} ms",
    )

    def search(words):
        page.fill("[name=q]", words)
        page.wait_for_selector(f"#hits li:has-text('{words}')")

    page.goto(f"{host.url}search/")
    row(
        "Search, first and second",
        *(f"{timed(lambda w=w: search(w)):,.0f} ms" for w in ("spike", "Knock")),
    )
    page.goto(f"{host.url}compare/")
    settled(page)
    page.check("[value=bolted]")
    idle(page)
    row(
        "Compare, a change",
        f"{timed(lambda: (page.select_option('[name=kind]', 'gate'), idle(page))):,.0f} ms",
    )
    browser.close()
    host.stop()
