import json
import os
import struct
import zlib
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.pages import about_this_campaign, begin, do, in_party, settled, stored, tap
from tests.support.pictures import (
    BLUE,
    GREEN,
    PLACE,
    RED,
    colours_in,
    saved,
    striped,
    tabletop,
    turned_photo,
)
from tests.support.sizes import IN_SAFARI

SHELF = """async () => {
  const result = (ask) => new Promise((done) => ask.onsuccess = () => done(ask.result));
  const database = await result(indexedDB.open("doorrules-pictures"));
  const ids = await result(database.transaction("bytes").objectStore("bytes").getAllKeys());
  database.close();
  return ids;
}"""
BYTES = """async (address) => {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(address)).blob());
  return new Promise((done) => reader.onload = () => done(reader.result.split(",")[1]));
}"""
NOTE_ADDRESSES = """
window.addresses = [];
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => addresses[addresses.push(make(blob)) - 1];
"""


def choose(page, label, **files):
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.get_by_label(label).set_input_files(chosen)
    settled(page)


def prep_with(page, **files):
    page.goto("prep/")
    choose(page, "Open a file", **files)
    return page


def play(page):
    page.get_by_role("button", name="Play this level").click()
    page.wait_for_url("**/play/")
    settled(page)


def backdrop(page):
    element = page.locator("[data-backdrop]:is([src], [href]):visible")
    expect(element).to_be_visible()
    return element


def shown(page):
    address = backdrop(page).evaluate("(it) => it.src ?? it.href.baseVal")
    return b64decode(page.evaluate(BYTES, address))


def show_the_players(page):
    tap(page, "Party")
    do(page, "toggle", "players")


def downloaded(page, name):
    with page.expect_download() as download:
        tap(page, name)
    return download.value.path().read_bytes()


def test_a_photo_is_upright_in_prep_print_and_play_and_is_there_offline(new_context, host):
    context = new_context(service_workers="allow")
    page = prep_with(context.new_page(), crypt=turned_photo())
    expect(page.get_by_role("heading", name="crypt")).to_be_visible()
    kept = shown(page)
    image = Image.open(BytesIO(kept))
    assert image.size == (300, 400)
    assert image.getpixel((150, 50)) == pytest.approx(RED, abs=8)
    assert not image.getexif()
    assert PLACE.encode() in turned_photo()
    assert PLACE.encode() not in kept
    assert faults(page) == []
    page.emulate_media(media="print")
    assert colours_in(backdrop(page).screenshot()) == {RED, BLUE}
    page.emulate_media(media="screen")

    play(page)
    backdrop(page).evaluate("(it) => it.onload = () => it.remove()")
    before = backdrop(page).element_handle(), backdrop(page).bounding_box()
    page.locator("[data-key='+']").click()
    page.get_by_label("Zoom in").click()
    settled(page)
    assert backdrop(page).evaluate("(now, before) => now === before", before[0])
    page.wait_for_function("sessionStorage['doorrules:screen']?.includes('data-backdrop')")
    assert backdrop(page).bounding_box()["width"] > before[1]["width"]
    assert "blob:" not in page.evaluate("sessionStorage['doorrules:screen']")
    assert len(json.dumps(stored(page))) < 20_000

    page.wait_for_selector("html[data-offline=ready]")
    host.stop()
    page.reload()
    assert shown(page) == kept
    assert colours_in(shown(prep_with(page, hall=tabletop()))) == {RED, GREEN, BLUE}


def test_a_picture_that_will_not_compress_is_kept_within_three_megabytes(page):
    noise = Image.frombytes("RGB", (3600, 2700), os.urandom(3600 * 2700 * 3))
    kept = shown(prep_with(page, noise=saved(noise, quality=80)))
    assert len(kept) <= 3_000_000
    assert Image.open(BytesIO(kept)).width > 2000


