"""Each sample names a feature that MDN dates after Safari 16.4 or Chrome 112, or none."""

import pytest

from tests.floor import faults

TOO_NEW = [
    ("ts", "Promise.withResolvers();", "Promise.withResolvers"),
    ("ts", "const { withResolvers } = Promise;", "Promise.withResolvers"),
    ("ts", "new Uint8Array(1).buffer.transfer(0);", "ArrayBuffer.transfer"),
    ("ts", "new Uint8Array(1).toBase64();", "Uint8Array.toBase64"),
    ("ts", "new Map().keys().map(String);", "Iterator.map"),
    ("ts", "new Set([1]).union(new Set([2]));", "Set.union"),
    ("ts", "Object.groupBy([1], String);", "Object.groupBy"),
    ("ts", "URL.parse('a');", "URL.parse"),
    ("ts", "AbortSignal.any([]);", "AbortSignal.any"),
    ("ts", "document.querySelector('nav')!.hidePopover();", "HTMLElement.hidePopover"),
    ("ts", "document.startViewTransition();", "Document.startViewTransition"),
    ("ts", "requestIdleCallback(() => {});", "requestIdleCallback"),
    ("ts", "new CloseWatcher();", "CloseWatcher"),
    ("js", "export const f = (e) => e.transfer(0);", "transfer"),
    ("js", "export const f = (e) => e.checkVisibility();", "checkVisibility"),
    ("js", "/[a]/v.test('a');", "is not ES2023"),
    ("css", "a { & b { top: 0 } }", "nesting"),
    ("css", "a { b { top: 0 } }", "nesting"),
    ("css", "a { b:hover { top: 0 } }", "nesting"),
    ("css", "a { .b { top: 0 } }", "nesting"),
    ("css", "a { @media print { top: 0 } }", "nesting"),
    ("css", "a { --ink: light-dark(red, blue) }", "light-dark"),
    ("css", "a { color: rgb(from red r g b) }", "relative_syntax"),
    ("css", "a { field-sizing: content }", "field-sizing"),
    ("css", "a { grid-template-columns: subgrid }", "subgrid"),
    ("css", "a:user-invalid { top: 0 }", "user-invalid"),
    ("css", "@starting-style { a { top: 0 } }", "starting-style"),
    ("css", "@media (scripting: none) { a { top: 0 } }", "scripting"),
    ("html", "<nav{% if x %} popover{% endif %}></nav>", "popover"),
    ("html", '<button popovertarget="{{ x }}"></button>', "popovertarget"),
    ("html", '<details name="one"></details>', "details.name"),
    ("md", "Find it: <search></search>", "search"),
]
OLD_ENOUGH = [
    ("ts", "[1].map(String).at(-1); JSON.parse('1'); new ArrayBuffer(1).transfer?.(0);"),
    ("ts", "const ours = { union() {} }; ours.union(); let type: PromiseWithResolvers<1>;"),
    ("css", "@media print { a:has(b) { height: 1dvh; color: color-mix(in srgb, red, blue) } }"),
    ("html", "<dialog inert><details open></details></dialog>"),
]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """What the check says of each sample."""
    folder = tmp_path_factory.mktemp("samples")
    samples = enumerate([*TOO_NEW, *OLD_ENOUGH])
    paths = {text: folder / f"{n}.{kind}" for n, (kind, text, *_) in samples}
    for text, path in paths.items():
        path.write_text(text, "utf-8")
    said = faults(paths.values())
    return {text: "\n".join(f for f in said if str(path) in f) for text, path in paths.items()}


@pytest.mark.parametrize(("text", "feature"), [sample[1:] for sample in TOO_NEW])
def test_what_is_too_new_is_named(found, text, feature):
    assert feature in found[text]


@pytest.mark.parametrize("text", [text for _, text in OLD_ENOUGH])
def test_what_is_old_enough_passes(found, text):
    assert found[text] == ""
