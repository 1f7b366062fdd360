// Clips and readings of a real pendulum, and pasted tables, in the built site.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {copyFileSync, mkdirSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {film, findGravity, tapTheBob} from "./clips.js";
import {folder, host, inFirefox, run, tab, visit} from "./fixture.js";
import {eventually} from "./tab.js";

test("a video is followed and fitted, and one that cannot be played says so", async () => {
  await visit();
  await tab.drop(film("clip.avi"));
  await tab.find(/clip\.avi.*browser/, "alert");

  await tab.drop(film("clip.webm"));
  await tapTheBob();
  await findGravity();
});

test("after a reload, a copy of the clip under another name can be attached", async () => {
  await visit();
  await tab.drop(film("a.webm"));
  await tapTheBob();
  await findGravity();
  copyFileSync(join(folder, "a.webm"), join(folder, "a (1).webm"));
  for (let round = 0; round < 3; ++round) {
    await tab.reload();
    await tab.pick(join(folder, round % 2 ? "a.webm" : "a (1).webm"), () => tab.click(/Find it/));
    await tab.find("Check the tracking…");
  }
});

test("a clip is known by its content, and not by its name", async () => {
  const first = film("a.webm");
  mkdirSync(join(folder, "other"));
  const other = film("other/a.webm", {filter: "eq=brightness=0.3"});
  const wall = async () => {
    const {x, y, height} = await tab.find(/^Single/, "img");
    const picture = await tab.page.screenshot({clip: {x, y: y + 0.43 * height, width: 4, height: 4}});
    return execFileSync("ffmpeg", "-v error -i - -f rawvideo -pix_fmt gray -".split(" "), {input: picture})[0];
  };
  await visit();
  await tab.drop(first);
  await tapTheBob();
  await findGravity();
  await tab.reload();
  await tab.pick(other, () => tab.click(/Find it/));
  await tab.find(/not from that video/, "alert");
  await tab.pick(first, () => tab.click(/Find it/));
  await tab.find("Check the tracking…");

  const grey = await eventually(async () => (await wall()) > 60 && wall());
  await tab.drop(other);
  await tapTheBob();
  await eventually(async () => {
    // On a busy computer a frame may be lost, and the dialog stays to say so.
    if ((await tab.controls()).some(({name}) => name.startsWith("Frames in which it was lost"))) await tab.click("Done");
    return (await wall()) > grey + 20;
  });
  await tab.press("Control", "z");
  await eventually(async () => (await wall()) === grey);
});

test("a camera's tag gives the slow motion", async () => {
  await visit();
  await tab.drop(film("slow.mp4", {slowMotion: 2, seconds: 12,
                                   options: ["-movflags", "use_metadata_tags", "-metadata", "com.android.capture.fps=60"]}));
  await tab.find(/plays 2 times slower/);
  await tapTheBob();
  await findGravity();
});

test("following waits while the tab is hidden", async () => {
  const hide = (hidden) => tab.page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  // A hidden page is told of no frames until it is shown again.
  await tab.page.evaluateOnNewDocument(() => {
    const request = HTMLVideoElement.prototype.requestVideoFrameCallback;
    HTMLVideoElement.prototype.requestVideoFrameCallback = function again(callback) {
      request.call(this, (...news) => (document.hidden ? again.call(this, callback) : callback(...news)));
    };
  });
  await visit();
  await tab.drop(film("clip.webm"));
  await tapTheBob();
  await tab.find(/^Following… [1-6]\d/);
  await hide(true);
  await sleep(9000);
  await hide(false);
  await tab.click("Check the tracking…");
  const {name} = await tab.find(/^Followed in/);
  assert.ok(name.match(/\d+/)[0] > 0.85 * 240, name);
});

