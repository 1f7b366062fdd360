// The site's size and speed in Chromium with no GPU. docs/performance.md has the targets.
// Usage: scripts/test-web --benchmark [start] [frames] [throttled] [map] [hour]
// With no part named it runs all but `hour`, which takes 20 minutes.
// PENDULA_SITE names the folder of another site, such as an earlier one to compare with.

import {execFileSync} from "node:child_process";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import {brotliCompressSync} from "node:zlib";
import {Host, root} from "./host.js";
import {eventually, launch, Tab, wide} from "./tab.js";

const host = await new Host().start();
const report = (what, figure) => console.log(`${what.padEnd(48)}${figure}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const firstFrameTime = (tab) => eventually(() => tab.page.evaluate(
  () => performance.timeOrigin + performance.getEntriesByName("first frame")[0].startTime));

/** Each measurement has a new browser, with empty caches. */
async function inABrowser(measure) {
  const browser = await launch();
  try {
    return await measure(new Tab(await browser.newPage()), browser);
  } finally {
    await browser.close();
  }
}

/** The time in ms at which the picture and a filled part of the bar are both there, at 20 Mbit/s. */
async function welcome(tab) {
  await tab.page.emulateNetworkConditions({download: 20e6 / 8, upload: 5e6 / 8, latency: 20});
  await tab.page.evaluateOnNewDocument(() => requestAnimationFrame(function look() {
    if (document.querySelector("#picture:not([hidden])") && document.getElementById("progress").value > 0) window.welcomedAt = performance.now();
    else requestAnimationFrame(look);
  }));
  await tab.page.goto(host.url + "#lesson:period");
  return eventually(() => tab.page.evaluate(() => window.welcomedAt));
}

async function starts(tab) {
  host.served = [];
  await tab.page.goto(host.url).catch(() => {}); // A first visit reloads.
  const first = await firstFrameTime(tab) - host.served.find(({name}) => name.endsWith("program.bin")).time;
  const served = [...host.served];
  await sleep(15_000); // The browser stores the code that it has compiled.
  await tab.page.goto("about:blank");
  const asked = Date.now();
  await tab.page.goto(host.url);
  return {served, first, second: await firstFrameTime(tab) - asked};
}

/** The ms from each move of a held bob to the end of the frame that shows it. */
async function drags(tab) {
  await tab.press(" ");
  await tab.started();
  const {x, y} = await tab.locate("Bob 3 of pendulum A");
  await tab.page.evaluate(() => {
    document.getElementById("reader-switch").click();
    const {frameDrawn} = pendulaHost;
    let movedAt = null;
    window.waits = [];
    addEventListener("pointermove", ({timeStamp, buttons}) => buttons && (movedAt ??= timeStamp), {capture: true});
    pendulaHost.frameDrawn = () => {
      const since = movedAt;
      movedAt = null;
      if (since) setTimeout(() => window.waits.push(performance.now() - since));
      frameDrawn();
    };
  });
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  for (let move = 1; move <= 60; ++move) {
    await tab.page.mouse.move(x + 80 * Math.sin(move / 5), y + 80 * Math.cos(move / 5));
    await sleep(60);
  }
  const waits = (await tab.page.evaluate(() => window.waits)).toSorted((a, b) => a - b);
  report("  A drag is answered in", `${median(waits).toFixed(0)} ms; nine in ten within ${waits[Math.floor(0.9 * waits.length)].toFixed(0)} ms`);
}

/** The page's is the busiest. Chromium has others for its own pages. */
async function pagesProcess(browser) {
  const {processInfo} = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({type}) => type === "renderer").toSorted((a, b) => b.cpuTime - a.cpuTime)[0];
}

async function frames(tab, browser, deviceScaleFactor, slowness) {
  const sample = async () => ({...await pagesProcess(browser),
                               ...await tab.page.evaluate(() => ({frames: pendulaHost.frames, seconds: performance.now() / 1000}))});
  const cpuBetween = (from, to) => to.cpuTime - from.cpuTime;
  await tab.page.setViewport({...wide, deviceScaleFactor});
  await tab.page.goto(host.url).catch(() => {});
  await firstFrameTime(tab);
  await sleep(15_000); // The trail grows, and the browser optimises what runs often.
  await tab.page.emulateCPUThrottling(slowness);
  const before = await sample();
  await sleep(10_000);
  const after = await sample();
  const count = after.frames - before.frames;
  // The throttle itself burns CPU.
  report(`1366×768 at pixel ratio ${deviceScaleFactor}, throttled ${slowness}×`, `${(count / (after.seconds - before.seconds)).toFixed(1)} fps`
    + (slowness > 1 ? "" : `, ${(1000 * cpuBetween(before, after) / count).toFixed(1)} ms of CPU a frame`));
  if (slowness > 1) return drags(tab);
  const share = async (what) => {
    await sleep(10_000); // Chromium is still storing the code that it has optimised.
    const from = await sample();
    await sleep(5000);
    report(what, `${(20 * cpuBetween(from, await sample())).toFixed(1)} % of a core`);
  };
  if (deviceScaleFactor > 1) {
    await (await browser.newPage()).bringToFront();
    return share("  Hidden");
  }
  await tab.press(" ");
  return share("  Paused");
}

/** In wall time on all cores. The page's includes showing the map as it grows, and the native one leaves out its start and its file. */
async function map(tab) {
  await tab.visit(host.url + "#pendula:1;chaos_tool=map;map_duration=1;stop=0.1;end");
  await sleep(5000);
  await tab.page.evaluate(() => addEventListener("keydown", ({timeStamp}) => (window.keyedAt = timeStamp), {capture: true}));
  const secondsInPage = async (duration) => {
    await tab.enter("Time for each start", String(duration));
    // Describing the window to a reader takes time, so this watches its drawing instead.
    return tab.page.evaluate(async () => {
      const began = window.keyedAt; // Of Enter
      const {putImageData} = CanvasRenderingContext2D.prototype;
      const toggleReader = () => document.getElementById("reader-switch").click();
      let drawnAt = began;
      toggleReader();
      CanvasRenderingContext2D.prototype.putImageData = function (pixels, ...place) {
        if (pixels.height > 200) drawnAt = performance.now();
        putImageData.call(this, pixels, ...place);
      };
      while (performance.now() < drawnAt + 1500) await new Promise((resolve) => setTimeout(resolve, 500));
      toggleReader();
      return (drawnAt - began) / 1000;
    });
  };
  const secondsNatively = (duration) => {
    const start = performance.now();
    execFileSync(join(root, "build/bin/pendula-cli"), ["map", "--duration", duration, "-o", join(tmpdir(), "pendula-map.png")],
                 {env: {...process.env, PENDULA_VECTORS: "SSE4"}, stdio: "ignore"});
    return (performance.now() - start) / 1000;
  };
  // In turns. Each differs a little, or the page would have it already.
  let [inPage, native, startAndFile] = [Infinity, Infinity, Infinity];
  for (const duration of [30.1, 30.2, 30.3, 30.4, 30.5]) {
    inPage = Math.min(inPage, await secondsInPage(duration));
    native = Math.min(native, secondsNatively(duration));
    startAndFile = Math.min(startAndFile, secondsNatively(1e-6));
  }
  report("A 512×512 flip map of 30 s", `${inPage.toFixed(1)} s, or ${(inPage / (native - startAndFile)).toFixed(2)}× the native SSE4 path`);
}

/** A simulated hour of a triple and its twin, at three times real speed. */
async function hour(tab, browser) {
  await tab.page.goto(host.url + "#pendula:3;links=3;theta1=130deg;theta2=130deg;theta3=130deg;perturbation=0.01;warp=3;end").catch(() => {});
  await firstFrameTime(tab);
  for (let minutes = 10; minutes <= 60; minutes += 10) {
    await sleep(200_000);
    const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", (await pagesProcess(browser)).id]);
    report(`Memory after ${minutes} simulated minutes`, `${(kilobytes / 1024).toFixed(0)} MB, ${await tab.page.evaluate(() => pendulaHost.frames)} frames`);
  }
}

async function startAndSize() {
  const visits = [];
  for (let round = 0; round < 3; ++round) visits.push({...await inABrowser(starts), welcome: await inABrowser(welcome)});
  const seconds = (key) => (median(visits.map((visit) => visit[key])) / 1000).toFixed(2) + " s";
  const bodies = [...new Map(visits[0].served.map(({name, body}) => [name, body])).values()];
  const megabytes = (pack) => (bodies.reduce((sum, body) => sum + pack(body).length, 0) / 1e6).toFixed(2) + " MB";
  report("Download, brotli", megabytes((body) => body.length > 1e6 ? body : brotliCompressSync(body)));
  report("Download, from a host that does not compress", megabytes((body) => body));
  report("Picture and progress, at 20 Mbit/s", seconds("welcome"));
  report("First frame after the download", seconds("first"));
  report("First frame of a second visit", seconds("second"));
}

const wants = (part) => process.argv.length <= 2 || process.argv.includes(part);
if (wants("start")) await startAndSize();
for (const ratio of wants("frames") ? [1, 2] : []) await inABrowser((tab, browser) => frames(tab, browser, ratio, 1));
if (wants("throttled")) await inABrowser((tab, browser) => frames(tab, browser, 1, 4));
if (wants("map")) await inABrowser(map);
if (process.argv.includes("hour")) await inABrowser(hour);
host.stop();
