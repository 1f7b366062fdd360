// After each random action the page is whole and still, no work is out of reach, and each result is
// current. Tabs open and close, and every download counts as lost. PENDULA_SEED is the first seed,
// PENDULA_SEEDS their number, and PENDULA_ACTIONS those of each.

import assert from "node:assert/strict";
import {join} from "node:path";
import {test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {newTab, run, tab, useTab, visit} from "./fixture.js";
import {root} from "./host.js";
import {isWorking, RandomUser, settled} from "./random-user.js";
import {wide} from "./tab.js";

const {PENDULA_SEED = 1, PENDULA_SEEDS = 1, PENDULA_ACTIONS = 200} = process.env;
const isResult = /^\S+ = \S+ ± \S+( \S+)?$|^(Orbits at|λ =|Chaotic for about) /;

// A card brings these, so they are nobody's work.
const exampleTrials = JSON.parse(run(join(root, "build/bin/pendula-cli"), "scene", "--preset", "find-g"))
    .notebook.trials.map((trial) => JSON.stringify(trial));

/** Each trial and reply of a scene, as a text. */
function workIn({notebook, progress}) {
  const trials = [notebook?.trials ?? [], ...Object.values(notebook?.shelved ?? {})].flat();
  return [...trials, ...Object.entries(progress?.replies ?? {})].map((piece) => JSON.stringify(piece))
        .filter((piece) => !exampleTrials.includes(piece));
}

/** The scene that this tab has stored, what that was opened as, and the scenes of all tabs and of Recover work. */
async function stored() {
  const {own, items} = await tab.page.evaluate(() => ({
    own: `pendula/open/scene${pendulaHost.place > 1 ? pendulaHost.place : ""}`,
    items: Object.entries(localStorage).filter(([key]) => /^pendula\/(open\/scene\d*|recovered\/.*\.pendula)$/.test(key)),
  }));
  const partsOf = (value) => JSON.parse(value)[1].split("\f");
  const sceneOf = (value) => JSON.parse(partsOf(value).at(partsOf(value).length > 1 ? 1 : 0));
  const [, value] = items.find(([key]) => key === own);
  return {scene: sceneOf(value), opened: partsOf(value)[2], all: items.map(([, item]) => sceneOf(item))};
}

/** The page takes what is half typed, and stores at once, as it does when it is left. */
async function finishTyping() {
  await tab.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  return stored();
}

const focusedField = () => tab.page.evaluate(() => {
  pendulaHost.reader.refresh();
  const field = document.getElementById(document.activeElement.getAttribute("aria-activedescendant"));
  return field?.role === "textbox" ? {name: field.ariaLabel ?? "", text: field.textContent.trim()} : null;
});

function verifyWithinReach(earlier, {all}) {
  const holdsIt = (scene) => workIn(earlier).every((piece) => workIn(scene).includes(piece));
  assert.ok(all.some(holdsIt), "Work is neither open nor under Recover work");
}

async function verifyThePage() {
  const {scrolled, hasStopped} = await tab.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const boxes = [document.documentElement, document.body, document.getElementById("window")];
    return {scrolled: boxes.some((box) => box.scrollLeft || box.scrollTop), hasStopped: !document.getElementById("cover").hidden};
  });
  assert.deepEqual({scrolled, hasStopped, complaints: tab.complaints}, {scrolled: false, hasStopped: false, complaints: []});
}

class Day extends RandomUser {
  verifiedResults = new Set();
  #link = this.anyLink();
  #others = [];

  async open(link = this.#link) {
    this.steps.push(`open ${link}`);
    await tab.page.setViewport({...wide, hasTouch: true});
    await visit(link);
  }

