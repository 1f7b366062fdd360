// The practical with a simulated camera and simulated sensors, in Chromium.

import assert from "node:assert/strict";
import {renameSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {folder, host, inChromiumWith, newTab, profile, run, tab, visit} from "./fixture.js";
import {eventually} from "./tab.js";

const gravity = 9.81;
const amplitude = 0.2;
// Each is a whole number of frames, so that one period loops smoothly.
const periods = [1, 1.2, 1.4, 1.6, 1.8];
const lengthFor = (period) => gravity * (period / (2 * Math.PI * (1 + amplitude ** 2 / 16))) ** 2;

/**
 * Chromium opens its camera's file anew whenever the camera is turned on. It shows the last frame twice, so
 * the file is a frame short, and ends half a frame before the bob turns.
 */
function hang(period) {
  const angle = `${amplitude}*cos(2*PI*(t+1.5/30)/${period})`;
  run("ffmpeg", "-f", "lavfi", "-i", `color=gray:1280x960:d=${period}:r=30[wall];color=red:40x40:d=${period}:r=30[bob];` +
      `[wall][bob]overlay=x=620+1400*sin(${angle}):y=1400*cos(${angle})-640:format=yuv444,scale=640:480,format=yuv420p`, "-frames:v", `${Math.round(30 * period) - 1}`, join(folder, "next.y4m"));
  renameSync(join(folder, "next.y4m"), join(folder, "camera.y4m"));
}

const withCamera = (flags, use) => inChromiumWith(
  ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${join(folder, "camera.y4m")}`, ...flags], use);

async function openCard(name) {
  await visit();
  await tab.click("Experiments", "button");
  await tab.enter(/^Search/, name);
  await tab.click(name, "button");
}

const swings = async () => parseInt((await tab.controls()).find(({name}) => /^\d+ swings$/.test(name))?.name ?? "0");
const liveTracks = () => tab.page.evaluate(() => window.tracks.filter(({readyState}) => readyState === "live").length);

/** It taps where the bob turns, again and again, until the bob was there. */
async function timeWithCamera(count) {
  await tab.click("Camera on");
  const picture = await tab.locate("The camera’s picture");
  await eventually(async () => {
    await tab.page.mouse.click(picture.x + picture.width * 125 / 640, picture.y + picture.height * 130 / 480);
    await sleep(2500);
    return !(await tab.controls()).some(({name}) => /^Waiting for it to move|is lost/.test(name));
  }, "a ring on the bob");
  await eventually(async () => await swings() >= count);
}

async function checkReport(words) {
  const report = run("pdftotext", await tab.download(() => tab.click("Save PDF report")), "-").replace(/\s+/g, " ");
  const [found, error] = report.match(/g = ([\d.]+) ± ([\d.]+)/).slice(1).map(Number);
  assert.ok(Math.abs(found - gravity) <= error && error < 0.03 * gravity, `${found} ± ${error}`);
  assert.match(report, words);
  assert.match(report, /5 timed live/);
}

test("five lengths before a camera lead to a report of g", () => {
  hang(periods[0]);
  return withCamera(["--use-fake-ui-for-media-stream"], async () => {
    await openCard("Time it with a camera");
    const sent = [];
    tab.page.on("request", (request) => request.url().startsWith("http") && sent.push(request.url()));
    for (const period of periods) {
      hang(period);
      await timeWithCamera(7);
      const shown = parseFloat((await tab.find(/^T = /)).name.slice(4));
      assert.ok(Math.abs(shown / (2 * Math.PI * Math.sqrt(lengthFor(period) / gravity)) - 1) < 0.01, `${shown} for ${period}`);
      await tab.enter("Length (m)", lengthFor(period).toFixed(3));
      await tab.find(/^Recorded trial/);
      await tab.click("Camera off");
    }
        assert.deepEqual(sent.filter((url) => !url.endsWith("/pendula.js")), []); // A new thread loads the program.
    await tab.reload();
    await checkReport(/A camera followed the bob/);
  });
});

test("the camera is off once the tab is hidden or its pane closes, and the period is kept", () => {
  hang(1);
  return withCamera(["--use-fake-ui-for-media-stream"], async () => {
    await openCard("Time it with a camera");
    await tab.page.evaluate(() => {
      window.tracks = [];
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wish) => {
        const stream = await ask(wish);
        window.tracks.push(...stream.getTracks());
        return stream;
      };
    });
    await timeWithCamera(3);
    assert.equal(await liveTracks(), 1);
    const other = await newTab();
    await other.page.bringToFront();
    await eventually(async () => await liveTracks() === 0);
    await tab.page.bringToFront();
    await tab.find(/tab was hidden.*period so far is kept/);
    await tab.find(/^T = 0\.99|^T = 1\.00/);

    await tab.click("Camera on");
    await eventually(async () => await liveTracks() === 1);
    await tab.click("Experiments", "button");
    await eventually(async () => await liveTracks() === 0);
  });
});

test("a refused camera, a missing one and a missing gyroscope are each said", async () => {
  await openCard("Time it with a camera");
  await tab.click("Camera on");
  await tab.find(/^No camera was found/);
  await openCard("The phone as the bob");
  await tab.click("Start");
  await tab.find(/no readings of a gyroscope/);
  hang(1);
  await withCamera(["--use-fake-ui-for-media-stream=deny"], async () => {
    await openCard("Time it with a camera");
    await tab.click("Camera on");
    await tab.find(/not allowed to use the camera/);
  });
});

test("five lengths with the phone as the bob lead to a report of g", async () => {
  await profile.overridePermissions(new URL(host.url).origin, ["accelerometer", "gyroscope"]);
  const session = await tab.page.createCDPSession();
  const read = (type, x, y, z) => session.send("Emulation.setSensorOverrideReadings", {type, reading: {xyz: {x, y, z}}});
  for (const type of ["gyroscope", "accelerometer", "linear-acceleration"]) {
    await session.send("Emulation.setSensorOverrideEnabled", {enabled: true, type});
    await read(type, 0, 0, 0);
  }
  const move = async (seconds, ratesAt) => {
    for (const start = performance.now(); performance.now() - start < 1000 * seconds; await sleep(8))
      await read("gyroscope", ...ratesAt((performance.now() - start) / 1000));
  };
  const handle = () => move(1.5, (time) => [Math.sin(31 * time ** 2), 2 * Math.sin(7 * time ** 3), Math.cos(23 * time)]);

  await openCard("The phone as the bob");
  for (const period of periods) {
    await tab.click("Start");
    await handle();
    const rate = 2 * Math.PI / period;
    await move(8 * period, (time) => [0.6, 0, 0.8].map((share) => -share * amplitude * rate * Math.sin(rate * time)));
    await handle();
    await tab.click("Stop");
    await tab.find(/amplitude is 1[01]\.\d+ ± /);
    await tab.enter("Length (m)", lengthFor(period).toFixed(3));
    await tab.find(/^Recorded trial/);
  }
  await checkReport(/A phone was the bob/);
});

test("a workbook is read and written, and the groups' files are pooled", async () => {
  await openCard("Lab sheet");
  await tab.drop(new URL("../data/two-groups.xlsx", import.meta.url).pathname);
  await tab.click("Blue");
  await tab.click("Add as trials");
  await tab.find(/^g = 9\.87/);
  await tab.click("Analyse");
  await tab.scrollTo("Save workbook");
  const workbook = await tab.download(() => tab.click("Save workbook"));
  const other = join(folder, "other.csv");
  writeFileSync(other, "L,T\n0.3,1.110\n0.6,1.569\n0.9,1.922\n"); // Under 9.62 m/s²
  await tab.drop(workbook, other);
  await tab.find(/^g = 9\.7[45] ± 0\.1[23]/);
});
