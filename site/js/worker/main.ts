// The Web Worker. It passes each request to Python's one entry point, and the reply back.
import type { Download, FromWorker, ToWorker } from "../protocol.ts";
import { ENTRY, mountBundle, serveRequest } from "./entry.ts";
import { bytes, download, keepDownloads, ROOT } from "./files.ts";
import { LIBRARY, type Python, PythonError, startPython } from "./interpreter.ts";
import { BINARY, loadSnapshot, replaceSnapshot, START } from "./snapshot.ts";

const AFTER_THE_FIRST_ROLL = 500; // ms
const UNTIL_DRAWN = 30; // ms after a reply, before work that could hold up the page or the next tap
const QUIET = 3000; // ms for which a device that has been here before leaves the bundles for later
const PATIENCE = 10_000; // ms for one of those to arrive, while other taps wait behind it
const NO_SIGNAL = "It needs a part of the site that is not stored yet. Try again with a signal.";

/** The bundles that a page cannot do without. */
const needed = (bundles: Download[]) => bundles.filter(({ later }) => !later);
const mounted = new Set<string>();
let isRestored = false;
let resting: ReturnType<typeof setTimeout>;
const started = start();
started.catch(() => {}); // each request reports it
let queue: Promise<unknown> = Promise.resolve();

async function start() {
  const [script, , library, core] = START.runtime;
  const glue = import(ROOT + script.url);
  glue.catch(() => {}); // `startPython` reports it
  const own = START.app ? needed(START.bundles) : [];
  if (!START.app) needed(START.bundles).forEach(bytes);
  const snapshot = await loadSnapshot();
  if (snapshot) {
    try {
      const wasm = WebAssembly.compileStreaming(snapshot.binary);
      const python = await startPython(glue, wasm, {}, snapshot.memory);
      python.call(ENTRY);
      for (const name of snapshot.bundles) mounted.add(name);
      isRestored = true;
      return START.game && START.game !== snapshot.game ? await keepStart(python) : python;
    } catch {
      mounted.clear(); // start plainly instead, which replaces the snapshot
    }
  }
  const wasm = WebAssembly.compileStreaming(download(BINARY));
  const files = { [LIBRARY]: bytes(library), "/bundle": bytes(core) };
  own.forEach(bytes);
  const python = await startPython(glue, wasm, files);
  python.call(ENTRY);
  await mount(python, own);
  if (START.app) python.call(`doorrules.browser.${START.app}`);
  return keepStart(python);
}

/** This comes before any request, so that the snapshot holds nothing of a user's. */
async function keepStart(python: Python) {
  let { game } = START;
  const request = JSON.stringify({ app: "warming", game });
  if (game) await serve(python, START.bundles, request).catch(() => game = "");
  const snapshot = { memory: python.snapshot(), bundles: [...mounted], game };
  setTimeout(() => replaceSnapshot(snapshot), AFTER_THE_FIRST_ROLL);
  return python;
}

async function mount(python: Python, bundles: Download[]) {
  const lacking = bundles.filter(({ name }) => !mounted.has(name));
  const contents = await Promise.all(lacking.map(bytes));
  lacking.forEach(({ name }, n) => {
    mountBundle(python, contents[n]);
    mounted.add(name);
  });
}

/** Where Python lacks a bundle, its reply is just that bundle's name, and we ask again. */
async function serve(
  python: Python,
  bundles: Download[],
  request: string,
  file?: Blob,
): Promise<string> {
  if (file) {
    python.files.writeFile("/upload", new Uint8Array(await file.arrayBuffer()), { canOwn: true });
  }
  const reply = serveRequest(python, request);
  const lacking = bundles.find(({ name }) => name === reply);
  if (!lacking) return reply;
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  await Promise.race([bytes(lacking), late]).catch(() => {
    throw new PythonError(NO_SIGNAL); // all else still works
  });
  await mount(python, [lacking]);
  return serve(python, bundles, request, file);
}

/** Have them at hand before the signal drops. One at a time, so as not to hold up the one in use. */
async function fetchAhead(bundles: Download[]) {
  for (const file of bundles.filter(({ later }) => later)) await bytes(file).catch(() => {});
}

async function answer(asked: ToWorker): Promise<FromWorker> {
  const { id, request, file, keep } = asked;
  const bundles: Download[] = JSON.parse(asked.bundles);
  let python: Python | undefined;
  try {
    python = await started;
    await mount(python, needed(bundles));
    if (!request) setTimeout(fetchAhead, isRestored ? QUIET : 0, bundles);
    if (keep) await keepDownloads().catch(() => {}); // the service worker will meet the same fault
    return { id, reply: request ? await serve(python, bundles, request, file) : "null" };
  } catch (error) {
    const fatal = !(python && request && error instanceof PythonError);
    if (fatal) await replaceSnapshot();
    return { id, error: (error as Error).message, fatal };
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(async () => {
    clearTimeout(resting);
    const message = await answer(data);
    postMessage(message);
    if (!("reply" in message)) return;
    const python = await started;
    resting = setTimeout(() => python.call(ENTRY, "rest"), UNTIL_DRAWN);
  }).catch(reportError);
});
