"""Makes the browser's bytecode, with the very Python that will run it.

Python has been started on one zip of every source. A bundle holds whatever its modules import,
less what is in the bundles that it is always used with: the core, and for some of them play.
"""

import sys

STARTED_WITH = set(sys.modules) - {__name__}
SAME_LINE = 0b11101000  # starts an entry in a table of lines. Its last bits are a length, less 1
written: dict[str, list[str]] = {}  # the source that `dataclasses` writes for each module
compiled: dict[str, object] = {}  # by path


def compile_once(source: bytes, path: str, mode: str, dont_inherit: bool) -> object:
    """For `zipimport`, which would compile a module twice each time that it is imported."""
    if path not in compiled:
        compiled[path] = compile(source, path, mode, dont_inherit=dont_inherit)
    return compiled[path]


def exec_and_record(source: str, module: dict[str, str], local: dict[str, object]) -> None:
    written.setdefault(module["__name__"], []).append(source)
    exec(source, module, local)


def imported_by(names: list[str]) -> set[str]:
    before = set(sys.modules)
    for name in names:
        __import__(name)
    return set(sys.modules) - before


def tried(names: list[str]) -> set[str]:
    """Import them and then forget them, so that the next bundle finds all that it needs too."""
    modules = imported_by(names)
    for name in modules:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in sys.modules:
            vars(sys.modules[parent]).pop(child, None)
    return modules


def main() -> None:
    vars(sys.modules["zipimport"])["compile"] = compile_once
    core = STARTED_WITH | imported_by(["json", "dataclasses"])
    vars(sys.modules["dataclasses"])["exec"] = exec_and_record
    with open("/plan.json", encoding="utf-8") as file:  # noqa: PTH123
        plan = sys.modules["json"].load(file)
    contents = {"core": core | imported_by(plan["core"])}
    for name, modules in plan["rules"].items():
        contents[name] = tried(modules)
    contents["play"] = imported_by(plan["play"])
    for name, modules in plan["later"].items():
        contents[name] = contents.get(name, set()) | tried(modules)
    contents["prep"] = imported_by(plan["prep"])
    needs = share(contents, plan["shared"])

    every = set().union(*contents.values())
    if gutted := sorted(name for name in every if name.startswith(tuple(plan["gutted"]))):
        raise RuntimeError(f"Shaking would break {', '.join(gutted)}. Revise shake/wasm.ts.")
    if not written:
        raise RuntimeError("`dataclasses` no longer writes its methods with exec. Revise pack.py.")
    write_bundles(contents, list(dict.fromkeys((*plan["later"], *plan["shared"]))))
    with open("/out/needs.json", "w", encoding="utf-8") as file:  # noqa: PTH123
        sys.modules["json"].dump(needs, file)


def share(contents: dict[str, set[str]], shared: dict[str, list[str]]) -> dict[str, list[str]]:
    """Take out of each bundle what a shared one holds, and say which of those each then needs.

    A shared bundle has the modules whose names start in any of its ways, except for play's own.
    """
    needs: dict[str, list[str]] = {}
    for name, starts in shared.items():
        held = {m for each in contents.values() for m in each if m.startswith(tuple(starts))}
        held -= contents["core"] | contents["play"]
        for other, modules in contents.items():
            if other != name and modules & held:
                modules -= held
                needs.setdefault(other, []).append(name)
        contents[name] = contents.get(name, set()) | held
    return needs


def write_bundles(contents: dict[str, set[str]], later: list[str]) -> None:
    """Play's bundle says which of the `later` ones has each of their modules."""
    # Not at the top, where they would be taken for modules that the browser needs.
    import ast
    import marshal
    from _imp import is_frozen
    from importlib.util import MAGIC_NUMBER
    from os import mkdir
    from types import CodeType
    from zipfile import ZipFile, ZipInfo

    sources = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    paths = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in sources.namelist()
        if path.endswith(".py")
    }

    def bytecode(path: str) -> bytes:
        """Without functions' annotations, each of which would be a function of its own."""
        tree = ast.parse(sources.read(path))
        for node in ast.walk(tree):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
        return marshal.dumps(unlined(compile(tree, path, "exec", optimize=2)))

    def unlined(code: CodeType) -> CodeType:
        """All of a function is put on its first line, which makes its table of lines trivial."""
        eights, rest = divmod(len(code.co_code) // 2, 8)
        lines = bytes((SAME_LINE + 7, 0)) * eights + bytes((SAME_LINE + rest - 1, 0)) * bool(rest)
        inner = (unlined(each) if isinstance(each, CodeType) else each for each in code.co_consts)
        return code.replace(co_linetable=lines, co_consts=tuple(inner))

    mkdir("/out")  # noqa: PTH102  # pathlib is hollow here
    first = {"encodings", "encodings.aliases", "encodings.utf_8", "bundles"}
    with ZipFile("/out/library", "w") as boot:
        for module in sorted(first):
            path = "sitecustomize.py" if module == "bundles" else paths[module]
            unchecked = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            boot.writestr(ZipInfo(path + "c"), unchecked + bytecode(paths[module]))

    def held_in(name: str) -> list[str]:
        found = sorted(contents[name] & paths.keys() - first)
        return [m for m in found if not is_frozen(m) and not m.startswith("importlib._bootstrap")]

    for name in contents:
        codes: dict[str, bytes | str] = {
            module: bytecode(paths[module]) for module in held_in(name)
        }
        methods = {
            source: marshal.dumps(unlined(compile(source, "<string>", "exec")))
            for module in codes
            for source in written.get(module, ())
        }
        for other in later if name == "play" else ():
            codes = dict.fromkeys(held_in(other), other) | codes
        bundle = {m: (paths[m].endswith("__init__.py"), code) for m, code in codes.items()}
        with open(f"/out/{name}", "wb") as file:  # noqa: PTH123
            file.write(marshal.dumps((bundle, methods)))
