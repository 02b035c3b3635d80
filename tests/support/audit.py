"""Accessibility checks on the page as it stands."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from doorrules.sitegen.toolchain import bundle

REPORT = {"resultTypes": ["violations"], "selectors": False}  # only as much as is printed


@cache
def axe():
    with TemporaryDirectory() as folder:
        source, script = Path(folder, "axe.js"), Path(folder, "bundled.js")
        source.write_text('import axe from "axe-core"; window.axe = axe;')
        bundle(source, script)
        return script.read_text("utf-8")


def faults(page, width=320):
    """What axe-core finds in light and in dark, and any sideways scrolling."""
    page.set_viewport_size({"width": width, "height": 640})
    if not page.evaluate("!!window.axe"):
        page.add_script_tag(content=axe())
    found = []
    # Only colours differ in the dark.
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        results = page.evaluate("(options) => axe.run(options)", options | REPORT)
        found += [
            f"{scheme} {rule['id']}: {node['html'][:120]}"
            for rule in results["violations"]
            for node in rule["nodes"][:3]
        ]
    return found + page.evaluate("""[...document.querySelectorAll("html, .scroll")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `scrolls sideways: ${box.ariaLabel ?? "the page"}`)""")
