from playwright.sync_api import expect

from tests.support.pages import in_party, open_play, start_another, tap
from tests.support.sizes import IN_SAFARI


def test_a_mistyped_search_shows_the_number_without_waiting_for_python(profile):
    page = profile.sized(IN_SAFARI).new_page()
    page.route("**/assets/worker.*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("search/?q=5e+loked+door")
    expect(page.locator("#hits a").first.get_by_text("DC 15").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Showing results for “5e locked door”.")).to_be_visible()


def test_the_number_follows_the_house_rules_of_the_campaign_played_last(profile):
    page = open_play(profile)
    in_party(page, "Campaigns")
    start_another(page, "bx")
    tap(page, "Rules")
    tap(page, "House rules")
    page.get_by_label("Forcing a door").fill("4")
    tap(page, "Save")
    page.goto("search/?q=stuck")
    first = page.locator("#hits a").first
    expect(first.locator("[data-crib]")).to_contain_text("4 in 6")
    expect(page.get_by_text("follows the rules of your campaign")).to_be_visible()
    first.click()
    expect(page.locator("#crib")).to_contain_text("4 in 6")
    expect(page.locator("h2#force")).to_be_in_viewport()


def test_a_hit_leads_to_its_rule_and_back_to_the_search(page):
    page.goto("")
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("drawbridg")
    page.locator("#hits a[href$='lakofka/#known']").click()
    expect(page.get_by_role("heading", name="Knock", exact=True)).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("drawbridg")


def test_the_game_is_remembered_and_named_and_its_gaps_are_owned_up_to(page):
    page.goto("search/?q=listen")
    first, status = page.locator("#hits a").first, page.locator("main").get_by_role("status")
    expect(first).to_be_visible()
    page.get_by_label("Your game").select_option("srd5")
    page.reload()
    expect(first).to_contain_text("Fifth edition (5e) Listen")
    expect(first.locator("[data-crib]")).to_contain_text("DC 10")
    page.get_by_role("searchbox").fill("teleporter")
    expect(status).to_contain_text("(5e) has nothing on this", use_inner_text=True)
    page.get_by_role("searchbox").fill("osric stuck door")
    expect(status).to_contain_text("OSRIC has no rule set here. Start from AD&D")