  async #reload() {
    const field = await focusedField();
    const typed = field?.name.endsWith("?") ? field.text : "";
    const needsCode = (await tab.controls()).some(({name}) => name.startsWith("Type it to start"));
    this.steps.push("reload");
    await tab.reload();
    const {scene} = await stored();
    assert.ok(needsCode || !scene.lesson || Object.values(scene.progress.replies).join(" ").includes(typed), "A reply that was being typed is gone");
  }

  async #useLinksAndTabs() {
    const left = (await finishTyping()).scene;
    const roll = this.below(7);
    const isSame = roll % 2 === 0;
    if (!isSame) this.#link = this.anyLink();
    if (roll < 2) {
      this.steps.push(`follow ${this.#link}`);
      await tab.follow(this.#link);
    } else if (roll < 5) {
      this.#others.push(tab);
      if (roll === 4 || this.#others.length > 1) await this.#close(this.#others.shift());
      useTab(await newTab());
      await this.open();
    } else if (await tab.page.evaluate(() => navigation.canGoBack)) {
      this.steps.push("the browser's Back");
      await tab.page.evaluate(() => history.back());
    }
    await sleep(300);
    const now = await finishTyping();
    verifyWithinReach(left, now);
    const isBlankCopy = left.lesson && JSON.stringify(left.lesson) === JSON.stringify(now.scene.lesson) && workIn(now.scene).length === 0;
    if (roll < 5 && isBlankCopy && workIn(left).length > 0 && !left.assignment?.title && !left.assignment?.terms === !now.scene.assignment?.terms)
      assert.ok(await this.pressButton("Go on"), "The link does not offer the work");
  }

  async #close(other) {
    this.steps.push("close a tab");
    assert.deepEqual(other.complaints, []);
    await other.page.close({runBeforeUnload: true});
  }

  async #walkBackAndReturn() {
    const left = (await finishTyping()).scene;
    let steps = 0;
    for (const most = 1 + this.below(8); steps < most && await this.pressButton("Back");) ++steps;
    while (steps-- > 0) await this.pressButton("Next");
    const {parameters, notebook} = (await finishTyping()).scene;
    assert.deepEqual({parameters, notebook}, {parameters: left.parameters, notebook: left.notebook});
  }

  /** A reload makes each result afresh from the stored scene, and a fit is made again. */
  async #verifyResults() {
    const resultsIn = (controls) => controls.filter(({role, name}) => role === "paragraph" && isResult.test(name)).map(({name}) => name);
    const shown = await tab.controls();
    if (isWorking(shown) || resultsIn(shown).every((result) => this.verifiedResults.has(result))) return;
    await finishTyping();
    const before = await settled();
    this.steps.push(`make afresh: ${resultsIn(before)}`);
    await tab.reload();
    for (const {name} of before.filter(({isSelected}) => isSelected)) await this.pressButton(name);
    if (before.some(({name}) => name === "Add to the notebook"))
      await this.pressButton("Fit, and find g") || await this.pressButton("Fit, and find the length");
    const afresh = resultsIn(await settled());
    for (const result of resultsIn(before)) {
      const alike = afresh.filter((other) => other.split(" ")[0] === result.split(" ")[0]);
      assert.ok(alike.length === 0 || alike.includes(result), `${result} is now ${alike}`);
      this.verifiedResults.add(result);
    }
  }

  /** Each has its weight, and says whether it may delete or change work on purpose. */
  #actions = [
    [84, true, () => this.tapAnything()],
    [8, true, () => this.dragAnything()],
    [6, false, () => this.scrollAnywhere()],
    [28, true, () => this.pressAnyKey()],
    [28, true, () => this.typeAnything()],
    [8, true, () => this.press("Control", this.anyOf(["z", "z", "y"]))],
    [2, true, () => this.press("Control", "s")],
    [4, true, async () => { for (let step = 0; step < 10; ++step) await this.press(","); }],
    [10, true, async () => await this.pressButton("Record") || await this.pressButton("Fit, and find g") || this.pressButton("Fit, and find the length")],
    [10, false, async () => { for (let steps = 1 + this.below(6); steps > 0 && await this.pressButton("Next");) --steps; }],
    [3, true, () => this.#walkBackAndReturn()],
    [3, true, () => this.#reload()],
    [4, true, () => this.runAnErrand()],
    [5, true, () => this.#useLinksAndTabs()],
    [1, true, () => tab.page.setViewport({width: 360 + this.below(1200), height: 480 + this.below(600), hasTouch: true})],
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));

  async actAndVerify() {
    const before = await stored();
    const [mayEdit, act] = this.anyOf(this.#actions);
    const wasTyping = await focusedField(); // Finishing that may replace a reply or a reading.
    await act();
    await verifyThePage();
    const now = await stored();
    const isDisplaced = now.opened !== before.opened && !this.steps.at(-1).includes("Control");
    if (!wasTyping && (isDisplaced || !mayEdit)) verifyWithinReach(before.scene, now);
    await this.#verifyResults();
  }
}

for (let seed = Number(PENDULA_SEED); seed < Number(PENDULA_SEED) + Number(PENDULA_SEEDS); ++seed) {
  test(`random use breaks nothing, with seed ${seed}`, async (context) => {
    const day = new Day(seed);
    try {
      await day.open();
      for (let action = 0; action < PENDULA_ACTIONS; ++action) await day.actAndVerify();
    } catch (cause) {
      throw new Error(`Seed ${seed}, whose last steps were:\n${day.steps.slice(-30).join("\n")}`, {cause});
    }
    context.diagnostic(`${day.verifiedResults.size} results were made afresh`);
  });
}
