// All that the program asks of the page, and all that the page tells it through `hear`. The other
// side is app/platform/web/.

import {Camera} from "./camera.js";
import {isFramed} from "./frame.js";
import {Gyroscope} from "./gyroscope.js";
import {followHistory, keepInHistory} from "./history.js";
import {Keyboard} from "./keyboard.js";
import {fetchLanguage, restart} from "./language.js";
import {Player} from "./player.js";
import {Reader} from "./reader.js";
import {Speaker} from "./speaker.js";
import {storage, takePlace} from "./storage.js";
import {canRecord, Recorder} from "./video.js";

// A larger file is cut short here, and the program then refuses it.
const mostFileBytes = 128 * 2 ** 20;
const mostSceneBytes = 8 * 2 ** 20;

let hear = () => {};
const tell = (event, first = null) => hear(event, first, null);

async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, mostFileBytes).arrayBuffer());
}

// By a path that no other ever gets. A video stays where it is, and the program gets only the start
// of it, by which app/jobs/FilmFile.cpp knows it.
const videos = new Map();
const videoStartBytes = 2 ** 20;

async function handOver(event, file) {
  pendulaHost.language.needFontsFor(file.name);
  if (!/\.(mp4|m4v|mov|avi|mkv|webm|mpe?g|mts|wmv|3gp|ogv)$/i.test(file.name))
    return hear(event, file.name, await bytesOf(file));
  const path = `/videos/${crypto.randomUUID()}/${file.name}`;
  videos.set(path, file);
  hear(event, path, await bytesOf(file.slice(0, videoStartBytes)));
}

async function handOverMany(event, files) {
  // What is too large for a scene, and is no zip, needs only its row in the list.
  const isWanted = async (file) => file.size <= mostSceneBytes || await file.slice(0, 2).text() === "PK";
  const read = async (file) => ({
    name: file.webkitRelativePath || file.name,
    bytes: await isWanted(file).then((whole) => bytesOf(whole ? file : file.slice(0, 1000))).catch(() => new Uint8Array()),
  });
  hear(event, null, await Promise.all([...files].map(read)));
}

function listen(isTyping) {
  // Firefox may drop what a closing tab stores as late as pagehide. Tablets often send no beforeunload.
  for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => tell("leaving"));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) tell("leaving");
    if (!isFramed) tell("seen", !document.hidden);
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell("leftFullScreen"));

  // These come before Qt's own listeners.
  const intercept = (type, handle) => addEventListener(type, (event) => {
    if (handle(event) === false) return;
    event.preventDefault();
    event.stopPropagation();
  }, {capture: true});
  intercept("dragover", () => {});
  intercept("drop", ({dataTransfer}) => {
    if (dataTransfer.files.length > 1) handOverMany("droppedMany", dataTransfer.files);
    else if (dataTransfer.files.length) handOver("dropped", dataTransfer.files[0]);
    else tell("pasted", dataTransfer.getData("text/plain"));
  });
  intercept("paste", ({clipboardData}) => !isTyping() && tell("pasted", clipboardData.getData("text/plain")));
  // Undo and Redo are Pendula's own. The browser's would bring back old typing in Qt's unseen input.
  for (const type of ["beforeinput", "input"]) intercept(type, ({inputType}) => /^history/.test(inputType));
  intercept("contextmenu", () => {});
  intercept("gesturestart", () => {}); // Safari's zoom of the whole page
}

function graphicsName() {
  const context = document.createElement("canvas").getContext("webgl2", {failIfMajorPerformanceCaveat: true});
  if (!context) return "";
  const unmasked = context.getExtension("WEBGL_debug_renderer_info");
  const name = context.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

function pick(properties) {
  // Safari drops the answer of one that nothing holds.
  pick.input = Object.assign(document.createElement("input"), {type: "file"}, properties);
  pick.input.click();
}

function pickFile() {
  pick({onchange: ({target}) => handOver("opened", target.files[0]), oncancel: () => hear("opened", null, null)});
}

function pickScenes(asFolder) {
  pick({multiple: true, webkitdirectory: asFolder, onchange: ({target}) => handOverMany("openedScenes", target.files)});
}

/** All that a SCORM package needs of the site. */
async function fetchSite() {
  try {
    const fetchFile = async (name) => ({name, bytes: new Uint8Array(await (await release.fetchWhole(release.site + name)).arrayBuffer())});
    const licences = await fetchFile("licences/index.html");
    const texts = new TextDecoder().decode(licences.bytes).matchAll(/href="([\w.-]+\.txt)"/g);
    const names = [...release.wholeSite, ...[...texts].map(([, name]) => "licences/" + name)];
    hear("fetchedSite", null, [licences, ...await Promise.all(names.map(fetchFile))]);
  } catch {
    tell("siteOutOfReach");
  }
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(type, data) {
  try {
    if (type === "text/plain") await navigator.clipboard.writeText(data);
    else await navigator.clipboard.write([new ClipboardItem({[type]: new Blob([data], {type})})]);
  } catch {
    hear("copyRefused", null, null);
  }
}

async function paste() {
  const text = await navigator.clipboard.readText?.().catch(() => null) ?? null;
  hear(text === null ? "pasteRefused" : "pasted", text, null);
}

function setFullScreen(isWanted) {
  // Where it is refused, Present still fills the page.
  if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

export async function makeHost(activity, onFirstFrame) {
  const [places, makesMp4, language] = await Promise.all([takePlace(), canRecord(), fetchLanguage()]);
  if (activity) Object.assign(activity, {place: places.place, onAnswer: (isStored) => tell("platformAnswered", isStored)});
  const recorders = new Map();
  const players = new Map();
  let lastRecorder = 0;
  let lastPlayer = 0;
  const host = {
    ...places, makesMp4, storage, recorders, players, videos, graphicsName, pickFile, pickScenes, download, copy, paste, setFullScreen,
    keepInHistory, fetchSite, activity, tell, language, restart,
    beginSound: (sampleRate) => new Speaker(sampleRate),
    keyboard: new Keyboard(),
    gyroscope: new Gyroscope(),
    siteAddress: release.site,
    reader: new Reader((...news) => hear(...news)),
    frames: 0,

    attach(programsEar, isTyping) {
      hear = programsEar;
      listen(isTyping);
      const keyboardSink = document.querySelector("body > input");
      host.keyboard.attach(keyboardSink);
      host.reader.attach(keyboardSink);
    },
    frameDrawn() {
      if (host.frames++ > 0) return;
      // A frame leaves the history to the page around it. And nothing is told while the program is drawing.
      if (!isFramed && !activity) setTimeout(() => followHistory(tell));
      onFirstFrame();
    },
    beginVideo(width, height, framesPerSecond) {
      recorders.set(++lastRecorder, new Recorder(width, height, framesPerSecond));
      return lastRecorder;
    },
    beginPlayer(path, width, height, from) {
      players.set(++lastPlayer, new Player(videos.get(path), width, height, from));
      return lastPlayer;
    },
    beginCamera(number) {
      players.set(++lastPlayer, new Camera(number));
      return lastPlayer;
    },
    dropPlayer(id) {
      players.get(id).close();
      players.delete(id);
    },
    dropVideo(id) {
      recorders.get(id).close();
      recorders.delete(id);
    },
  };
  return host;
}
