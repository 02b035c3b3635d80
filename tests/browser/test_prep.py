import json
import re
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from doorrules.browser.prep import listing
from tests.support.audit import faults
from tests.support.generated import watabou
from tests.support.pages import run_first_in_the_worker, settled, stored, tap
from tests.support.sizes import IN_SAFARI, PHONE

# Two rooms in Watabou's format, with a locked door between them, a barred one and an archway.
MAP = {
    "title": "The <b> Cellar",
    "rects": [
        {"x": x, "y": y, "w": w, "h": h}
        for x, y, w, h in [(0, 0, 3, 3), (4, 0, 3, 3), (3, 1, 1, 1), (5, 3, 1, 1), (1, 3, 1, 1)]
    ],
    "doors": [
        {"x": 3, "y": 1, "dir": {"x": 1, "y": 0}, "type": 5},
        {"x": 5, "y": 3, "dir": {"x": 0, "y": 1}, "type": 7},
        {"x": 1, "y": 3, "dir": {"x": 0, "y": 1}, "type": 2},
    ],
    "notes": [],
}
# Sixty-six squares each way, with 288 doors in pairs on neighbouring corners.
LARGE_MAP = MAP | {
    "rects": [{"x": 0, "y": 0, "w": 66, "h": 66}],
    "doors": [
        {"x": x + step, "y": y + step, "dir": {"x": 1, "y": 0}, "type": 1}
        for x, y, step in product(range(2, 62, 5), range(2, 62, 5), (0, 1))
    ],
}
SMALLEST_TYPE = """(texts) => Math.min(...texts.map((text) =>
  parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""
SHEET = "Crypt\n\nName;Material;Conditions;Notes\nCafé door;Stone;Locked and trapped;Très lourd\n"


@pytest.fixture
def prep(page):
    page.goto("prep/")
    expect(page.get_by_role("button", name="Roll a level")).to_be_visible()
    return page


def rows(page):
    return page.locator(".key li p")


def open_file(page, name, data):
    page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "", "buffer": data})
    settled(page)


def test_from_a_map_to_a_printed_key_to_the_first_door_in_play(prep):
    prep.get_by_label("Rule set").select_option("lakofka")
    open_file(prep, "cellar.json", json.dumps(MAP).encode())
    expect(prep.get_by_role("heading", name="The <b> Cellar")).to_be_visible()
    expect(rows(prep)).to_have_text([re.compile("^D1 Locked"), re.compile("^D2 Barred")])
    expect(prep.locator("[data-pin]")).to_have_text(["1", "2"])
    strength = re.search(r"Strength \d+", rows(prep).first.inner_text())[0]
    assert faults(prep) == []

    prep.evaluate("() => { window.print = () => document.title = 'printed' }")
    tap(prep, "Print")
    expect(prep).to_have_title("printed")
    prep.emulate_media(media="print")
    expect(prep.locator("button:visible, select:visible")).to_have_count(0)
    expect(prep.locator(".plan")).to_be_visible()
    prep.emulate_media(media="screen")

    prep.get_by_role("button", name="Play this level").click()
    prep.locator("[data-pin=D1]").click()
    scene = prep.get_by_role("region", name="The door")
    expect(scene).to_contain_text("D1")
    expect(scene).to_contain_text(strength)


def test_a_seed_keys_the_same_level_as_the_command(prep, command):
    prep.get_by_label("Rule set").select_option("wfrp")
    prep.get_by_text("More").click()
    prep.get_by_label("Seed").fill("7")
    tap(prep, "Roll a level")
    with prep.expect_download() as saved:
        tap(prep, "JSON")
    said = command.text("key", "--system", "wfrp", "--doors", 20, "--seed", 7, "--format", "json")
    assert json.loads(saved.value.path().read_bytes()) == json.loads(said)


def test_one_door_changes_without_disturbing_the_rest_and_all_is_kept(prep):
    tap(prep, "Roll a level")
    before = rows(prep).all_inner_texts()
    tap(prep, "Reroll D2")
    tap(prep, "Edit D3")
    prep.get_by_label("Name", exact=True).fill("Vault")
    assert faults(prep) == []
    tap(prep, "Save")
    tap(prep, "Remove D4")
    prep.reload()
    expect(rows(prep)).to_have_count(19)
    after = rows(prep).all_inner_texts()
    assert (after[0], after[2], after[3:]) == (
        before[0],
        before[2].replace("D3", "Vault"),
        before[4:],
    )
    tap(prep, "Undo")
    expect(rows(prep)).to_have_count(20)


def test_a_large_plan_can_be_read_on_a_phone_and_on_paper(prep):
    open_file(prep, "large.json", json.dumps(LARGE_MAP).encode())
    numbers = prep.locator(".marks text:not(.room-mark):visible")
    pin = prep.locator("[data-pin=D150]")
    small = pin.bounding_box()["width"]
    for _ in range(4):
        tap(prep, "Zoom in")
    expect(pin).to_have_count(1)
    wider = "([pin, small]) => pin.getBoundingClientRect().width > 4 * small"
    prep.wait_for_function(wider, arg=[pin.element_handle(), small])
    assert faults(prep) == []
    prep.set_viewport_size({"width": 688, "height": 950})  # what A4 and Letter both hold
    prep.emulate_media(media="print")
    assert sorted(map(int, numbers.all_text_contents())) == list(range(1, 289))
    assert numbers.evaluate_all(SMALLEST_TYPE) >= 7 * 96 / 72


def test_a_small_level_prints_on_one_page(prep):
    small = MAP | {
        "rects": [{"x": 0, "y": 0, "w": 40, "h": 37}],
        "doors": [{"x": 2 * n, "y": 9, "dir": {"x": 1, "y": 0}, "type": 1} for n in range(17)],
    }
    open_file(prep, "small.json", json.dumps(small).encode())
    assert re.findall(rb"/Count (\d+)", prep.pdf(format="Letter")) == [b"1"]


def test_a_pin_opens_its_door_and_a_link_takes_the_level_to_another_device(prep, profile):
    open_file(prep, "cellar.json", json.dumps(MAP).encode())
    prep.locator("[data-pin=D2]").click()
    prep.get_by_label("Name", exact=True).fill("Postern")
    tap(prep, "Save")
    tap(prep, "Send to a phone")
    assert faults(prep) == []
    phone = profile.new_page()
    phone.goto(prep.get_by_label("The link").input_value())
    expect(phone.get_by_text("Open this level?")).to_be_visible()
    phone.reload()
    tap(phone, "Open it")
    expect(rows(phone).last).to_contain_text("Postern (D2)")
    assert "#" not in phone.url


def test_a_long_note_runs_under_its_buttons(prep):
    prep.set_viewport_size(PHONE)
    open_file(prep, "doors.csv", b"name,notes\nCrypt," + b"so it is " * 30)
    tap(prep, "Use these doors")
    widths = prep.locator(".key i").evaluate("(i) => [...i.getClientRects()].map((r) => r.width)")
    assert max(widths) > 320


def test_undo_is_at_hand_far_down_the_key(prep):
    tap(prep, "Roll a level")
    tap(prep, "Remove D19")
    expect(prep.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    tap(prep, "Undo")
    expect(rows(prep).filter(has_text="D19")).to_be_in_viewport()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_spreadsheet_opens_on_the_shipped_bundle(prep, encoding):
    open_file(prep, "doors.csv", SHEET.encode(encoding))
    tap(prep, "Use these doors")
    expect(rows(prep)).to_have_text(
        [re.compile("Café door Locked and trapped.*Stone.*Très lourd", re.S)]
    )


def test_every_encoding_is_in_the_shipped_bundle_and_a_column_can_be_corrected(prep):
    open_file(prep, "doors.csv", "Name,Extra\nЩит,Iron\nЛюк,?".encode("cp1251"))
    for name in ("Central European", "Greek", "Turkish", "Mac", "DOS", "Cyrillic"):
        tap(prep, name)
        expect(prep.get_by_role("button", name=name, pressed=True)).to_be_visible()
    prep.get_by_text("Extra", exact=True).click()
    tap(prep, "Notes")
    assert faults(prep) == []
    prep.reload()
    tap(prep, "Use these doors")
    expect(rows(prep).first).to_contain_text(re.compile("Щит.*Wood.*Iron", re.S))


def test_a_table_that_is_opened_in_prep_deals_its_doors(prep):
    open_file(prep, "table.txt", "d4 Café doors\n1-4 Iron, boarded up".encode("cp1252"))
    tap(prep, "Doors")
    tap(prep, "Roll")
    assert faults(prep) == []
    tap(prep, "Done")
    tap(prep, "Roll a level")
    expect(rows(prep).filter(has_text=re.compile(r"Boarded\.\s+Metal"))).to_have_count(20)


def test_a_bad_file_names_its_cause_and_leaves_the_level(prep, tmp_path):
    tap(prep, "Roll a level")
    before = rows(prep).all_inner_texts()
    for data, cause in (
        (json.dumps(MAP).encode()[:90], "cut short"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "“bad” was not opened"),
    ):
        open_file(prep, "bad", data)
        expect(prep.locator(".problem")).to_contain_text(cause)
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(101 * 2**20)
    prep.get_by_label("Open a file").set_input_files(tmp_path / "huge")
    expect(prep.locator(".problem")).to_contain_text("larger than 100 MB")
    assert rows(prep).all_inner_texts() == before


def test_a_roll_table_downloads_from_its_page(page, command):
    page.goto("rules/dicey/")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Obsidian").click()
    wanted = command.text("export", "dicey", "doors", "--format", "markdown")
    assert saved.value.path().read_text("utf-8") == wanted


def test_compare_follows_its_fields_and_its_link_brings_them_back(page):
    page.goto("compare/")
    settled(page)
    adnd = page.get_by_role("region", name="AD&D doors", exact=True)
    expect(adnd).to_contain_text("13.5 minutes")  # two 1s on three dice, a minute a round
    page.get_by_label("Made of").select_option("metal")
    page.get_by_label("Thief’s level").fill("")
    expect(adnd).to_contain_text("18/91")
    settled(page)
    page.goto(f"{page.url}&colour=red")
    expect(page.get_by_text("could not be used")).to_contain_text("colour")
    expect(adnd).to_contain_text("18/91")
    page.get_by_label("The party’s Strength 1").fill("40")
    expect(page.locator(".problem")).to_contain_text("“40” will not do")


def test_an_accepted_list_is_brought_into_view(prep):
    prep.set_viewport_size(IN_SAFARI)
    open_file(prep, "list.csv", b"Door,Trap\nCrypt,no\nHall,yes\nTotal,\n")
    tap(prep, re.compile("Use these"))
    dock = prep.locator(".dock").bounding_box()["y"]
    assert prep.locator(".key li").first.bounding_box()["y"] < dock


def test_a_long_key_comes_in_parts_after_a_reload_too(prep):
    prep.get_by_label("Doors", exact=True).fill("401")
    tap(prep, "Roll a level")
    expect(prep.locator(".key li")).to_have_count(401)
    prep.add_init_script("""new MutationObserver(() => {
      window.first ||= document.querySelectorAll(".key li").length;
    }).observe(document, { subtree: true, childList: true })""")
    prep.reload()
    expect(prep.locator(".key li")).to_have_count(401)
    assert prep.evaluate("first") == listing.FIRST


def test_a_long_key_lists_itself_to_the_end_and_can_be_stopped(prep):
    stop_at_once = """() => new MutationObserver((_, watch) => {
      const stop = document.querySelector("#listing button");
      if (stop) watch.disconnect(), stop.click();
    }).observe(document.body, { childList: true, subtree: true })"""
    prep.evaluate(stop_at_once)
    open_file(prep, "long.json", watabou(700, Random(1)).encode())
    expect(prep.get_by_role("button", name="List the rest")).to_be_in_viewport()
    assert rows(prep).count() < 700
    prep.locator("[name=doors]").fill("12")
    prep.locator("#listing button").click()
    expect(prep.locator("#listing")).to_have_count(0, timeout=30_000)
    expect(rows(prep)).to_have_count(700)
    expect(prep.locator("[name=doors]")).to_have_value("12")
    expect(prep.locator("[data-drawn]")).to_have_count(0)
    expect(prep.locator(".on-paper #ground")).to_have_count(1)


# Python takes so long over any file that it is given.
STALL = """addEventListener("message", ({ data }) => { while (data.file); });"""


@pytest.mark.parametrize(("address", "then"), [("prep/", "Roll a level"), ("play/", "Play")])
def test_slow_work_says_so_and_can_be_cancelled_with_nothing_changed(page, address, then):
    run_first_in_the_worker(page, STALL)
    page.goto(address)
    settled(page)
    before = stored(page)
    file = {"name": "doors.csv", "mimeType": "", "buffer": b"Name,Conditions\nVault,locked"}
    page.locator("[type=file]").first.set_input_files(file)
    expect(page.get_by_text("Working…")).to_be_visible()
    tap(page, "Cancel")
    expect(page.get_by_text("Working…")).to_be_hidden()
    assert stored(page) == before
    tap(page, then)
    assert len(stored(page)) == len(before) + 1
    expect(page.locator("body")).not_to_contain_text("Vault")
    expect(page.locator(".notice:visible")).to_have_count(0)
