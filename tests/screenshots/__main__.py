"""Plays our own level on a phone, and takes the pictures for the home page and the README."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from doorrules.sitegen.build import build_site
from tests.screenshots import level
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import do, settled, tap
from tests.support.sizes import IN_SAFARI

PROJECT = Path(__file__).parents[2]
SCALE, GAP, CORNER, EDGE = 1.25, 29, 20, "#86775a"
PAUSE = 700  # ms, for the map to be framed and the guard against double taps to lift
MOST_BYTES = 60_000  # on the home page


def prepare(page):
    """Open the map and the key, and put each room and door in its place with a tap."""
    page.goto("")
    page.get_by_label("Your game").select_option("bx")
    page.goto("prep/")
    settled(page)
    files = {"The Drowned Abbey.png": level.picture(), "key.md": level.KEY.encode()}
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.get_by_label("Open a file").set_input_files(chosen)
    do(page, "place-all")
    for x, y in (*level.ROOMS.values(), *level.DOORS):
        page.locator("[data-window]").scroll_into_view_if_needed()
        page.wait_for_timeout(PAUSE)
        box = page.locator("img[data-backdrop]").bounding_box()
        square = box["width"] / level.ACROSS
        page.mouse.click(box["x"] + x * square, box["y"] + y * square)
        settled(page)
    page.set_viewport_size(IN_SAFARI)
    page.get_by_role("button", name="Play this level").click()
    page.wait_for_url("**/play/")
    settled(page)


def shots(page):
    """In light and in dark."""
    page.mouse.move(0, 0)
    taken = {}
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_timeout(PAUSE)
        taken[scheme] = Image.open(BytesIO(page.screenshot())).convert("RGB")
    return taken


def look_at(page, way):
    page.locator(".exit:visible", has_text=way).first.click()
    settled(page)


def play(page):
    """The map from the second room, and the stuck door that leads out of it."""
    look_at(page, "North")
    for _ in ("open it", "go through"):
        page.wait_for_timeout(PAUSE)
        page.locator("button[data-key=g]:visible").click()
        settled(page)
    tap(page, "Map")
    for _ in range(2):
        page.wait_for_timeout(PAUSE)
        page.get_by_label("Zoom out").click()
    on_the_map = shots(page)
    look_at(page, "East")
    page.wait_for_timeout(PAUSE)
    page.locator("[data-action=listen]").click()
    settled(page)
    return on_the_map, shots(page)


def side_by_side(screens):
    width, height = screens[0].size
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    outline, mask = (0, 0, width - 1, height - 1), Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(outline, CORNER, 255)
    for place, screen in enumerate(screens):
        ImageDraw.Draw(screen).rounded_rectangle(outline, CORNER, outline=EDGE, width=3)
        sheet.paste(screen, (place * (width + GAP), 0), mask)
    return sheet


def take(browser, url):
    page = browser.new_context(
        viewport={"width": 1280, "height": 1000},
        device_scale_factor=SCALE,
        base_url=url,
    ).new_page()
    prepare(page)
    screens = play(page)
    for scheme in ("light", "dark"):
        path = PROJECT / "site" / "pictures" / f"play-{scheme}.avif"
        side_by_side([each[scheme] for each in screens]).save(path, quality=36, speed=2)
        assert path.stat().st_size < MOST_BYTES, path
    page.goto("rules/bx/")
    page.locator("html[data-offline=ready]").wait_for()
    readme = side_by_side([each["light"] for each in (*screens, shots(page))])
    readme.quantize(256, Image.Quantize.FASTOCTREE).save(
        PROJECT / ".github" / "screenshot.png", optimize=True
    )


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    build_site(Path(folder))
    host = Host(folder)
    try:
        take(playwright.chromium.launch(executable_path=chromium.executable()), host.url)
    finally:
        host.stop()
