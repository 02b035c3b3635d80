"""A phone that ran an earlier release takes today's as an update."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.stored.frozen import assert_holds, assert_same_campaign, from_version_2
from tests.support import chromium
from tests.support.maps import WATABOU
from tests.support.pages import about_this_campaign, do, log, settled, tap
from tests.support.sizes import PHONE

PROJECT = Path(__file__).parent.parent.parent
FIRST = "05f3116d9b0e3c6a1806b4960bac77b33fb6023e"  # which stores version 1 records
SECOND = "22a911082356bbc61eb13d5710617045b5d91210"  # and version 2
CELLAR = {"name": "cellar.json", "mimeType": "", "buffer": json.dumps(WATABOU).encode()}


def released_site(release, source):
    def git(*words, check=True):
        return subprocess.run(["git", *words], cwd=PROJECT, stdout=subprocess.PIPE, check=check)

    if git("cat-file", "-e", release, check=False).returncode:  # as in a shallow clone
        git("fetch", "origin", release)
    source.mkdir()
    subprocess.run(["tar", "-x"], input=git("archive", release).stdout, cwd=source, check=True)
    build = [sys.executable, "-m", "doorrules", "build", "public"]
    subprocess.run(build, cwd=source, env={**os.environ, "PYTHONPATH": str(source)}, check=True)
    return source / "public"


@pytest.fixture
def phone(playwright, host, tmp_path):
    """Starts the browser on the one profile. No page may throw."""

    @contextmanager
    def start():
        faults = []
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=chromium.executable(),
            base_url=host.url,
            viewport=PHONE,
        ) as context:
            context.on("weberror", lambda failure: faults.append(failure.error))
            yield context.pages[0]
        assert faults == []

    return start


def visit(page, address):
    page.goto(address)
    settled(page)


def downloaded(page, name):
    with page.expect_download() as saving:
        tap(page, name)
    return json.loads(saving.value.path().read_bytes())


def first_export(page):
    tap(page, re.compile("^Campaign:"))
    file = downloaded(page, "Export this campaign")
    tap(page, "Cancel")
    return file


def second_export(page):
    tap(page, "Party")
    tap(page, "Campaigns")
    with page.expect_download() as saving:
        page.locator("""[value='["export"]']:visible""").last.click()
    settled(page)
    page.go_back()
    tap(page, "Log")
    return json.loads(saving.value.path().read_bytes())


def new_export(page):
    about_this_campaign(page)
    with page.expect_download() as saving:
        do(page, "export")
    do(page, "back")
    do(page, "back")
    tap(page, "Log")
    return json.loads(saving.value.path().read_bytes())


def prepare(page):
    visit(page, "prep/")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.get_by_label("Open a file").set_input_files(CELLAR)
    tap(page, "Edit D1")
    page.get_by_label("Name", exact=True).fill("Café door")
    for box in page.locator("[name=conditions]").all():
        box.set_checked(box.get_attribute("value") == "stuck")
    tap(page, "Save")


def play_the_first(page):
    """Gives the campaign's file before each action and after the last."""
    page.get_by_role("button", name="Send to play").click()
    expect(page.get_by_role("region", name="The door")).to_contain_text("Café door")
    files = [first_export(page)]
    for button in ('[value^="act listen"]', ".dock .main", "[value=new-door]", "text=+1 turn"):
        page.locator(button).first.click()
        settled(page)
        files.append(first_export(page))
    return files


def play_the_second(page):
    page.locator("""[value='["play"]']:visible""").first.click()
    page.wait_for_url("**/play/**")
    settled(page)
    files = [second_export(page)]
    for button in ('["act","listen",1]', '["act","force",1]', '["wait","turns"]'):
        tap(page, "Map")
        page.locator("""button[value='["look",1]']:visible""").last.click()
        settled(page)
        page.locator(f"button[value='{button}']:visible").last.click()
        settled(page)
        files.append(second_export(page))
    return files


def assert_same_as_second(new, old):
    assert_holds(new, from_version_2(old))


@pytest.mark.parametrize(
    ("version", "release", "play", "assert_same"),
    [
        (1, FIRST, play_the_first, assert_same_campaign),
        (2, SECOND, play_the_second, assert_same_as_second),
    ],
    ids=["first", "second"],
)
def test_an_update_keeps_the_campaign_its_log_undo_and_preps_level(
    phone, host, site, tmp_path, version, release, play, assert_same
):
    host.folder = released_site(release, tmp_path / "release")
    with phone() as page:
        prepare(page)
        *steps, campaign = play(page)
        assert campaign["version"] == version

        visit(page, "prep/")
        tap(page, "Remove D2")
        level = downloaded(page, "JSON")
        for door in level["doors"]:
            door.get("play", {}).pop("shown", None)  # which version 3 drops

        visit(page, "play/")
        lines = log(page).locator("summary").all_inner_texts()
        assert len(lines) > len(steps)

    host.folder = site
    with phone() as page:
        visit(page, "play/")
        page.get_by_role("button", name="Update now").click()
        tap(page, "Log")
        assert log(page).locator("summary").all_inner_texts() == lines

    host.stop()
    with phone() as page:
        visit(page, "prep/")
        assert_holds(downloaded(page, "JSON"), level)
        tap(page, "Undo")
        expect(page.get_by_role("button", name="Edit D2")).to_be_visible()

        visit(page, "play/")
        updated = new_export(page)
        assert updated["version"] == 3
        assert_same(updated, campaign)
        for step in reversed(steps):
            tap(page, "Undo")
            assert_same(new_export(page), step)
