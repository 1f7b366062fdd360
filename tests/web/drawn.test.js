// What the site draws, which can differ from what it tells a screen reader.

import assert from "node:assert/strict";
import {join} from "node:path";
import {folder, host, run, tab, testInBoth, visit} from "./fixture.js";

/** A digest of a control's pixels. */
async function pixelsOf(on, name, role) {
  const {x, y, width, height} = await on.locate(name, role);
  const path = join(folder, "control.png");
  await on.page.screenshot({path, clip: {x: x - width / 2 + 4, y: y - height / 2 + 4, width: width - 8, height: height - 8}});
  return run("ffmpeg", "-i", path, "-vf", "format=gray", "-f", "framemd5", "-");
}

/** The same for an assignment's instructions. */
async function inkOf(on, instructions) {
  const scene = {format: "pendula-scene", version: 2, parameters: {links: 1}, assignment: {instructions}};
  await on.dropText(JSON.stringify(scene));
  return pixelsOf(on, instructions);
}

/** A sign that is not drawn leaves the same pixels as a space does. */
async function verifySigns(on) {
  await on.visit(host.url);
  const blank = await inkOf(on, "θ =");
  const drawn = new Set([blank]);
  for (const sign of ["−", "√", "≈", "名"]) drawn.add(await inkOf(on, `θ = ${sign}`));
  assert.equal(drawn.size, 5);
}

testInBoth("signs are drawn after a Greek letter, and a missing character is a box", () => verifySigns(tab));

testInBoth("a PDF has its signs, and its words can be copied", async () => {
  await visit("#pendula:1;links=2;theta1=-40deg;omega1=-2;stop=1;end");
  await tab.press("Control", "e");
  await tab.click("PDF", "radio");
  await tab.enter("Caption", "office fit");
  const text = run("pdftotext", await tab.download(() => tab.click("Save…")), "-");
  assert.match(text, /−40/);
  assert.match(text, /office fit/);
});
