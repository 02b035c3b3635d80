"""The crib, on a rule page and in play."""

import re

import pytest
from playwright.sync_api import expect

from doorrules import systems
from tests.support.pages import in_party, open_play, set_door, settled, start_another, tap, tool
from tests.support.sizes import IN_SAFARI


def test_every_crib_ends_within_two_screens(new_context):
    page = new_context(viewport=IN_SAFARI, java_script_enabled=False).new_page()
    for system in systems.names():
        page.goto(f"rules/{system}/")
        box = page.locator("[data-crib]").bounding_box()
        assert box["y"] + box["height"] <= 2 * IN_SAFARI["height"], system


def test_no_crib_spills_out_of_the_narrowest_phone(new_context):
    page = new_context(viewport=IN_SAFARI | {"width": 320}, java_script_enabled=False).new_page()
    spilt = "parts => parts.filter(part => part.scrollWidth > part.clientWidth).length"
    for system in systems.names():
        page.goto(f"rules/{system}/")
        page.locator("[data-house-rules] > summary").click()
        assert page.locator("html, .crib > div, .crib dd").evaluate_all(spilt) == 0, system


def test_house_rules_that_stand_side_by_side_are_level(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("rules/bx/")
    page.locator("[data-house-rules] > summary").click()
    boxes = [each.bounding_box() for each in page.locator(".house-rules input").all()[:6]]
    assert [box["y"] for box in boxes[::2]] == [box["y"] for box in boxes[1::2]]


def test_the_widest_tables_fit_a_search_hit(page):
    for query in ("bx pick lock", "pf2 pick lock", "adnd stuck door", "lakofka stuck door"):
        page.goto(f"search/?q={query}")
        table = page.locator("#hits .crib dd:has(table)").first
        for width in (320, 360, 390):
            page.set_viewport_size(IN_SAFARI | {"width": width})
            assert table.evaluate("part => part.scrollWidth - part.clientWidth") == 0, query


def sheets(page):
    """On A4 and on Letter. The first count in a PDF is not always that of all its pages."""
    counts = (re.findall(rb"/Count (\d+)", page.pdf(format=size)) for size in ("A4", "Letter"))
    return [max(map(int, found)) for found in counts]


def tap_print(page):
    page.evaluate("() => { window.print = () => window.printed = true }")
    page.get_by_role("button", name="Print").click()
    page.wait_for_function("window.printed")


def test_every_crib_prints_alone_on_one_sheet_with_its_name_and_credit(page):
    for rule_set in systems.load_all():
        page.emulate_media(media="null")
        page.goto(f"rules/{rule_set.id}/")
        tap_print(page)
        assert sheets(page) == [1, 1], rule_set.id
        page.emulate_media(media="print")
        printed = page.locator("body").inner_text()
        assert printed.startswith(rule_set.name)
        assert " ".join(rule_set.source.terms.split()) in printed
        assert rule_set.source.author in printed
    page.keyboard.press("Shift")
    assert min(sheets(page)) > 1  # the browser's own command prints the whole page again


@pytest.mark.parametrize("viewport", [IN_SAFARI, {"width": 1280, "height": 720}])
def test_plays_crib_prints_on_one_sheet(profile, viewport):
    page = open_play(profile.sized(viewport))
    in_party(page, "Campaigns")
    start_another(page, "adnd")
    tap(page, "Rules")
    tap_print(page)
    assert sheets(page) == [1, 1]
    page.emulate_media(media="print")
    expect(page.locator(".crib-credit")).to_be_visible()
    expect(page.locator("[data-crib]")).to_be_visible()


def test_a_house_rule_set_on_the_page_shows_in_its_crib_and_tools_and_is_kept(page):
    page.goto("rules/bx/")
    rules, stuck = page.locator("[data-house-rules]"), page.locator("[data-crib] > div").first
    field = rules.locator("[name='bx/force']")

    def enter(text):
        field.fill(text)
        field.press("Enter")

    rules.locator("summary").click()
    enter("9")
    expect(rules).to_contain_text("“9” will not do")
    enter("4")
    expect(stuck).to_contain_text("4 in 6 1 round House rule")
    expect(rules).not_to_contain_text("will not do")
    expect(tool(page, "bx/force").locator("[data-slot=odds]")).to_contain_text("66.7%")
    page.reload()
    expect(stuck).to_contain_text("4 in 6")
    expect(field).to_have_value("4")
    enter("")
    expect(stuck).to_contain_text("1–5 in 6")
    expect(stuck).not_to_contain_text("House rule")


def test_your_own_game_goes_from_its_form_to_play_and_on_to_its_page(profile):
    page = open_play(profile.sized(IN_SAFARI))
    in_party(page, "Campaigns")
    start_another(page, "own")
    page.get_by_label("The dice").fill("2d6")
    page.get_by_label("The usual target").fill("8")
    tap(page, "Save")
    set_door(page, "stuck")
    page.locator("[data-action=traps]").click()
    settled(page)
    tap(page, "Rules")
    line = page.locator("[data-crib] [aria-current]")
    expect(line).to_contain_text("2d6 ≥ 8")
    expect(line).to_contain_text("House rule")
    expect(line).to_contain_text("Traps")
    expect(line).to_be_in_viewport(ratio=1)
    line.get_by_role("link").click()
    expect(page.locator("[data-crib]")).to_have_attribute("data-crib", "Your own game")
    expect(page.locator("#crib")).to_contain_text("2d6 ≥ 8")
    expect(page.locator("#in-play")).to_be_in_viewport()
    expect(tool(page, "own/force").locator("[data-slot=odds]")).to_contain_text("41.7%")
