"""Checks the site's sources, and its bundles for the libraries and the syntax in them."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from doorrules.sitegen.assets import ENTRIES, SITE
from doorrules.sitegen.places import PROJECT, TEMPLATES
from doorrules.sitegen.runtime import SCRIPT, SHAKERS
from doorrules.sitegen.toolchain import bundle
from tests.floor import HERE, faults

sources = [
    path.relative_to(PROJECT)
    for path in sorted([*SITE.rglob("*"), *TEMPLATES.rglob("*")])
    if path.suffix in (".ts", ".css", ".html", ".md") and path not in (SCRIPT, *SHAKERS)
]
with TemporaryDirectory() as scratch:
    bundles = [Path(scratch, name) for name in ENTRIES if name.endswith(".js")]
    for path in bundles:
        bundle(SITE / ENTRIES[path.name], path)
    found = faults([*sources, *bundles])
if found:
    advice = f"Do without each, or say why it does no harm in {HERE / 'harmless.json'}."
    sys.exit("\n".join([*found, advice]))
