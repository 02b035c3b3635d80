import gzip
import os
import re
import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from doorrules import InputError
from doorrules.sitegen.build import publish


def write(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def test_a_rebuild_replaces_our_files_and_leaves_the_users(tmp_path):
    target = write(tmp_path / "out", CNAME="mine")
    publish(write(tmp_path / "one", index="1", stale="1"), target)
    publish(write(tmp_path / "two", index="2"), target)
    kept = {path.name: path.read_text() for path in target.glob("[!.]*")}
    assert kept == {"CNAME": "mine", "index": "2"}


def test_a_build_never_replaces_a_file_that_is_not_ours(tmp_path):
    target = write(tmp_path / "out", index="mine")
    with pytest.raises(InputError, match="is not from doorrules"):
        publish(write(tmp_path / "built", index="ours", other="ours"), target)
    assert {path.name: path.read_text() for path in target.iterdir()} == {"index": "mine"}


def test_every_link_within_the_site_leads_somewhere(site):
    for page in site.rglob("index.html"):
        here = f"/{page.relative_to(site).as_posix()}"
        for link in re.findall(r'(?:href|src)="([^":]*)"', page.read_text("utf-8")):
            address = urlsplit(urljoin(here, link))
            target = site / unquote(address.path).lstrip("/")
            target = target / "index.html" if target.is_dir() else target
            assert target.is_file(), f"{link} in {here}"
            if address.fragment:
                assert f'id="{address.fragment}"' in target.read_text("utf-8"), f"{link} in {here}"


def test_no_template_is_published_raw(site):
    texts = (path for path in site.rglob("*.*") if path.suffix in (".xml", ".txt", ".webmanifest"))
    assert [path.name for path in texts if "{%" in path.read_text("utf-8")] == []


def test_the_wheel_serves_the_site_from_another_folder(site, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], check=True
    )
    ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    with subprocess.Popen(
        [sys.executable, "-m", "doorrules", "serve", "--port", "0"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "installed")},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            served = build_opener(ProxyHandler({})).open(f"{address}rules/jarvis/").read()
        finally:
            server.terminate()
    assert served == (site / "rules/jarvis/index.html").read_bytes()


def test_the_whole_site_is_a_download_of_under_four_and_a_half_megabytes(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sum(min(len(data), len(gzip.compress(data))) for data in files) < 4_500_000
