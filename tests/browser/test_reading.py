"""Finding a rule: short pages, folds that open for a link and for paper, and the home roll."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import go, log, open_menu, roll, settled, tool
from tests.support.sizes import IN_SAFARI

DESKTOP = {"width": 1280, "height": 720}


def test_no_page_passes_ten_screens(new_context, site):
    page = new_context(viewport=IN_SAFARI, java_script_enabled=False).new_page()
    screens = {}
    for path in site.rglob("index.html"):
        address = path.relative_to(site).as_posix()
        page.goto(address)
        screens[address] = page.locator("html").bounding_box()["height"] / IN_SAFARI["height"]
    assert "rules/lakofka/index.html" in screens
    assert {address: count for address, count in screens.items() if count > 10} == {}


def test_a_link_opens_what_it_points_to(page):
    page.goto("rules/lakofka/#teleporter")
    expect(page.get_by_text("A teleporter joins")).to_be_in_viewport()
    expect(page.get_by_text("A traveller arrives too high")).to_be_hidden()
    page.locator("[data-crib]").locator("a[href='#listen']").click()
    expect(page.get_by_text("Each round of listening")).to_be_in_viewport()
    page.goto("rules/lakofka/#weapons-table")
    expect(page.get_by_role("row", name="Battle axe")).to_be_in_viewport()

    go(page, "Misprints and rulings")
    page.locator("summary", has_text="What Knock cancels").click()
    page.get_by_role("link", name="See the rule").click()
    expect(page.locator("h1")).to_contain_text("Lakofka")
    expect(page.get_by_role("group", name="What Knock cancels")).to_be_in_viewport()

    page.goto("rules/lakofka/?tool=tamper&seed=1")
    expect(page.locator("[data-outcome] .verdict")).to_be_in_viewport()


def test_folds_open_and_print_with_no_script(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("rules/lakofka/#teleporter")
    expect(page.get_by_text("A teleporter joins")).to_be_in_viewport()
    odds = page.locator('[data-tool="lakofka/force"] .bars')
    page.locator("details:not([open])", has=odds).locator("summary").first.click()
    expect(odds).to_be_visible()
    folded = [
        page.get_by_text("A traveller arrives too high"),
        page.get_by_text("Roll d4+4, as printed"),
        page.locator("#grid-table table"),
    ]
    assert [each.evaluate("part => part.checkVisibility()") for each in folded] == [False] * 3
    page.emulate_media(media="print")
    assert [each.evaluate("part => part.checkVisibility()") for each in folded] == [True] * 3


def test_a_desktop_has_the_tool_beside_its_rule_and_the_contents_in_view(profile):
    page = profile.sized(DESKTOP).new_page()
    page.goto("rules/adnd/#break")
    rule, form = page.get_by_text("Breaking needs no roll"), page.locator("#break-tool")
    for part in (rule, form, page.locator("#contents").get_by_text("Gates and bars")):
        expect(part).to_be_in_viewport()
    assert rule.bounding_box()["x"] + rule.bounding_box()["width"] < form.bounding_box()["x"]


def test_the_developers_pages_are_under_one_entry(page):
    page.goto("credits/")
    open_menu(page)
    expect(page.get_by_role("link", name="Architecture")).to_be_hidden()
    page.get_by_text("For developers").click()
    expect(page.get_by_role("link", name="Architecture")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "there"),
    [("Barred", "h2#force"), ("Trapped", "h2#search"), ("The rule", "tr[aria-current]")],
)
def test_the_home_roll_says_what_it_means_and_leads_to_its_rules(page, link, there):
    page.goto("")
    answer = roll(tool(page, "jarvis/door"), faces=33)
    expect(answer).to_contain_text("3 times as hard")
    answer.get_by_role("link", name=link).click()
    expect(page.locator(there)).to_be_in_viewport()


@pytest.mark.parametrize("width", [360, 390])
def test_the_home_roll_button_stays_under_the_thumb_whatever_is_rolled(profile, width):
    page = profile.sized(IN_SAFARI | {"width": width}).new_page()
    page.goto("")
    form = tool(page, "jarvis/door")
    place = "button => button.getBoundingClientRect().bottom + scrollY"
    first = form.locator("button.main").evaluate(place)
    assert first < IN_SAFARI["height"]
    for face in (1, 13, 29, 85, 100):  # rows of one to four conditions
        roll(form, faces=face)
        assert form.locator("button.main").evaluate(place) == pytest.approx(first, abs=2)


def test_the_home_roll_is_played_once_under_the_gms_game(page):
    page.goto("")
    answer = roll(tool(page, "jarvis/door"), faces=33)
    page.get_by_label("Your game").select_option("bx")
    answer.get_by_role("link", name="Play this door Basic/Expert").click()
    expect(page.get_by_role("region", name="The door")).to_contain_text("Barred")
    page.wait_for_url("**/play/")
    page.reload()
    settled(page)
    expect(page.get_by_role("region", name="The door")).to_contain_text("Barred")
    page.go_back()
    expect(page.get_by_label("Your game")).to_have_value("bx")
    page.go_forward()
    expect(log(page).first).to_be_attached()
    settled(page)
    expect(log(page).filter(has_text="New door")).to_have_count(1)

    page.goto("play/?door=stuck&system=wfrp")
    expect(page.get_by_role("region", name="The door")).to_contain_text("Stuck")
    page.goto("")
    expect(page.get_by_label("Your game")).to_have_value("bx")  # a link does not choose it
