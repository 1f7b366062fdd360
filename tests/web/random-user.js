// Uses a tab at random, and knows of it only what a screen reader is told.

import {readFileSync} from "node:fs";
import {join} from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import seedrandom from "seedrandom";
import {tab} from "./fixture.js";
import {root} from "./host.js";
import {eventually} from "./tab.js";

// The window's random test takes the same.
const choices = JSON.parse(readFileSync(join(root, "tests/data/random-use.json")));
const keys = ("Space . , r n c t f e m m m s + - 1 2 3 4 5 Tab Tab Tab ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter "
  + "Escape Escape Escape Escape F1 Backspace").split(" ");
const tapped = ["button", "checkbox", "radio", "tab", "menuitem", "slider", "img"];

export const isWorking = (controls) => controls.some(({name}) => /^Working$|^Fitting…/.test(name));

/** The controls, once no tool is at work. */
export const settled = () => eventually(async () => {
  await sleep(400);
  const controls = await tab.controls();
  return !isWorking(controls) && controls;
});

export class RandomUser {
  steps = [];
  #uses = new Map();
  #random;

  constructor(seed) {
    this.#random = seedrandom(String(seed));
  }

  below = (limit) => Math.floor(this.#random() * limit);
  anyOf = (list) => list[this.below(list.length)];
  anyLink = () => this.anyOf(choices.links);

  anyPoint() {
    const {width, height} = tab.page.viewport();
    return {x: this.below(width), y: this.below(height)};
  }

  /** The less used of two, which leads further into the app. */
  async #aimAt(roles, deed) {
    const controls = (await tab.controls()).filter(({role, isEnabled}) => isEnabled && roles.includes(role));
    if (controls.length === 0) return null;
    const uses = ({name}) => this.#uses.get(name) ?? 0;
    const [control] = [this.anyOf(controls), this.anyOf(controls)].sort((one, other) => uses(one) - uses(other));
    this.#uses.set(control.name, uses(control) + 1);
    this.steps.push(`${deed} ${control.name.slice(0, 60)}`);
    return control;
  }

  /** A screen reader's press, which also reaches what has scrolled out of sight. */
  #press({id}) {
    return tab.page.evaluate((id) => document.getElementById(id)?.click(), id);
  }

  async #tap(control) {
    const {width, height} = tab.page.viewport();
    const x = control.x + (this.#random() - 0.5) * 0.9 * control.width;
    const hand = this.below(5);
    if (hand === 0 || !(x > 0 && x < width && control.y > 0 && control.y < height)) await this.#press(control);
    else if (hand === 1) await tab.page.touchscreen.tap(x, control.y);
    else await tab.page.mouse.click(x, control.y);
  }

  /** False if no such button or tab is there. */
  async pressButton(name) {
    const button = (await tab.controls()).find((one) => ["button", "tab"].includes(one.role) && one.isEnabled && one.name === name);
    if (!button) return false;
    this.steps.push(`press ${name}`);
    await this.#press(button);
    return true;
  }

  async tapAnything() {
    const isDouble = this.below(6) === 0;
    const control = await this.#aimAt(tapped, isDouble ? "double-tap" : "tap");
    for (let taps = isDouble ? 2 : 1; control && taps > 0; --taps) await this.#tap(control);
  }

  async dragAnything() {
    const {x, y} = await this.#aimAt(["slider", "img"], "drag") ?? this.anyPoint();
    const to = this.anyPoint();
    const {mouse} = tab.page;
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(to.x, to.y, {steps: 4});
    await mouse.up();
  }

  async scrollAnywhere() {
    const {x, y} = this.anyPoint();
    this.steps.push(`scroll at ${x}, ${y}`);
    await tab.page.mouse.move(x, y);
    await tab.page.mouse.wheel({deltaY: this.below(800) - 300});
  }

  async press(...some) {
    this.steps.push(`key ${some.join("+")}`);
    await tab.press(...some);
  }

  pressAnyKey = () => this.press(this.anyOf(keys));

  /** Takes the few steps that lead to a result, which chance alone would seldom find. */
  async runAnErrand() {
    const {scene, steps} = this.anyOf(choices.errands);
    this.steps.push("drop a scene");
    await tab.dropText(JSON.stringify(scene));
    await sleep(300);
    await this.pressButton("Don’t save");
    for (const step of steps) {
      await (Array.isArray(step) ? this.#fillIn(...step) : this.pressButton(step));
      await settled();
    }
  }

  async #fillIn(name, text) {
    const field = (await tab.controls()).find((one) => one.role === "textbox" && one.name === name);
    if (!field) return;
    this.steps.push(`type “${text}” in ${name}`);
    await this.#press(field);
    await tab.press("Control", "a");
    await tab.page.keyboard.type(text);
  }

  /** It leaves some fields half typed. */
  async typeAnything() {
    const text = this.anyOf(this.below(3) === 0 ? choices.bad : choices.good);
    const isFinished = this.below(3) > 0;
    const field = await this.#aimAt(["textbox"], `type “${text}”${isFinished ? " and Enter" : ""} in`);
    if (!field) return;
    await this.#tap(field);
    await tab.press("Control", "a");
    await tab.page.keyboard.type(isFinished ? text + "\n" : text);
  }
}