test("a first frame that is told before it is there is waited for", async () => {
  await tab.page.evaluateOnNewDocument(() => {
    const asked = new WeakSet();
    globalThis.VideoFrame = class extends VideoFrame {
      constructor(source, ...rest) {
        if (!asked.has(source) && asked.add(source)) throw new DOMException("Invalid source state", "InvalidStateError");
        super(source, ...rest);
      }
    };
  });
  await visit();
  await tab.drop(film("clip.webm"));
  await tapTheBob();
  await findGravity();
});

test("a browser that cannot give frames is told to update", async () => {
  await tab.page.evaluateOnNewDocument(() => delete HTMLVideoElement.prototype.requestVideoFrameCallback);
  await visit();
  await tab.drop(film("clip.webm", {seconds: 1}));
  await tab.find(/too old.*Update/, "alert");
});

test("a video that loads only when it plays, as on an iPad, opens or says why not", async () => {
  await tab.page.evaluateOnNewDocument(() => {
    const {set} = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "src");
    const {play} = HTMLMediaElement.prototype;
    Object.defineProperty(HTMLMediaElement.prototype, "src", {set(address) { this.withheld = address; }});
    HTMLMediaElement.prototype.play = function () {
      if (window.savesPower) return Promise.reject(new DOMException("", "NotAllowedError"));
      if (!this.currentSrc) set.call(this, this.withheld);
      return play.call(this);
    };
  });
  await visit();
  await tab.page.evaluate(() => (window.savesPower = true));
  await tab.drop(film("first.webm", {seconds: 1}));
  await tab.find(/low power/, "alert");
  await tab.page.evaluate(() => (window.savesPower = false));
  await tab.drop(film("clip.webm"));
  await tab.locate("Time in the video");
  await sleep(4000); // Its first frame comes only once it has been played.
  await tapTheBob();
  await findGravity();
});

test("Firefox follows an upright clip that is stored on its side", () => inFirefox(async (firefox) => {
  const path = join(folder, "upright.mp4");
  run("ffmpeg", "-i", film("sideways.mp4", {filter: "transpose=clock"}), "-c", "copy", "-metadata:s:v", "rotate=90", path);
  await firefox.visit(host.url);
  await firefox.drop(path);
  await tapTheBob();
  await findGravity();
}));

test("an encoder's doubled bytes are left out of an MP4", async () => {
  const {decoderRecord} = await import("../../resources/web/mp4.js");
  const valid = [1, 0x42, 0xc0, 0x1f, 0xff, 0xe1, 0, 4, 0x67, 0x42, 0xc0, 0x1f, 1, 0, 2, 0x68, 0xce];
  const doubled = [1, 0x42, 0xc0, 0x1f, 0x03, 0x01, 0, 5, 0x67, 0x67, 0x42, 0xc0, 0x1f, 1, 0, 3, 0x68, 0x68, 0xce];
  assert.deepEqual(decoderRecord(valid), valid);
  assert.deepEqual(decoderRecord(doubled), valid);
});

test("readings in centimetres are cured by one tap, and a table is seen before it counts", async () => {
  const rows = Array.from({length: 500}, (_, row) => `${row / 50};${(11.459 * Math.cos(4.4184 * row / 50)).toFixed(2)}`);
  writeFileSync(join(folder, "swing.csv"), ["t (s);angle (°)", ...rows].join("\r\n").replaceAll(".", ","));
  writeFileSync(join(folder, "trials.csv"), "L (mm);T (s)\n500;1,42\n1.000;2,01\n");
  await visit();
  await tab.drop(join(folder, "swing.csv"));
  await tab.find(/^500 rows/);
  await tab.click("Use as readings");
  await tab.enter("Length, to find g", "50");
  await tab.click("Fit, and find g");
  await tab.click("The length is 0.5 m");
  await tab.find(/^g = 9\.8[012]/);

  await tab.drop(join(folder, "trials.csv"));
  await tab.click("Add as trials");
  await tab.find(/^Trial 2:.*1000/);
  await tab.reload();
  await tab.find(/^Trial 2:.*1000/);
});
