// The built site, used as a class would use it. Each test has a browser profile and a host of its own.

import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {folder, host, inFirefox, newTab, profile, run, tab, useTab, visit} from "./fixture.js";
import {root} from "./host.js";
import {eventually, wide} from "./tab.js";

const cli = (...words) => run(join(root, "build/bin/pendula-cli"), ...words);
const sceneIn = (path) => JSON.parse(readFileSync(path));

async function recordATrial(on = tab) {
  await on.add("Notebook");
  await on.record();
  await findTheTrial(on);
}

async function findTheTrial(on = tab) {
  await on.find(/^Trial 1:/);
}

async function exportAs(format, prepare = () => {}) {
  await tab.press("Control", "e");
  await tab.click(format, "radio");
  await prepare();
  return tab.download(() => tab.click("Save…"));
}

test("a link opens its scene, and nothing leaves the host", async () => {
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url()));
  await visit("#pendula:1;links=3;end");
  await tab.find("Bob 3 of pendulum A");
  assert.ok(asked.length > 0);
  assert.deepEqual(asked.filter((url) => !url.startsWith(host.url) && !/^(blob|data):/.test(url)), []);
  assert.deepEqual(await profile.cookies(), []);
});

test("a link that is followed later opens too, and a broken one says why", async () => {
  await visit("#pendula:1;links=9;end");
  await tab.find(/^Cannot open this link: .*1 to 5/);
  await tab.page.evaluate(() => (location.hash = "#pendula:1;links=4;end"));
  await tab.find("Bob 4 of pendulum A");
});

test("Share shows a code that holds the link", async () => {
  await visit("#pendula:1;links=3;end");
  await tab.click("Share");
  await tab.find("QR code of the link");
  await tab.page.screenshot({path: join(folder, "page.png")});
  assert.equal(run("zbarimg", "--quiet", "--raw", join(folder, "page.png")).trim(), `${host.url}#pendula:3;links=3;end`);
});

test("a finger drags a bob, pinches the stage, and gets one keyboard", async () => {
  await tab.page.setViewport({...wide, hasTouch: true});
  await visit("#pendula:1;links=1;theta1=0;length1=1;end");
  const bob = await tab.find("Bob 1 of pendulum A");
  const stage = await tab.find(/^Single/, "img");
  await tab.swipe([bob, {x: stage.x + 200, y: stage.y}]);
  await tab.tap("All controls");
  await tab.shows("Starting angle 1", /^(8\d|9\d)\b/);

  const {name} = await tab.find(/^Scale bar/);
  const from = (step) => ({x: stage.x + step, y: stage.y - 150});
  await tab.swipe([from(-40), from(-200)], [from(40), from(200)]);
  await eventually(async () => (await tab.find(/^Scale bar/)).name !== name);

  assert.ok(!(await tab.controls()).some((control) => control.name === "Enter"));
  await tab.tap("Length 1", "textbox");
  for (const key of ["2", "Enter"]) await tab.tap(key, "button");
  await tab.shows("Length 1", /^2(\.0+)?\b/);
  assert.equal(await tab.page.evaluate(() => document.activeElement.inputMode), "none");
});

test("a lesson's link opens it, and a step can be done", async () => {
  await visit("#lesson:period");
  await tab.click("The heavy one");
  await tab.click("Next");
  await tab.click("They keep in step");
  await tab.find(/four times as hard to speed up/);
});

