// Takes out of Pyodide's wasm the exports, libraries and tables that we never use.
//
// The linker keeps each library in one piece, so a landmark at either end is enough to find it.
// `GUTTED` in sitegen/runtime.py names the modules that would need what is gone.
import binaryen from "binaryen";

/** LZMA, SQLite and Zstandard run from the first of these functions up to the second. */
const LIBRARIES = ["lzma_version_number", "emscripten_GetProcAddress"];
/** The linker merges functions that are alike, so one shorter than this may be in use elsewhere. */
const SHORT = 1000; // characters of wasm's text

/** The tables of the Chinese, Japanese and Korean codecs lie between these two docstrings. */
const CODECS = ["Python wrapper for Expat parser.", "encode($self, /, input, errors=None)"];

// What Pyodide is built with. Given any more, Binaryen writes what some browsers cannot read.
const { Features: has } = binaryen;
const FEATURES = has.MutableGlobals | has.NontrappingFPToInt | has.BulkMemory | has.BulkMemoryOpt |
  has.SignExt | has.ExceptionHandling | has.ReferenceTypes | has.Multivalue;

/** Binaryen's own types for these are out of date. */
interface Segments {
  getNumDataSegments(): number;
  getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer };
}

const upTo = (count: number) => [...Array(count).keys()];

/** A new Pyodide may have moved a landmark, and then the build must stop. */
export function between(landmarks: string[], placeOf: (landmark: string) => number, most: number) {
  const [from, to] = landmarks.map(placeOf);
  if (from < 0 || to <= from || to - from > most) {
    throw new Error(
      `Pyodide's wasm should have ${landmarks.join(", then ")}. Revise shake/wasm.ts.`,
    );
  }
  return [from, to];
}

function emptyLibraries(module: binaryen.Module) {
  const functions = upTo(module.getNumFunctions()).map((n) => module.getFunctionByIndex(n));
  const placeOf = (name: string) => {
    const found = module.getExport(name);
    return found ? functions.indexOf(module.getFunction(binaryen.getExportInfo(found).value)) : -1;
  };
  for (const each of functions.slice(...between(LIBRARIES, placeOf, 3000))) {
    const { name, params, results, body } = binaryen.getFunctionInfo(each);
    if (binaryen.emitText(body).length < SHORT) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

function blankCodecs(module: binaryen.Module & Segments) {
  const { initial, max } = module.getMemoryInfo();
  const memory = new Uint8Array(initial * 2 ** 16);
  for (const n of upTo(module.getNumDataSegments())) {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(n));
    memory.set(new Uint8Array(data), offset);
  }
  const text = new TextDecoder("latin1").decode(memory);
  memory.fill(0, ...between(CODECS, (docstring) => text.indexOf(docstring), 700_000));
  module.setMemory(initial, max!, null, [{ offset: module.i32.const(0), data: memory }]);
}

export function shakeWasm(wasm: Uint8Array<ArrayBuffer>, isUsed: (name: string) => boolean) {
  const module = binaryen.readBinary(wasm) as binaryen.Module & Segments;
  module.setFeatures(FEATURES);
  emptyLibraries(module);
  blankCodecs(module);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
    if (!isUsed(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements", "memory-packing"]);
  return module.emitBinary() as Uint8Array<ArrayBuffer>;
}
