// Work and marks in the built site. Each test has a browser profile and a host of its own.

import assert from "node:assert/strict";
import {copyFileSync, readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {folder, host, newTab, tab, useTab} from "./fixture.js";
import {root} from "./host.js";

const data = (name) => join(root, "tests/data", name);
const names = async () => (await tab.controls()).map(({name, value}) => `${name} ${value}`).join("|");

function sceneFile(name, sections) {
  const path = join(folder, name);
  writeFileSync(path, JSON.stringify({format: "pendula-scene", version: 2, parameters: {links: 1}, ...sections}));
  return path;
}

async function openRecovery() {
  await tab.click("Menu");
  await tab.click("Recover work…");
}

test("handing in ends the work, and Recover work has it", async () => {
  await tab.visit(host.url);
  const questions = [{ask: "Longer is", options: ["faster", "slower"]}];
  await tab.drop(sceneFile("copy.pendula", {assignment: {title: "Swings", terms: {pupils_copy: true}, questions}}));
  await tab.click("slower");
  await tab.scrollTo("Hand in", "button");
    await tab.enter("Your name", "Pupil A");
  await tab.download(() => tab.click("Hand in", "button"));
  await tab.find(/Send that file to your teacher/);

  await tab.reload();
  await tab.find("Menu");
  assert.doesNotMatch(await names(), /Pupil A|Swings/);
  await openRecovery();
  await tab.click(/^Pupil A/);
  await tab.shows("Your name", "Pupil A");
});

test("the work that the second release stored comes back, and moves", async () => {
  const scene = readFileSync(data("version2-lesson-hand-in.pendula"), "utf8");
  await tab.page.goto(host.origin + "/course.html"); // Any page of the origin, where the app does not start.
  await tab.page.evaluate((text) => {
    for (const [key, value] of Object.entries({view: "lessons", "scene/current": text, "scene/saved": text, "scene/path": ""}))
      localStorage.setItem(`pendula/settings/${key}`, JSON.stringify([value]));
  }, scene);
  tab.complaints.length = 0;
  await tab.visit(host.url);
  await tab.find(/5\.12 m\/s\^2/);
  await tab.reload();
  await tab.find(/5\.12 m\/s\^2/);
  assert.equal(await tab.page.evaluate(() => localStorage.getItem("pendula/settings/scene/current")), null);
});

test("with full storage, the work that was stored stays", async () => {
  await tab.visit(host.url + "#pendula:1;links=1;end");
  await tab.add("Notebook");
  await tab.record();
  await tab.find(/^Trial 1:/);
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (let copy = 0; ; ++copy) localStorage.setItem(`${size} ${copy}`, "x".repeat(size));
      } catch {}
    }
    location.hash = "pendula:1;links=3;end";
  });
  await tab.click("Don’t save");
  await tab.find(/storage is full/);
  await tab.reload();
  await tab.find(/^Trial 1:/);
});

test("a tab finds a closed one's work with no reload", async () => {
  await tab.visit(host.url + "#pendula:1;links=3;end");
  await tab.add("Notebook");
  await tab.record();
  await tab.find(/^Trial 1:/);
  const first = tab;
  useTab(await newTab());
  await tab.visit(host.url + "#pendula:1;links=1;end");
  await first.page.close();
  await openRecovery();
  await tab.click("Untitled");
  await tab.find("Bob 3 of pendulum A");
});

test("a renamed hand-in and a zip are marked, and a late one joins them", async () => {
  const renamed = join(folder, "work.pendula.txt");
  copyFileSync(data("version2-lesson-hand-in.pendula"), renamed);
  await tab.page.setViewport({width: 1920, height: 1400});
  await tab.visit(host.url + "#lesson:planet");
  await tab.doTeachersJob("Mark hand-ins…");
  await tab.pick(data("class.zip"), () => tab.click("Hand-ins…"));
  await tab.find(/^Pupil É.*another assignment/);
  await tab.pick(renamed, () => tab.click("Hand-ins…"));
  await tab.find(/^Pupil A.*5 \/ 6/);
  await tab.find(/^Marked 1 of 6/);
});
