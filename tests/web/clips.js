// A clip of a known pendulum, and the taps that find g from it.

import assert from "node:assert/strict";
import {join} from "node:path";
import {folder, run, tab} from "./fixture.js";

/** 0.2 rad on 0.5 m, under 9.81 m/s², is 4.4184 rad/s. The bob starts 179 px right of the middle. */
export function film(name, {slowMotion = 1, seconds = 8, filter = "null", options = []} = {}) {
  const angle = `0.2*cos(${4.4184 / slowMotion}*t)`;
  const path = join(folder, name);
  run("ffmpeg", "-f", "lavfi", "-i", `color=gray:480x360:d=${seconds}:r=30[wall];color=red:20x20:d=${seconds}:r=30[bob];`
    + `[wall][bob]overlay=x=230+900*sin(${angle}):y=900*cos(${angle})-700:format=yuv444,${filter},format=yuv420p`,
      ...options, path);
  return path;
}

export async function tapTheBob() {
  await tab.locate("Time in the video");
  const frame = await tab.locate("The video’s frame");
  assert.ok(Math.abs(frame.width / frame.height - 480 / 360) < 0.02);
  await tab.page.mouse.click(frame.x + frame.width * 179 / 480, frame.y + frame.height * 12 / 360);
}

export async function findGravity() {
  // On a busy computer the browser may give a frame too late. It is left out, and the dialog stays to say so.
  const {name} = await tab.find(/^Length, to find g|^Frames in which it was lost/);
  if (name.startsWith("Frames")) await tab.click("Done");
  await tab.enter("Length, to find g", "0.5");
  await tab.click("Fit, and find g");
  await tab.find(/^g = 9\.8[012]\d? ± 0\.0/);
}
