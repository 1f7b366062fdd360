// Gets the page ready for threads, and starts the program; or says why it cannot.

import {isActivity, joinActivity} from "./activity.js";
import {behaveInFrame, isFramed, mayHaveThreads} from "./frame.js";
import {keepApart} from "./storage.js";
import {declareLanguage, tr} from "./words.js";

const element = (id) => document.getElementById(id);
const reloadedKey = "pendula/reloaded";

class Refusal extends Error {}

// Frames of one page share their session storage, but each has its own entry in the history.
const lastReload = () => isFramed ? history.state?.reloadedAt : sessionStorage.getItem(reloadedKey);
const noteReload = (time) => isFramed ? history.replaceState({reloadedAt: time}, "") : sessionStorage.setItem(reloadedKey, time);

function say(words, isLoading = false) {
  element("cover").hidden = false;
  Object.assign(element("words"), {textContent: words, hidden: false});
  element("new-tab").hidden = true;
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
    throw new Refusal(tr("This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later."));
  if (!isSecureContext)
    throw new Refusal(tr("Pendula needs an address that starts with https."));
}

function reload() {
  // Chromium would bring this very page back from its cache at a later reload, still waiting here.
  // It keeps no page that holds a lock.
  return navigator.locks.request("pendula/reloading", {mode: "shared"}, () => new Promise(() => location.reload()));
}

/** On a first visit, or after a forced reload, the page has come without the worker's headers. */
async function becomeIsolated() {
  const blocked = new Refusal(tr("Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data."));
  try {
    if (!navigator.serviceWorker || Date.now() - (lastReload() ?? 0) < (isFramed ? 20_000 : 3000)) throw blocked;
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
  noteReload(Date.now());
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

/** Leaves only the picture and the button, as the page itself has put them. */
function offerNewTab() {
  for (const id of ["words", "progress"]) element(id).hidden = true;
  element("new-tab").hidden = false;
}

/** The work of each activity and of each embedded link is kept apart from all other. */
async function takeOwnStorage(link) {
  const activity = isActivity ? await joinActivity(say) : null;
  if (activity) await keepApart(`activity ${activity.key}`);
  else if (isFramed) await keepApart(`frame ${link}`);
  return activity;
}

function noteFirstFrame() {
  performance.mark("first frame");
  element("cover").hidden = true;
  try {
    noteReload(0);
  } catch {} // Storage is turned off, which the window says.
  navigator.serviceWorker?.controller?.postMessage({started: release.folder});
  // This looks for an update, and fills the cache where the host itself sends the headers.
  navigator.serviceWorker?.register("service-worker.js").then((found) => found.update()).catch(() => {});
}

function translatePage() {
  declareLanguage();
  element("reader-switch").textContent = tr("Use with a screen reader");
  element("new-tab").textContent = tr("Open Pendula in a new tab");
  element("licences").firstChild.textContent = tr("Licences and source");
  element("progress").ariaLabel = tr("Loading…");
}

async function start() {
  translatePage();
  if (isFramed && !crossOriginIsolated && !mayHaveThreads()) return;
  checkBrowser();
  say(tr("Loading…"), true);
  if (!crossOriginIsolated) {
    try {
      await becomeIsolated();
    } catch (error) {
      if (isFramed) return offerNewTab();
      throw error;
    }
  }
  await takeWaitingUpdate();

  // The program is compiled, and its threads are started, while the rest of the page is made ready.
  const [link] = location.hash.split("&picture=");
  const started = {};
  const compiled = WebAssembly.compileStreaming(release.program(showShare));
  const hosted = Promise.all([takeOwnStorage(link), import("./host.js")]).then(async ([activity, {makeHost}]) => {
    window.pendulaHost = await makeHost(activity, noteFirstFrame);
    if (isFramed) behaveInFrame(started, pendulaHost.tell);
  });
  const ready = Promise.all([compiled, hosted]);
  ready.catch(stop);
  await loadScript(release.folder + "pendula.js");
  started.program = await window.pendula_entry({
    arguments: [link],
    qtContainerElements: [element("window")],
    instantiateWasm: (imports, receive) => {
      ready.then(([program]) => WebAssembly.instantiate(program, imports).then((instance) => receive(instance, program), stop), () => {});
      return {};
    },
    onAbort: stop,
  });
  started.greet?.();
}

function stop(error) {
  if (!(error instanceof Refusal)) console.error(error);
  if (isFramed && error instanceof Refusal) return offerNewTab();
  say(error instanceof Refusal ? error.message
    : element("cover").hidden ? tr("Pendula has stopped. Reload the page to carry on.")
    : tr("Pendula could not be loaded. Check the connection, and reload the page."));
}

// A thread's crash comes as an ErrorEvent.
const stopIfCrashed = (error) => (error instanceof WebAssembly.RuntimeError || error instanceof ErrorEvent) && stop(error);
addEventListener("error", ({error}) => stopIfCrashed(error));
addEventListener("unhandledrejection", ({reason}) => stopIfCrashed(reason));
start().catch(stop);
