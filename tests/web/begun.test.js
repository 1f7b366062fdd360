// Work that was begun in a browser is found again there.

import assert from "node:assert/strict";
import {deflateSync} from "node:zlib";
import {film, findGravity, tapTheBob} from "./clips.js";
import {host, newTab, tab, testInBoth, useTab, visit} from "./fixture.js";
import {eventually} from "./tab.js";

const classLink = (() => {
  const scene = Buffer.from(JSON.stringify({
    format: "pendula-scene", version: 2, parameters: {links: 1, theta1: "5deg", warp: 5},
    assignment: {title: "Planet", hidden: {gravity: [5, 15]}, terms: {pupils_copy: true, checks_answers: false},
                 questions: [{ask: "What is g?"}]},
  }));
  const size = Buffer.alloc(4);
  size.writeUInt32BE(scene.length);
  return `#pendula-file:${Buffer.concat([size, deflateSync(scene)]).toString("base64url")};end`;
})();

async function begin() {
  await visit(classLink);
  await tab.enter("Group code", "red");
  await tab.record();
  await tab.enter("What is g?", "7.5");
}

/** Gives the tab that was left. */
async function visitInANewTab(link) {
  const left = tab;
  useTab(await newTab());
  await visit(link);
  return left;
}

async function goOn(details) {
  await tab.find(details);
  await tab.click("Go on");
  await tab.shows("What is g?", "7.5");
}

async function goOnTo(step) {
  for (let now; (now = Number((await tab.find(/^Step \d+ of \d+$/)).name.split(" ")[1])) !== step;)
    await tab.click(now < step ? "Next" : "Back");
}

testInBoth("a link in a new tab offers the work of the old one, open or closed", async () => {
  await begin();
  const first = await visitInANewTab(classLink);
  await goOn(/Group red.*1 trial, 1 reply/);
  await tab.record();
  await tab.find(/^Recorded trial 2/);
  await tab.page.close();
  await first.page.close();
  await visitInANewTab(classLink);
  await goOn(/2 trials, 1 reply/);
});

testInBoth("a link in the same tab offers the newest state, whatever became of a download", async () => {
  await begin();
  await tab.download(() => tab.press("Control", "s"));
  await tab.record();
  await tab.follow(classLink);
  await tab.click("Start afresh");
  await tab.shows("What is g?", "");
  await tab.follow(classLink);
  await goOn(/2 trials, 1 reply/);
});

testInBoth("what was handed in is offered under its name", async () => {
  await begin();
  await tab.page.setViewport({width: 1366, height: 1400});
  await tab.scrollTo("Hand in", "button");
    await tab.enter("Your conclusion", "It is weak");
  await tab.enter("Your name", "Pupil A");
  await tab.download(() => tab.click("Hand in", "button"));
  await tab.page.close();
  await visitInANewTab(classLink);
  await goOn(/Pupil A · Group red/);
  await tab.shows("Your conclusion", /^It is weak/);
});

testInBoth("a reply stays if the page is reloaded before Enter", async () => {
  await visit(classLink);
  await tab.enter("Group code", "red");
  await tab.click("What is g?", "textbox");
  await tab.page.keyboard.type("6.25");
  await tab.shows("What is g?", "6.25");
  await tab.reload();
  await tab.shows("What is g?", "6.25");
});

testInBoth("lesson 2 asks for its code at any step, and keeps the analysis on the way back", async () => {
  await tab.page.setViewport({width: 1600, height: 1400});
  await visit("#lesson:planet");
  await goOnTo(3);
  await tab.click("Record", "button");
  await tab.find(/type your group’s code first/);
  await tab.enter("Group code", "red");
  await goOnTo(4);
  for (const length of ["0.25", "0.5", "1"]) {
    await tab.enter(/^Length/, length);
    await tab.record();
  }
  await goOnTo(6);
  await tab.click("Line", "radio");
  await tab.enter("Result", "k = 2*slope");
  const {name} = await tab.find(/^k = .*±/);
  await goOnTo(1);
  await goOnTo(6);
  await tab.find(name);
});

testInBoth("the site opens as the last tab left it", async () => {
  await visit("#pendula:1;links=1;end");
  await tab.enter("Length 1", "1.11");
  const first = await visitInANewTab("#pendula:1;links=1;end");
  await tab.enter("Length 1", "2.22");
  await first.page.close();
  await tab.enter("Length 1", "2.33");
  await tab.shows("Length 1", /^2\.33/);
  await tab.page.close({runBeforeUnload: true});
  const {page: watcher} = await newTab();
  await watcher.goto(`${host.url}licences/index.html`); // A busy computer takes its time to end a tab.
  await eventually(() => watcher.evaluate(async () => (await navigator.locks.query()).held.length === 0));
  await visitInANewTab("");
  await tab.shows("Length 1", /^2\.33/);
});

testInBoth("a fit's length and its uncertainty outlast tracking again, and a reload", async () => {
  await tab.page.setViewport({width: 1366, height: 1200});
  await visit();
  await tab.drop(film("clip.webm", {seconds: 6}));
  await tapTheBob();
  await findGravity();
  await tab.click("Check the tracking…");
  await tapTheBob();
  await tab.find(/^Following/);
  await tab.find(/^Followed in|^Frames in which it was lost/);
  await tab.click("Done");
  await tab.shows("Length, to find g", "0.5 m");
  await tab.enter("±", "5");
  await tab.click("Fit, and find g");
  const {name} = await tab.find(/^g = 9\.8\d? ± 0\.1/); // 1 % of the length
  await tab.reload();
  await tab.shows("±", "5 mm");
  assert.ok(await tab.find(name));
});

testInBoth("a kept curve comes back", async () => {
  await tab.visit(host.url + "#lesson:resonance");
  await goOnTo(5);
  await tab.find(/^Peak/);
  await tab.click("Keep");
  await tab.enter("Damping", "1");
  await tab.find(/^b = 0\.5/);
  await tab.reload();
  await tab.find(/^b = 0\.5/);
});