def test_a_photo_of_48_million_pixels_is_kept_upright_at_three_eighths_of_its_size(page):
    photo = turned_photo(20)
    image = Image.open(BytesIO(shown(prep_with(page, crypt=photo))))
    assert image.size == (2256, 3008)  # 2,250 by 3,000, in whole blocks of 16
    for x in (100, 2150):
        assert image.getpixel((x, 1400)) == pytest.approx(RED, abs=8)
        assert image.getpixel((x, 1600)) == pytest.approx(BLUE, abs=8)
    choose(page, "Open a file", half=photo[: len(photo) // 2])
    expect(page.locator(".problem")).to_contain_text("damaged or cut short")


def claiming_to_be(width, height):
    """A PNG whose header gives this size."""
    png = saved(striped(8, 8), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_what_cannot_be_opened_says_what_to_do_and_changes_nothing(page):
    prep_with(page, crypt=turned_photo())
    before, kept = stored(page), shown(page)
    whole = saved(Image.effect_noise((400, 400), 50))
    refused = {
        "it is a PDF": b"%PDF-1.7\n",
        "such as HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100),
        "damaged or cut short": whole[: len(whole) // 2],
        "more than 120 million pixels": claiming_to_be(12_000, 10_001),
    }
    for message, data in refused.items():
        choose(page, "Open a file", hall=tabletop(), odd=data)
        expect(page.locator(".problem")).to_contain_text("“odd” was not opened")
        expect(page.locator(".problem")).to_contain_text(message)
    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError") } }""")
    tap(page, "Add a key or a picture")
    choose(page, "Choose files", other=whole)
    expect(page.locator(".problem")).to_contain_text("storage is full")
    tap(page, "Cancel")
    assert (stored(page), shown(page)) == (before, kept)


def test_the_players_get_only_the_pixels_of_the_rooms_entered(profile):
    profile.add_init_script(NOTE_ADDRESSES)
    page = prep_with(profile.new_page(), hall=tabletop().replace(b"/", b"\\/"))
    play(page)
    assert colours_in(shown(page)) == {RED, GREEN, BLUE}
    page.locator("path[data-command='[\"look-in\",2]']").dispatch_event("click")
    do(page, "walk", 2)
    show_the_players(page)
    assert colours_in(shown(page)) == {RED}
    assert colours_in(page.locator(".seen").screenshot()) == {RED}
    live = []
    for address in page.evaluate("addresses"):
        if page.evaluate("(at) => fetch(at).then(() => true, () => false)", address):
            live.append(colours_in(b64decode(page.evaluate(BYTES, address))))
    assert live == [{RED}]

    page.wait_for_function("sessionStorage['doorrules:screen']?.includes('data-cut')")
    assert "blob:" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    page.reload()
    assert colours_in(shown(page)) == {RED}
    assert len(page.evaluate("addresses")) == 1


def test_the_gms_own_photo_never_reaches_the_players(page):
    play(prep_with(page, crypt=turned_photo()))
    name = backdrop(page).get_attribute("data-backdrop")
    show_the_players(page)
    page.wait_for_function("sessionStorage['doorrules:screen']?.includes('The players')")
    expect(page.locator("[data-backdrop]")).to_have_count(0)
    assert name not in page.content() + page.evaluate("JSON.stringify(sessionStorage)")


def test_files_carry_the_picture_and_a_link_says_that_it_does_not(profile):
    page = prep_with(profile.new_page(), crypt=turned_photo())
    kept, level = shown(page), downloaded(page, "JSON")
    tap(page, "Send to a phone")
    expect(page.get_by_text("A link leaves the picture out")).to_be_visible()
    link = page.get_by_label("The link").input_value()
    tap(page, "Done")
    play(page)
    about_this_campaign(page)
    backup = downloaded(page, "Save a backup")
    (carried,) = json.loads(backup)["pictures"].values()
    assert b64decode(carried.removeprefix("data:image/jpeg;base64,")) == kept

    phone = profile.as_another_device().new_page()
    phone.goto(link)
    tap(phone, "Open it")
    expect(phone.locator(".no-picture")).to_be_visible()
    choose(phone, "Open a file", level=level.replace(b"base64,/9j/", b"base64,/9j/AAAA"))
    expect(phone.get_by_text("It opened without its picture")).to_be_visible()
    choose(phone, "Open a file", level=level)
    assert shown(phone) == kept
    expect(phone.locator(".no-picture")).to_be_hidden()

    other = profile.as_another_device().new_page()
    other.goto("play/")
    begin(other)
    in_party(other, "Campaigns")
    choose(other, "Import a file", backup=json.dumps(json.loads(backup), indent=2).encode())
    assert shown(other) == kept


def test_a_picture_is_kept_while_undo_needs_it_and_is_erased_with_its_campaign(new_context):
    page = new_context().new_page()
    page.clock.install()
    prep_with(page, crypt=turned_photo())
    first = backdrop(page).get_attribute("data-backdrop")
    tap(page, "Add a key or a picture")
    choose(page, "Choose files", other=saved(striped(90, 90, [GREEN])))
    assert colours_in(shown(page)) == {GREEN}
    second = backdrop(page).get_attribute("data-backdrop")
    choose(page, "Open a file", spare=saved(striped(50, 50)), odd=b"%PDF-")
    assert len(page.evaluate(SHELF)) == 3
    page.reload()
    settled(page)
    page.clock.fast_forward(6000)
    for _ in range(100):
        if len(page.evaluate(SHELF)) < 3:
            break
        page.wait_for_timeout(50)
    assert set(page.evaluate(SHELF)) == {first, second}

    play(page)
    about_this_campaign(page)
    tap(page, "Delete")
    assert second in page.evaluate(SHELF)
    for verb in ("ask-to-erase", "erase"):
        page.locator(f"""button[value^='["{verb}"']""").click()
        settled(page)
    assert page.evaluate(SHELF) == [first]


def test_a_picture_that_waits_on_the_start_screen_outlasts_a_sweep(profile):
    page, other = profile.new_page(), profile.new_page()
    page.goto("play/")
    choose(page, "Photo or file", hall=tabletop())
    other.goto("prep/")
    settled(other)
    other.wait_for_timeout(6000)  # a page sweeps five seconds after it loads
    page.get_by_role("button", name="Play", exact=True).click()
    assert colours_in(shown(page)) == {RED, GREEN, BLUE}


def test_the_place_that_was_tapped_shows_above_the_sheet(profile):
    page = profile.sized(IN_SAFARI).new_page()
    page.goto("play/")
    choose(page, "Photo or file", crypt=turned_photo())
    page.get_by_role("button", name="Play", exact=True).click()
    backdrop(page)
    window = page.locator("[data-window]").bounding_box()
    page.mouse.click(120, window["y"] + window["height"] - 5, delay=500)
    expect(page.locator(".tapped")).to_be_visible()
    page.wait_for_function(
        """() => document.querySelector(".tapped").getBoundingClientRect().bottom
          <= document.querySelector(".sheet.saying").getBoundingClientRect().top"""
    )
