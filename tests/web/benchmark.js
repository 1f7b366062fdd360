// The site's size and speed in Chromium with no GPU. docs/performance.md has the targets.

import {execFileSync} from "node:child_process";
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

async function starts(tab) {
  host.served = [];
  await tab.page.goto(host.url).catch(() => {}); // A first visit reloads.
  const first = await firstFrameTime(tab) - host.served.find(({name}) => name.endsWith("program.bin")).time;
  const bodies = host.served.map(({body}) => body);
  await sleep(3000);
  await tab.page.goto("about:blank");
  const asked = Date.now();
  await tab.page.goto(host.url);
  return {bodies, first, second: await firstFrameTime(tab) - asked};
}

async function frames(tab, browser, deviceScaleFactor) {
  const session = await browser.target().createCDPSession();
  const sample = async () => {
    const {processInfo} = await session.send("SystemInfo.getProcessInfo");
    const cpu = processInfo.filter(({type}) => type === "renderer").reduce((sum, {cpuTime}) => sum + cpuTime, 0);
    return {cpu, ...await tab.page.evaluate(() => ({frames: pendulaHost.frames, seconds: performance.now() / 1000}))};
  };
  await tab.page.setViewport({...wide, deviceScaleFactor});
  await tab.page.goto(host.url).catch(() => {});
  await firstFrameTime(tab);
  await sleep(15_000); // The trail grows, and the browser optimises what runs often.
  const before = await sample();
  await sleep(10_000);
  const after = await sample();
  const count = after.frames - before.frames;
  report(`1366×768 at pixel ratio ${deviceScaleFactor}`, `${(count / (after.seconds - before.seconds)).toFixed(1)} fps, `
    + `${(1000 * (after.cpu - before.cpu) / count).toFixed(1)} ms of CPU a frame`);
}

/** In wall time on all cores. The page's includes showing the map as it grows. */
async function map(tab) {
  const secondsFor = async (work) => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / 1000;
  };
  const isWorking = async () => (await tab.controls()).some(({name}) => name === "Working");
  await tab.visit(host.url + "#pendula:1;chaos_tool=map;map_duration=1;stop=0.1;end");
  await sleep(5000);
  await tab.enter("Time for each start", "30");
  const inPage = await secondsFor(async () => {
    await eventually(isWorking);
    await eventually(async () => !(await isWorking()));
  });
  const native = await secondsFor(() => execFileSync(join(root, "build/bin/pendula-cli"), ["map", "--duration", "30"],
                                                     {env: {...process.env, PENDULA_VECTORS: "SSE4"}, stdio: "ignore"}));
  report("A 512×512 flip map of 30 s", `${inPage.toFixed(1)} s, or ${(inPage / native).toFixed(2)}× the native SSE4 path`);
}

const visits = [];
for (let round = 0; round < 3; ++round) visits.push(await inABrowser(starts));
const seconds = (key) => (median(visits.map((visit) => visit[key])) / 1000).toFixed(2) + " s";
const megabytes = (pack) => (visits[0].bodies.reduce((sum, body) => sum + pack(body).length, 0) / 1e6).toFixed(2) + " MB";
report("Download, brotli", megabytes(brotliCompressSync));
report("Download, from a host that does not compress", megabytes((body) => body));
report("First frame after the download", seconds("first"));
report("First frame of a second visit", seconds("second"));
for (const ratio of [1, 2]) await inABrowser((tab, browser) => frames(tab, browser, ratio));
await inABrowser(map);
host.stop();
