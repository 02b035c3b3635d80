"""The home page, for a newcomer and for a GM who comes back."""

from playwright.sync_api import expect

from tests.support.pages import (
    about_this_campaign,
    in_party,
    open_play,
    ready,
    settled,
    start_another,
    tap,
)
from tests.support.sizes import IN_SAFARI


def campaign_name(page):
    """That of the open campaign, as the Campaigns sheet gives it."""
    in_party(page, "Campaigns")
    return page.locator(".sheet .exit[aria-current] b").inner_text()


def test_a_gm_is_led_back_to_their_campaign_before_python_starts(new_context, host):
    context = new_context(viewport=IN_SAFARI)
    home = context.new_page()
    home.goto("")
    ready(home)
    link, roll = home.locator("[data-carry-on]"), home.get_by_role("button", name="Roll")
    expect(home.get_by_role("link", name="New here?")).to_be_visible()
    expect(link).to_be_hidden()
    place = roll.bounding_box()

    page = open_play(context)
    first = campaign_name(page)
    start_another(page, "bx")
    second = campaign_name(page)
    assert first != second

    host.gate.clear()
    home.reload()
    expect(link).to_have_text(f"Carry on with {second}")
    expect(home.locator("html")).to_have_attribute("data-python", "starting")
    expect(home.get_by_role("link", name="New here?")).to_be_hidden()
    assert roll.bounding_box() == place
    host.gate.set()
    link.click()
    home.wait_for_url("**/play/")
    settled(home)
    assert campaign_name(home) == second


def test_a_deleted_campaign_is_not_offered(profile):
    page = open_play(profile)
    first = campaign_name(page)
    start_another(page, "bx")
    about_this_campaign(page)
    tap(page, "Delete")
    page.goto("")
    expect(page.locator("[data-carry-on]")).to_have_text(f"Carry on with {first}")


def test_a_phone_fetches_the_picture_only_once_it_can_roll(new_context, host):
    page = new_context(viewport=IN_SAFARI).new_page()
    host.gate.clear()
    page.goto("")
    page.get_by_role("link", name="New here?").click()
    frame = page.locator(".welcome picture")
    expect(frame).to_be_in_viewport()
    size = frame.bounding_box()
    assert not [name for name, _ in host.served if name.endswith(".avif")]
    host.gate.set()
    page.wait_for_function("document.querySelector('.welcome img').naturalWidth")
    assert frame.bounding_box() == size