test("a scene saves as a download, and opens by picker, drop and paste", async () => {
  await visit();
  await tab.enter("Gravity", "1,62");
  assert.equal(sceneIn(await tab.download(() => tab.press("Control", "s"))).parameters.gravity, 1.62);

  const path = join(folder, "Übung 3.pendula");
  cli("scene", "--set", "links=3", "-o", path);
  await tab.pick(path, () => tab.press("Control", "o"));
  await tab.find("Übung 3", "heading");
  await tab.shows("Gravity", /^9\.80/);
  await eventually(async () => /Übung 3/.test(await tab.page.title()));

  cli("render", "--set", "links=4", "--duration", "1", "-o", join(folder, "four.png"));
  await tab.drop(join(folder, "four.png"));
  await tab.find("Bob 4 of pendulum A");

  await profile.overridePermissions(host.origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await tab.page.evaluate(() => navigator.clipboard.writeText("Try pendula:1;links=5;end at home"));
  await tab.press("Control", "v");
  await tab.find("Bob 5 of pendulum A");

  writeFileSync(path, "{");
  await tab.drop(path);
  await tab.find(/Übung 3\.pendula/, "alert");
});

test("a run's CSV is the native one, byte for byte", async () => {
  await visit("#pendula:1;links=3;perturbation=1e-9;stop=30;warp=10;end");
  await tab.find("Play");
  const path = await exportAs("CSV", () => tab.enter("Interval between rows", "0.01"));
  const native = cli("run", "--set", "links=3", "--set", "perturbation=1e-9", "--duration", "30", "--every", "0.01");
  assert.equal(native.split("\n").length, 3003);
  assert.ok(readFileSync(path).equals(Buffer.from(native)));
});

test("pictures and video export, and a GIF is not offered", async () => {
  await visit("#pendula:1;links=3;stop=2;end");
  await tab.find("Play");
  assert.equal(JSON.parse(cli("scene", await exportAs("PNG"))).parameters.links, 3);
  assert.match(readFileSync(await exportAs("SVG"), "utf8"), /<text/);
  assert.match(run("pdftotext", await exportAs("PDF"), "-"), /g\s=\s9\.80/);
  const video = await exportAs("MP4", async () => {
    assert.ok(!(await tab.controls()).some((control) => control.name === "GIF"));
    await tab.enter("Width (px)", "641");
    await tab.enter("Height (px)", "360");
  });
  assert.equal(run("ffprobe", ..."-v error -count_frames -of csv=p=0 -show_entries".split(" "),
                   "stream=codec_name,width,height,nb_read_frames", video).trim(), "h264,642,360,120");
});

test("every chaos tool works, on a bounded number of threads", async () => {
  await visit("#pendula:1;links=2;end");
  const choose = async (tool) => {
    await tab.click("Measure");
    await tab.click(tool, "radio");
  };
  for (const [tool, answer] of [["Lyapunov exponent", /per s/], ["Poincaré section", /^Orbits at/], ["Cloud", /^The tips/], ["Chaos map", /^Flips after|^No flip/]]) {
    await choose(tool);
    await tab.find(answer, "paragraph");
  }
  for (let round = 0; round < 4; ++round)
    for (const tool of ["Cloud", "Chaos map"]) await choose(tool);
  assert.ok(tab.page.workers().length <= 12);
});

test("a card shows its result two taps from the first screen, and again after a reload", async () => {
  await tab.page.setViewport({width: 1920, height: 1400});
  await visit();
  await tab.find("Sandbox", "heading");
  for (const [card, result] of [["Period and length", /^2\.01\d s at 1 m/], ["Resonance", /^Peak 11\.0° at 0\.49/], ["Flip map", /^Flips after/]]) {
    await tab.click("Experiments", "button");
    await tab.click(card, "button");
    await tab.find(result);
  }
  await tab.reload();
  await tab.find("Flip map", "heading");
  await tab.find(/^Flips after/);
});

test("a sweep finds the peak of a resonance", async () => {
  await visit("#lesson:resonance");
  for (let step = 0; step < 3; ++step) await tab.click("Next");
  await tab.find(/^Peak 1[01]\.\d° at 0\.49/);
});

test("an assignment goes from a link to its marks", async () => {
  const teacher = join(folder, "teacher.pendula");
  writeFileSync(teacher, JSON.stringify({
    format: "pendula-scene", version: 2, parameters: {links: 1},
    assignment: {title: "Swings", terms: {}, questions: [{ask: "Longer is", options: ["faster", "slower"], answer: 2}]},
  }));
  await visit();
  await tab.drop(teacher);
  await tab.click("Hand out…");
  await tab.click(/link/i, "button");
  await tab.find("QR code of the link");
  await tab.page.screenshot({path: join(folder, "page.png")});
  const link = run("zbarimg", "--quiet", "--raw", join(folder, "page.png")).trim();

  await tab.page.close();
  useTab(await newTab());
  await tab.page.setViewport({width: 1920, height: 1400});
  await tab.visit(link);
  await tab.click("slower");
  await tab.scrollTo("Hand in", "button");
  await tab.enter("Your name", "Pupil A");
  const handIn = await tab.download(() => tab.click("Hand in", "button"));
  assert.match(cli("mark", teacher, handIn), /Pupil A,,1,1,ok/);

  await tab.doTeachersJob("Mark hand-ins…");
  await tab.pick(teacher, () => tab.click("Teacher’s file…"));
  await tab.pick(handIn, () => tab.click("Hand-ins…"));
  await tab.find(/^Pupil A.*1 \/ 1/);
});

test("work survives a reload with no network, and a closed lid", async () => {
  await visit("#pendula:1;links=1;end");
  await recordATrial();
  host.isReachable = false;
  await tab.reload();
  await findTheTrial();

  // The page is frozen, and dropped before it wakes.
  await tab.record();
  await tab.find(/^Trial 2:/);
  await (await tab.page.createCDPSession()).send("Page.setWebLifecycleState", {state: "frozen"});
  await tab.page.close();
  useTab(await newTab());
  await visit();
  await tab.find(/^Trial 2:/);
});

test("two tabs keep their own work, and a closed one's can be recovered", async () => {
  await visit("#pendula:1;links=1;end");
  const other = await newTab();
  await other.visit(host.url + "#pendula:1;links=3;end");
  await recordATrial(other);
  await other.reload();
  await findTheTrial(other);
  await other.page.close();

  await tab.page.bringToFront();
  await tab.click("Menu");
  await tab.click("Recover work…");
  await tab.click("Untitled");
  await tab.find("Bob 3 of pendulum A");
});

test("an update takes over at a start, and loses no work", async () => {
  const release = () => tab.page.evaluate(() => self.release.folder.split("/").at(-2));
  await visit();
  await recordATrial();
  host.rename = [await release(), "app-next"];
  await tab.reload();
  await eventually(() => tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null));
  await eventually(async () => {
    await tab.reload();
    return await release() === "app-next";
  });
  await findTheTrial();
  await eventually(async () => (await tab.page.evaluate(() => caches.keys())).length === 1);
});

test("full storage is announced", async () => {
  await visit();
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (let copy = 0; ; ++copy) localStorage.setItem(`${size} ${copy}`, "x".repeat(size));
      } catch {}
    }
  });
  await recordATrial();
  await tab.find(/storage is full.*Save it to a file/);
});

test("an old browser gets a sentence", async () => {
  await tab.page.evaluateOnNewDocument(() => delete window.WebAssembly);
  await tab.page.goto(host.url);
  await tab.page.waitForSelector("#words ::-p-text(This browser is too old)");
});

test("it starts in Firefox", () => inFirefox(async (firefox) => {
  await firefox.visit(host.url + "#pendula:1;links=3;stop=1;end");
  await firefox.find("Bob 3 of pendulum A");
  await firefox.find("Play");
}));
