// Gets Python's files, from the offline copy or else from the host.
import { cacheName, type Download, type FromWorker } from "../protocol.ts";

export const ROOT = new URL("..", location.href).href;

let wanted = 0;
let received = 0;
const inflated = new Map<string, Promise<Uint8Array>>();
const fetched = new Map<string, Response>();

/** The service worker would give the same, but later, and it may not have charge of us yet. */
export async function stored(cache: string, key: string) {
  try {
    return await caches.match(key, { cacheName: cache });
  } catch {
    return undefined;
  }
}

async function fromHost({ url, size }: Download) {
  wanted += size;
  const response = await fetch(ROOT + url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  fetched.set(ROOT + url, response.clone());
  const counted = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      postMessage({ progress: received / wanted } satisfies FromWorker);
      onward.enqueue(chunk);
    },
  });
  return response.body!.pipeThrough(counted);
}

/** The file, inflated as it arrives. */
export async function download(file: Download) {
  const body = (await stored(cacheName(ROOT), ROOT + file.url))?.body ?? await fromHost(file);
  // `compileStreaming` needs this type, and nothing checks that of the other files.
  const headers = { "content-type": "application/wasm" };
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** A file is fetched only once, unless that fails. */
export function bytes(file: Download) {
  if (!inflated.has(file.url)) {
    const coming = download(file).then(async (found) => new Uint8Array(await found.arrayBuffer()));
    coming.catch(() => inflated.delete(file.url));
    inflated.set(file.url, coming);
  }
  return inflated.get(file.url)!;
}

/** Put what has been fetched into the offline copy, which then need not fetch it again. */
export async function keepDownloads() {
  const responses = [...fetched];
  fetched.clear();
  const cache = await caches.open(cacheName(ROOT));
  for (const [url, response] of responses) await cache.put(url, response);
}
