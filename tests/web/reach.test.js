// Languages, fonts, sound, and what a screen reader gets.

import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {folder, host, newTab, run, tab, visit} from "./fixture.js";
import {eventually} from "./tab.js";

const extrasServed = () => [...new Set(host.served.map(({name}) => name.match(/(language|font)-[\w-]+/)?.[0]).filter(Boolean))].sort();
const news = () => tab.page.$eval("#news", ({textContent}) => textContent.replaceAll("\u00a0", " "));

test("English fetches no language, and a chosen one outlasts a reload, a new tab and the network", async () => {
  await visit("#lesson:period");
  await tab.click("The heavy one");
  assert.deepEqual(extrasServed(), []);
  await tab.click("Menu");
  await tab.click("Preferences…");
  await tab.click("Language", "button");
  await tab.click("Deutsch");
  await eventually(() => tab.page.evaluate(() => document.documentElement.lang === "de"));
  await tab.started();
  await tab.find(/^Schritt 1 von/);
  await tab.find(/^Notiert/);
  assert.deepEqual(extrasServed(), ["language-de"]);

  await tab.page.setOfflineMode(true);
  await tab.reload();
  await tab.find("Experimente");
  const other = await newTab();
  await other.visit(host.url);
  await other.shows("Ortsfaktor", "9,80 m/s²");
});

test("a link chooses a language, which brings its font", async () => {
  await visit("?lang=ar#lesson:energy");
  assert.deepEqual(extrasServed(), ["font-Arabic", "font-Arabic-Bold", "language-ar"]);
  assert.ok((await tab.find("التجارب")).x > 1000);
  await visit("?lang=zh-CN#lesson:energy");
  await tab.find("实验");
});

test("the page's own words are in the user's language", async () => {
  host.pages["/physics/pendula/service-worker.js"] = "throw 1";
  await tab.page.goto(host.url + "?lang=de");
  await eventually(() => tab.page.$eval("#words", ({textContent}) => textContent.startsWith("Pendula muss")));
  assert.equal(await tab.page.$eval("#reader-switch", ({textContent}) => textContent), "Mit Screenreader verwenden");
  tab.complaints = [];
});

test("a name in any script is drawn, also in a PDF", async () => {
  const names = ["李明", "김민준", "أحمد", "שרה", "प्रिया", "Әли"];
  const path = join(folder, "work.pendula");
  writeFileSync(path, JSON.stringify({format: "pendula-scene", version: 3, parameters: {links: 1, show_table: "on"},
                                      assignment: {title: "Names", instructions: names.join(" ")}}));
  await visit();
  await tab.drop(path);
  await eventually(() => extrasServed().length === 6);
  assert.deepEqual(extrasServed(), ["Arabic", "Arabic-Bold", "Devanagari", "Han", "Hebrew", "Latin"].map((name) => `font-${name}`));
  await sleep(2000);
  await tab.click("Analyse");
  await tab.scrollTo(/report/i, "button");
  const fonts = run("pdffonts", await tab.download(() => tab.click(/report/i, "button")));
  for (const font of ["WenQuanYi", "Arabic", "Hebrew", "Devanagari"]) assert.match(fonts, new RegExp(font));
});

test("sound is off until it is asked for, and its pitch spans two octaves", async () => {
  await tab.page.evaluateOnNewDocument(() => {
    const {connect} = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      connect.call(this, (window.analyser ??= new AnalyserNode(this.context, {fftSize: 4096, smoothingTimeConstant: 0})));
      return connect.call(this, destination);
    };
  });
  await visit("#pendula:3;links=1;theta1=0.2;length1=4;end");
  await tab.page.mouse.click(100, 300);
  await sleep(1000);
  assert.equal(await tab.page.evaluate(() => window.analyser), undefined);
  await tab.press("l");
  const pitch = () => tab.page.evaluate(() => {
    const levels = new Float32Array(window.analyser.frequencyBinCount);
    window.analyser.getFloatFrequencyData(levels);
    return levels.indexOf(Math.max(...levels)) * window.analyser.context.sampleRate / window.analyser.fftSize;
  });
  for (const end of [220, 880]) await eventually(async () => Math.abs(await pitch() - end) < 15);
});

test("the browser's own tree has true values, and news is announced", async () => {
  await visit("#pendula:3;links=1;theta1=0.2;length1=1.23;end");
  await tab.shows("Length 1", "1.23 m");
  const session = await tab.page.createCDPSession();
  const {nodes} = await session.send("Accessibility.getFullAXTree");
  const controls = nodes.filter(({ignored, role}) => !ignored && ["button", "slider", "textbox", "radio", "checkbox"].includes(role.value));
  assert.ok(controls.length > 20);
  assert.deepEqual(controls.filter(({name}) => !name.value), []);
  const length = controls.find(({role, name}) => role.value === "slider" && name.value === "Length 1");
  assert.ok(Math.abs(length.value.value - 1.23) < 1e-6);

  await tab.page.mouse.click(100, 300);
  await tab.press("Tab");
  await eventually(() => tab.page.evaluate(() => document.activeElement.ariaActiveDescendantElement.ariaLabel));
  await tab.press("d");
  await eventually(async () => /^Single pendulum, with length 1\.23 m/.test(await news()));
  await tab.press("v");
  await tab.find(/^t = .*θ₁ = /, "option");
});

test("the system's wishes for less motion and more contrast are honoured", async () => {
  const session = await tab.page.createCDPSession();
  await session.send("Emulation.setEmulatedMedia", {features: [{name: "prefers-reduced-motion", value: "reduce"}, {name: "prefers-contrast", value: "more"}]});
  await visit();
  await tab.find("Play", "button");
  await tab.click("Menu");
  await tab.click("Preferences…");
  const {id} = await tab.find("High contrast");
  assert.equal(await tab.page.$eval(`#${id}`, ({ariaChecked}) => ariaChecked), "true");
});
