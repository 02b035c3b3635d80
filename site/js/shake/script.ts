// Takes out of Pyodide's script what only compiled extensions would use, since we load none.
//
// For them it links some 8,500 symbols at every start, and carries all of Emscripten's libraries,
// such as WebGL and SDL. We cut the lists that name them, and Terser drops what is then unused.
import { minify } from "terser";

/** The script's own record of the exports: the list of their variables, and its assignments. */
const VARIABLES = /(?<=var )[\w$,]{10000,}/g;
const ASSIGNMENTS = /(?<=function assignWasmExports\(wasmExports\)\{)[^}]*/g;
const IMPORTS = /(?<=wasmImports=\{)[^}]+/g;

/** A line that hands a function to the page, and one that says how an extension would call it. */
const PUBLISHED = /(?<=;)Module\["(\w+)"\]=\1;/g;
const SIGNATURES = /(?<=[;}])[\w$]+\.sig="\w+";/g;

/** Each gives every function an address for extensions to call, which takes 20 ms. */
const ADDRESSING = [/updateGOT\(origExports\);/g, /updateTableMap\(0,wasmTable\.length\)/g];
/** The bridge to JavaScript, which we do without, is the body of this function. */
const BRIDGE = /(?<=function pyodide_js_init\(\)\{).*(?=\}var StackSwitching=)/gs;
const TRAMPOLINE = /function getPyEMTrampolinePtr\(\)\{/g;

/** A new Pyodide may no longer match, and then the build must stop. */
function find(pattern: RegExp, script: string, many = false) {
  const found = script.match(pattern) ?? [];
  if (!found[0] || found.length > 1 !== many) {
    const count = many ? "several of" : "exactly one";
    throw new Error(`Pyodide's script should have ${count} ${pattern}. Revise shake/script.ts.`);
  }
  return found[0];
}

function change(script: string, pattern: RegExp, to: (found: string) => string, many = false) {
  find(pattern, script, many);
  return script.replace(pattern, to);
}

/**
 * CPython calls C functions through a trampoline of wasm, which hangs or crashes tabs on iOS 18
 * (Pyodide's issues 5428 and 5670). Given a null pointer, it uses one of JavaScript instead.
 */
export function makeTrampolineOptional(script: string) {
  return change(script, TRAMPOLINE, (start) => `${start}if(Module.noWasmTrampoline)return 0;`);
}

export const withoutBridge = (script: string) => change(script, BRIDGE, () => "");

/** Whether Pyodide's script or our `starter` names one of the wasm's exports. */
export function namedIn(script: string, starter: string) {
  const code = script.replace(find(VARIABLES, script), "").replace(find(ASSIGNMENTS, script), "");
  const words = new Set((code + starter).match(/[\w$]+/g));
  return (name: string) => words.has(name) || words.has(`_${name}`);
}

/** The script, with only what this wasm and our `starter` need of it. */
export async function shakeScript(script: string, wasm: WebAssembly.Module, starter: string) {
  const exports = new Set(WebAssembly.Module.exports(wasm).map(({ name }) => name));
  const imports = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));
  const assignments = find(ASSIGNMENTS, script).split(";")
    .filter((each) => exports.has(each.match(/wasmExports\["(.+?)"\]/)![1])).join(";");
  const imported = (list: string) =>
    list.split(",").filter((each) => imports.has(each.split(":")[0])).join();

  script = change(script, ASSIGNMENTS, () => assignments);
  script = change(script, VARIABLES, () => assignments.match(/[\w$]+(?==)/g)!.join());
  script = change(script, IMPORTS, imported);
  for (const pattern of ADDRESSING) script = change(script, pattern, () => "");
  script = change(script, SIGNATURES, () => "", true);
  const read = script.replace(PUBLISHED, "").match(/(?<=Module(\.|\["))\w+/g)!;
  const kept = new Set([...read, ...starter.match(/\w+/g)!]);
  script = change(script, PUBLISHED, (line) => kept.has(line.split('"')[1]) ? line : "", true);
  // Terser keeps every name that a direct `eval` could see.
  script = change(script, /\beval\(/g, () => "(0,eval)(", true);
  const options = { module: true, compress: { passes: 3 } };
  return (await minify(makeTrampolineOptional(script), options)).code!;
}
