"""Fingers on a phone's screen, and the screen staying lit."""

import pytest

from tests.support.pages import begin, do, open_play, tap

# WebKit grants a first wake lock only while a tap is being handled.
NEEDS_A_TAP = """
window.locks = [];
if (isSecureContext) navigator.wakeLock.request = async () => {
  if (!["click", "pointerup"].includes(window.event?.type)) throw new Error("NotAllowedError");
  const lock = { released: false, release: () => lock.released = true };
  locks.push(lock);
  return lock;
};"""


def test_the_screen_stays_lit_from_the_first_tap_where_the_browser_needs_one(profile):
    profile.add_init_script(NEEDS_A_TAP)
    page = open_play(profile)
    held = "locks.filter((lock) => !lock.released).length"
    for _ in range(2):
        tap(page, "+1 round")
        assert page.evaluate(held) == 1
    page.evaluate("locks[0].release()")  # as the browser does when the page is hidden
    tap(page, "+1 round")
    assert page.evaluate(held) == 1


@pytest.mark.parametrize(("apart", "then", "drift"), [(80, 160, 0), (200, 100, 0), (100, 150, 40)])
def test_a_pinch_keeps_the_map_under_the_fingers(page, apart, then, drift):
    session = page.context.new_cdp_session(page)
    phone = page.viewport_size | {"deviceScaleFactor": 1, "mobile": True}
    session.send("Emulation.setDeviceMetricsOverride", phone)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})
    page.goto("play/")
    begin(page)
    tap(page, "Map")
    do(page, "sample")
    page.wait_for_timeout(500)  # for the plan to be framed, and the shield to lift
    window, floor = page.locator("[data-window]").bounding_box(), page.locator(".floor")
    x, y = window["x"] + window["width"] / 2 - 30, window["y"] + window["height"] / 2 + 20
    before, lines = floor.bounding_box(), page.locator("[aria-label='The room']").inner_text()

    def touch(kind, gap, shift):
        fingers = [{"x": x + shift + side * gap / 2, "y": y, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", apart, 0)
    for step in range(1, 11):
        touch("touchMove", apart + (then - apart) * step / 10, drift * step / 10)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(300)

    after, grown = floor.bounding_box(), then / apart
    assert after["width"] / before["width"] == pytest.approx(grown, rel=0.02)
    assert after["x"] == pytest.approx(x + drift + (before["x"] - x) * grown, abs=4)
    assert after["y"] == pytest.approx(y + (before["y"] - y) * grown, abs=4)
    assert page.locator("[aria-label='The room']").inner_text() == lines
