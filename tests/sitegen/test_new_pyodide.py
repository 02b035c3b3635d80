"""Each trick that leans on the insides of Pyodide or a library stops the build when they change."""

import gzip

import pytest

from doorrules.errors import DoorRulesError
from doorrules.sitegen import runtime
from doorrules.sitegen.assets import Assets
from doorrules.sitegen.toolchain import cached, deno

SCRIPT, WASM = (path.as_uri() for path in runtime.SHAKERS)
VARIABLES = "'var ' + 'a,'.repeat(6000) + 'a;'"


@pytest.mark.parametrize(
    ("call", "missing"),
    [
        ("makeTrampolineOptional('function other(){}')", "getPyEMTrampolinePtr"),
        ("withoutBridge('function other(){}')", "pyodide_js_init"),
        ("namedIn('let a, b;', '')", "var"),
        (f"namedIn({VARIABLES}, '')", "assignWasmExports"),
    ],
)
def test_another_script_fails_the_build(call, missing):
    with pytest.raises(DoorRulesError, match=f"exactly one .*{missing}"):
        deno("eval", "--frozen", f"(await import('{SCRIPT}')).{call}")


@pytest.mark.parametrize("text", ["b", "ba", "a....b"])
def test_landmarks_that_are_gone_swapped_or_far_apart_fail_the_build(text):
    call = f"between(['a', 'b'], (mark) => '{text}'.indexOf(mark), 3)"
    with pytest.raises(DoorRulesError, match="should have a, then b"):
        deno("eval", "--frozen", f"(await import('{WASM}')).{call}")


def test_importing_a_module_whose_library_is_shaken_out_fails_the_build(monkeypatch):
    monkeypatch.setattr(runtime, "PREP", ["sqlite3"])
    monkeypatch.setattr(runtime, "PLAY", [])  # with none of our own, the packing is soon done
    monkeypatch.setattr(runtime, "later", dict)
    with pytest.raises(DoorRulesError, match="Shaking would break _sqlite3"):
        runtime.runtime_files()


def test_a_hollow_module_that_has_moved_fails_the_build(monkeypatch):
    monkeypatch.setattr(runtime, "HOLLOW", ("jinja2/gone.py",))
    with pytest.raises(DoorRulesError, match=r"jinja2/gone\.py cannot be hollowed"):
        runtime.runtime_files()


@pytest.mark.parametrize(
    ("name", "was", "now"),
    [
        ("pyodide.js", b"_PyObject_CallMethod", b"_PyObject_CallOther"),
        ("pyodide.wasm", b"PyImport_ImportModule", b"PyImport_ImportOthers"),
    ],
)
def test_a_shaken_pyodide_that_does_not_start_fails_the_build(monkeypatch, name, was, now):
    def spoil(kind, inputs, make):
        files = cached(kind, inputs, make)
        if name in files:
            files[name] = (
                files[name].replace(was, now)
                if name.endswith(".js")
                else gzip.compress(gzip.decompress(files[name]).replace(was, now), 1, mtime=0)
            )
        return files

    monkeypatch.setattr(runtime, "cached", spoil)
    with pytest.raises(DoorRulesError, match="could not roll a door"):
        Assets()
