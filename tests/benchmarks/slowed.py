"""Taps and panning on a picture with 275 doors, with the whole browser slowed four times."""

import os
import signal
import time
from contextlib import contextmanager, suppress
from multiprocessing import Event, Process

from tests.benchmarks.play import ON_A_DESKTOP, ON_A_PHONE, TIME, on_map, taps
from tests.benchmarks.report import row
from tests.benchmarks.taps import report
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import settled
from tests.support.pictures import graph_paper, pictured_map
from tests.support.sizes import DESKTOP, PHONE

TIMES = 4
SLICE = 0.0005  # seconds for which the browser runs, between pauses
FRAME = 1000 / 60

# The time of one fixed sum in the page, and then in a worker.
SUMS = """async () => {
  const sum = () => {
    const start = performance.now();
    for (let n = 0, total = 0; n < 5e7; n++) total = (total + n) % 7 || n;
    return performance.now() - start;
  };
  const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${sum})())`])));
  const there = await new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
  return [sum(), there];
}"""
# From a tap until the page has marked itself busy and laid that out.
TAKEN = """async (selector) => {
  const taken = [], form = document.querySelector("[data-app]");
  for (let n = 0; n < 40; n++) {
    do await new Promise((resolve) => setTimeout(resolve, 50)); while (form.ariaBusy);
    const start = performance.now();
    document.querySelector(selector).click();
    if (!form.ariaBusy) throw new Error("The tap was not taken");
    document.body.offsetHeight;
    taken.push(performance.now() - start);
  }
  return taken;
}"""
# Drags the map round a circle, a step in each frame, and gives the time between frames.
PANNING = """async () => {
  const map = document.querySelector("[data-window]"), box = map.getBoundingClientRect();
  const finger = (type, turn) => map.dispatchEvent(new PointerEvent(type, {
    bubbles: true, isPrimary: true, pointerType: "touch",
    clientX: box.x + box.width / 2 + 120 * Math.cos(turn),
    clientY: box.y + box.height / 2 + 120 * Math.sin(turn),
  }));
  const frames = [], canvas = map.querySelector("[data-canvas]"), places = new Set();
  finger("pointerdown", 0);
  for (let step = 0; step <= 180; step++) {
    frames.push(await new Promise(requestAnimationFrame));
    places.add(canvas.style.transform);
    finger("pointermove", step / 15);
  }
  finger("pointerup", 12);
  if (places.size < 90) throw new Error("The map did not follow");
  return frames.slice(1).map((time, n) => time - frames[n]);
}"""


def _pause_by_turns(processes, begun, done):
    def send(number):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    begun.set()
    while not done.is_set():
        send(signal.SIGSTOP)
        time.sleep(SLICE * (TIMES - 1))
        send(signal.SIGCONT)
        time.sleep(SLICE)


@contextmanager
def slowed(browser):
    """Chromium's own throttle does not reach a worker, so we pause the browser's processes."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    begun, done = Event(), Event()
    pauser = Process(target=_pause_by_turns, args=([each["id"] for each in found], begun, done))
    pauser.start()
    begun.wait()
    try:
        yield
    finally:
        done.set()
        pauser.join()


def compare_the_two_ways(browser, page):
    def slowdown(title):
        times = zip(("page", "worker"), page.evaluate(SUMS), usual, strict=True)
        row(title, *(f"{where} {now / before:.1f}x" for where, now, before in times))

    usual, session = page.evaluate(SUMS), page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": TIMES})
    slowdown("A sum under Chromium's throttle")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    with slowed(browser):
        slowdown("The same sum, pausing the browser")


def pan(title, page):
    gaps = page.evaluate(PANNING)
    report(f"{title}, between frames", gaps)
    row("  frames that came late", f"{sum(gap > 1.5 * FRAME for gap in gaps)} of {len(gaps)}")


def run(playwright, site):
    host, level = Host(site), pictured_map(275, graph_paper(4000, 4000))
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    for name, size, buttons in (("phone", PHONE, ON_A_PHONE), ("desktop", DESKTOP, ON_A_DESKTOP)):
        page = on_map(browser, host, level, size)
        page.wait_for_selector("img[data-backdrop][src]")
        settled(page)
        page.wait_for_selector("html[data-offline=ready]")
        if size is PHONE:
            compare_the_two_ways(browser, page)
        pan(f"Panning at full speed, {name}", page)
        with slowed(browser):
            pan(f"Panning, {name}", page)
            answered = [taken for each in buttons.values() for taken in taps(page, each, 40)]
            report(f"A tap answered, {name}", answered)
            report(f"A tap shown as taken, {name}", page.evaluate(TAKEN, TIME["a turn"]))
        page.close()
    browser.close()
    host.stop()
