// Gets the page ready for threads, and starts the program; or says why it cannot.

import {makeHost} from "./host.js";

const element = (id) => document.getElementById(id);
const reloadedKey = "pendula/reloaded";

class Refusal extends Error {}

function say(words, isLoading = false) {
  element("cover").hidden = false;
  element("words").textContent = words;
  element("progress").hidden = !isLoading;
}

function showShare(share) {
  element("progress").value = share;
}

function checkBrowser() {
  // The smallest module with a SIMD instruction, and the smallest with a try block.
  const header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const simd = [10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];
  const exceptions = [10, 8, 1, 6, 0, 6, 64, 25, 11, 11];
  const runs = (code) => window.WebAssembly?.validate(new Uint8Array([...header, ...code]));
  if (!runs(simd) || !runs(exceptions) || !window.DecompressionStream || !AbortSignal.timeout)
    throw new Refusal("This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.");
  if (!isSecureContext)
    throw new Refusal("Pendula needs an address that starts with https.");
  if (window.top !== window && !crossOriginIsolated) {
    Object.assign(element("new-tab"), {href: location.href, hidden: false});
    throw new Refusal("Pendula cannot run inside another page.");
  }
}

function reload() {
  // Chromium would bring this very page back from its cache at a later reload, still waiting here.
  // It keeps no page that holds a lock.
  return navigator.locks.request("pendula/reloading", {mode: "shared"}, () => new Promise(() => location.reload()));
}

/** On a first visit, or after a forced reload, the page has come without the worker's headers. */
async function becomeIsolated() {
  const blocked = new Refusal("Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.");
  try {
    if (!navigator.serviceWorker || Date.now() - sessionStorage.getItem(reloadedKey) < 3000) throw blocked;
  } catch {
    throw blocked;
  }
  await release.store(showShare);
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {
    throw blocked;
  });
  if (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    while (!["activating", "activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, {once: true}));
  }
  sessionStorage.setItem(reloadedKey, Date.now());
  await reload();
}

/** The page moves to an update only here, before any work has begun. */
async function takeWaitingUpdate() {
  const update = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!update) return;
  const {port1, port2} = new MessageChannel();
  const hasTakenOver = await new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    port1.onmessage = () => resolve(false);
    setTimeout(() => resolve(false), 1500); // Chromium may put it off for minutes.
    update.postMessage("take over", [port2]);
  });
  if (hasTakenOver) await reload();
}

function loadScript(url) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), {src: url, onload, onerror}));
  });
}

async function start() {
  checkBrowser();
  say("Loading…", true);
  if (!crossOriginIsolated) await becomeIsolated();
  await takeWaitingUpdate();

  const link = location.hash;
  const [program, host] = await Promise.all([
    WebAssembly.compileStreaming(release.program(showShare)),
    makeHost(() => {
      performance.mark("first frame");
      element("cover").hidden = true;
      try {
        sessionStorage.removeItem(reloadedKey);
      } catch {} // Storage is turned off, which the window says.
      navigator.serviceWorker?.controller?.postMessage({started: release.folder});
      // This looks for an update, and fills the cache where the host itself sends the headers.
      navigator.serviceWorker?.register("service-worker.js").then((found) => found.update()).catch(() => {});
    }),
    loadScript(release.folder + "pendula.js"),
  ]);
  window.pendulaHost = host;
  await window.pendula_entry({
    arguments: [link],
    qtContainerElements: [element("window")],
    instantiateWasm: (imports, receive) => {
      WebAssembly.instantiate(program, imports).then((instance) => receive(instance, program), stop);
      return {};
    },
    onAbort: stop,
  });
}

function stop(error) {
  if (!(error instanceof Refusal)) console.error(error);
  say(error instanceof Refusal ? error.message
    : element("cover").hidden ? "Pendula has stopped. Reload the page to carry on."
    : "Pendula could not be loaded. Check the connection, and reload the page.");
}

// A thread's crash comes as an ErrorEvent.
const stopIfCrashed = (error) => (error instanceof WebAssembly.RuntimeError || error instanceof ErrorEvent) && stop(error);
addEventListener("error", ({error}) => stopIfCrashed(error));
addEventListener("unhandledrejection", ({reason}) => stopIfCrashed(reason));
start().catch(stop);
