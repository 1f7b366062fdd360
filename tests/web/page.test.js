// The site behaves as a page does: its history, its focus, its scrolling and its keyboard.

import assert from "node:assert/strict";
import {test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {host, newTab, tab, testInBoth, visit} from "./fixture.js";
import {eventually, wide} from "./tab.js";

const inputMode = () => tab.page.evaluate(() => document.activeElement.inputMode);
const has = async (name) => (await tab.controls()).some((control) => control.name === name);

test("typing never scrolls the page", async () => {
  await visit("#pendula:3;links=2;controls=length1,length2;end");
  await tab.find(/ength/, "textbox");
  const [first, second] = (await tab.controls()).filter(({role, name}) => role === "textbox" && /ength/.test(name));
  await tab.click(first.name, "textbox");
  await tab.page.keyboard.type("1");
  for (let round = 1; round <= 8; ++round) {
    await tab.enter(second.name, `1.2345${round}`);
    await tab.shows(second.name, `1.2345${round} m`);
  }
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, document.body.scrollLeft]), [0, 0]);
});

test("Present fills the screen, and Esc leaves it", async () => {
  const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await visit();
  await tab.click("Present");
  await eventually(isFull);
  await tab.press("Escape");
  await tab.find("Experiments", "button");
  await eventually(async () => !(await isFull()));
});

test("leaving Present keeps the field in use", async () => {
  await visit("#pendula:1;links=1;gravity=9.8;end");
  await tab.click("Present");
  await tab.click("Controls");
  await tab.click("Gravity", "textbox");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.find("Experiments", "button");
  await tab.page.keyboard.type("2\n");
  await tab.shows("Gravity", /^2\.00/);
});

testInBoth("Back and Forward bring each scene with its work, also after a reload", async () => {
  const go = (steps) => tab.page.evaluate((steps) => history.go(steps), steps);
  await visit("#pendula:1;links=1;end");
  await tab.enter("Length 1", "0.77");
  await tab.add("Notebook");
  await tab.record();
  await tab.follow("#pendula:1;links=3;end");
  await tab.click("Don’t save");
  await tab.find("Bob 3 of pendulum A");
  await go(-1);
  await tab.find(/^Trial 1: 0\.77/);
  await go(1);
  await tab.find("Bob 3 of pendulum A");
  await tab.reload();
  await go(-1);
  await tab.find(/^Trial 1: 0\.77/);
  assert.equal(tab.page.url(), host.url);
});

test("a finger types words with the system's keyboard, and numbers with the keypad", async () => {
  await tab.page.setViewport({...wide, hasTouch: true});
  await visit("#lesson:planet");
  await tab.tap("Group code", "textbox");
  await eventually(async () => await inputMode() === "text");
  assert.ok(await has("Show keys") && !(await has("q")));
  // As a phone's keyboard sends it: with no keys, and with a correction.
  await tab.page.keyboard.sendCharacter("Zoë O'Brienn");
  await tab.press("Backspace");
  await tab.shows("Group code", "Zoë O'Brien");
  assert.equal(await inputMode(), "text");

  await tab.tap("Group code", "textbox");
  await tab.tap("Show keys");
  for (const key of ["s", "Enter"]) await tab.tap(key, "button");
  await tab.shows("Group code", "Zoë O'Briens");
  await tab.tap("All controls");
  await tab.tap(/^Length/, "textbox");
  for (const key of ["=", "%"]) await tab.find(key, "button");
  assert.equal(await inputMode(), "none");
});

test("on a phone, Enter puts the keypad away", async () => {
  await tab.page.setViewport({width: 390, height: 800, hasTouch: true});
  await visit("#pendula:1;links=1;stop=1;end");
  await tab.press("Control", "e");
  const {y} = await tab.locate("Pixels");
  await tab.swipe([{x: 200, y: y - 35}, {x: 200, y: y - 200}]);
  await tab.tap("Width (px)", "textbox");
  for (const key of ["8", "0", "0", "Enter"]) await tab.tap(key, "button");
  await tab.shows("Width (px)", "800");
  assert.ok(!(await has("Enter")));
  await tab.download(() => tab.tap("Save…"));
});

test("a first visit fetches its experiment's card, and a later one none", async () => {
  const cards = () => [...new Set(host.served.map(({name}) => name.match(/cards\/(.*)\.png/)?.[1]).filter(Boolean))];
  await visit("#pendula:3;links=2;about=butterfly;end");
  assert.deepEqual(cards(), ["experiments-butterfly"]);
  assert.equal(await tab.page.$eval("#picture", ({naturalWidth}) => naturalWidth), 460);
  await (await newTab()).visit(host.url + "#lesson:period");
  assert.deepEqual(cards(), ["experiments-butterfly"]);
});

test("time stands still in a hidden tab, and then goes on", async () => {
  const clock = async () => parseFloat((await tab.find("Timeline")).value);
  await visit();
  await (await newTab()).page.bringToFront();
  await eventually(() => tab.page.evaluate(() => document.hidden));
  await sleep(1500);
  const before = await clock();
  await sleep(2500);
  assert.equal(await clock(), before);
  await tab.page.bringToFront();
  await eventually(async () => await clock() > before);
});
