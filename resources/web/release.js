// One release of the site, and how it gets into the browser's cache. The page does that on a first
// visit, with a progress bar, and the service worker does it for an update. It is no module, since
// Firefox's service workers cannot import one.

self.release = (() => {
  const site = new URL(".", location.href).href;
  const folder = `${site}@FOLDER@/`; // Named after what is in it, so releases never mix.
  const cachePrefix = `pendula ${site} `;
  const cacheName = cachePrefix + "@FOLDER@";
  const programUrl = folder + "pendula.wasm"; // In the cache only: the site has it packed.
  const programBytes = Number("@PROGRAM_BYTES@");
  const packedBytes = Number("@PACKED_BYTES@");
  const files = "@FILES@".split(" ").map((name) => site + name);
  const extras = "@EXTRAS@".split(" "); // Languages and fonts, in the folder

  async function fetchWhole(url, options) {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    return response;
  }

  async function fetchThrough(name, stream) {
    const {body} = await fetchWhole(folder + name);
    return new Response(body.pipeThrough(stream)).arrayBuffer();
  }

  // The page unpacks it with a Brotli decoder of its own. A plain host compresses with gzip at best,
  // which is a third larger, and Chromium lends a script no other.
  async function fetchProgram(showShare) {
    let bytes = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        showShare((bytes += chunk.length) / packedBytes);
        stream.enqueue(chunk);
      },
    });
    const [packed, unpacker] = await Promise.all([
      fetchThrough("program.bin", counter),
      fetchThrough("unpacker.bin", new DecompressionStream("gzip")),
    ]);
    const {instance} = await WebAssembly.instantiate(unpacker, {env: {emscripten_notify_memory_growth() {}}});
    const {memory, malloc, BrotliDecoderDecompress} = instance.exports;
    const [input, room, output] = [packed.byteLength, 4, programBytes].map((size) => malloc(size));
    new Uint8Array(memory.buffer).set(new Uint8Array(packed), input);
    new DataView(memory.buffer).setUint32(room, programBytes, true);
    if (!BrotliDecoderDecompress(packed.byteLength, input, room, output)) throw new Error("The download is damaged");
    return new Response(new Uint8Array(memory.buffer, output, programBytes), {headers: {"Content-Type": "application/wasm"}});
  }

  async function fetchPage() {
    const page = await (await fetchWhole(site + "index.html", {cache: "no-cache"})).text();
    if (!page.includes("@FOLDER@")) throw new Error("The site is being updated");
    return new Response(page, {headers: {"Content-Type": "text/html; charset=utf-8"}});
  }

  /** Throws if the network fails. False if the browser has no room for it. */
  async function store(showShare = () => {}) {
    const cache = await caches.open(cacheName);
    const keep = async (url, fetchIt) => {
      if (await cache.match(url)) return true;
      return cache.put(url, await fetchIt()).then(() => true, () => false);
    };
    const kept = await Promise.all([
      keep(site, fetchPage),
      keep(programUrl, () => fetchProgram(showShare)),
      ...files.map((url) => keep(url, () => fetchWhole(url, {cache: "no-cache"}))),
    ]);
    return kept.every(Boolean);
  }

  // Every release has a page of its own at the one address.
  const stored = async (url) => self.caches?.match(url, url.startsWith(site + "app-") ? {} : {cacheName}).catch(() => undefined);

  /** Chromium keeps compiled code only for a response that a service worker gives straight from the cache. */
  async function program(showShare) {
    const found = await stored(programUrl);
    if (!found) return fetchProgram(showShare);
    return navigator.serviceWorker?.controller ? fetch(programUrl) : found;
  }

  /** Each is kept from its first use on. */
  async function extra(name) {
    const found = await stored(folder + name);
    if (found) return found;
    const response = await fetchWhole(folder + name);
    const copy = response.clone();
    self.caches?.open(cacheName).then((cache) => cache.put(folder + name, copy)).catch(() => {});
    return response;
  }

  async function dropOthers() {
    const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  const wholeSite = ["index.html", "service-worker.js", ..."@FILES@".split(" "),
                     ...["program.bin", "unpacker.bin", "platform.html", ...extras].map((name) => "@FOLDER@/" + name)];

  return {site, folder, programUrl, wholeSite, extras, extra, fetchWhole, store, stored, program, dropOthers};
})();
