// Uses Pendula in a browser's tab as a person would. It finds controls by what a screen reader is told.

import {execFileSync} from "node:child_process";
import {readdirSync, readFileSync} from "node:fs";
import {basename, join} from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import puppeteer from "puppeteer-core";

const patienceMs = 1000 * (process.env.PENDULA_PATIENCE ?? 90);
export const wide = {width: 1366, height: 768};

export function launch(name = "chromium", {downloads, flags = []} = {}) {
  const executablePath = execFileSync("which", [name]).toString().trim();
  if (name !== "chromium") {
    const extraPrefsFirefox = {"browser.download.folderList": 2, "browser.download.dir": downloads};
    return puppeteer.launch({browser: "firefox", executablePath, defaultViewport: wide, extraPrefsFirefox});
  }
  const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({executablePath, defaultViewport: wide, args: ["--disable-gpu", ...asRoot, "--disable-component-update", ...flags]});
}

/** Tries until `look` gives something, across reloads too. */
export async function eventually(look, what = look.toString()) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(100)) {
    const found = await Promise.resolve().then(look).catch(() => null);
    if (found) return found;
  }
  throw new Error(`Never came: ${what}`);
}

export class Tab {
  /** What the page has thrown or logged as a warning or an error. */
  complaints = [];

  /** Finds the frame that has the app, if it is not the whole page. */
  findFrame = null;

  get app() {
    return this.findFrame ? this.page.frames().find(this.findFrame) : this.page;
  }

  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.on("console", (line) => ["warn", "error"].includes(line.type()) && this.complaints.push(line.text()));
  }

  async visit(url) {
    await this.page.goto(url).catch(() => {}); // A first visit reloads.
    await this.started();
  }

  /** As typing a link into this tab's address bar does. */
  async follow(link) {
    await this.page.evaluate((hash) => (location.hash = hash), link);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await eventually(() => this.app.evaluate(() => pendulaHost.frames > 0)).catch(async () => {
      const words = await this.app?.evaluate(() => `${document.body.innerText} (isolated: ${crossOriginIsolated})`).catch(String);
      throw new Error(`It never started. The page says: ${words} ${this.complaints}`);
    });
    await this.app.evaluate(() => document.querySelector("#reader-switch[aria-pressed=false]")?.click());
  }

  async controls() {
    const corner = this.findFrame ? await (await this.app.frameElement()).boundingBox() : {x: 0, y: 0};
    return this.app.evaluate((corner) => (pendulaHost.reader.refresh(), [...document.querySelectorAll("#reader > *")]).map((element) => {
      const {x, y, width, height} = element.getBoundingClientRect();
      const plain = (text) => text?.replaceAll("\u00a0", " ").replaceAll("\u2060", "");
      return {id: element.id, isEnabled: !element.ariaDisabled, isSelected: element.ariaSelected === "true",
              role: element.role, name: plain(element.ariaLabel ?? element.textContent),
              value: plain(element.ariaValueText ?? element.textContent), x: corner.x + x + width / 2, y: corner.y + y + height / 2, width, height};
    }), corner);
  }

  /** `name` is a whole name or a pattern. It waits for the control to be there. */
  find(name, role) {
    const matches = (control) => (name.test?.(control.name) ?? control.name === name) && (!role || control.role === role);
    return eventually(async () => (await this.controls()).find(matches), name);
  }

  /** The same, and for it to be enabled and lie still. */
  async locate(name, role) {
    return eventually(async () => {
      const before = await this.find(name, role);
      await sleep(150);
      const now = await this.find(name, role);
      return before.x === now.x && before.y === now.y && now.isEnabled && now;
    }, name);
  }

  async click(name, role) {
    const {x, y} = await this.locate(name, role);
    await this.page.mouse.click(x, y);
  }

  async tap(name, role) {
    const {x, y} = await this.locate(name, role);
    await this.page.touchscreen.tap(x, y);
  }

  /** Each argument is where one finger starts and ends. */
  async swipe(...paths) {
    const session = await this.page.createCDPSession();
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", {type, touchPoints});
    const at = (share) => paths.map(([from, to], id) => ({id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y)}));
    await send("touchStart", at(0));
    for (let step = 1; step <= 10; ++step) await send("touchMove", at(step / 10));
    await send("touchEnd", []);
  }

  async drop(path, ...others) {
    // Only Chromium can be given a real drag, or several files.
    if (!(await this.page.browser().version()).includes("Chrom")) {
      return this.page.evaluate((name, base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
      }, basename(path), readFileSync(path, "base64"));
    }
    const session = await this.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", {type, x: 200, y: 200, data: {items: [], files: [path, ...others], dragOperationsMask: 1}});
  }

  dropText(text) {
    return this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }, text);
  }

  /** Chooses `path` in the picker that `act` opens. */
  async pick(path, act) {
    const picker = this.page.waitForFileChooser();
    await sleep(500); // The browser is yet to hear that it is to hand the picker over.
    await act();
    await (await picker).accept([path]);
  }

  /** The path of the file that `act` downloads. */
  async download(act) {
    const before = readdirSync(this.downloads);
    const isNew = (name) => !before.includes(name) && !/^\.|\.(crdownload|part)$/.test(name);
    await act();
    // Firefox first writes a file under a passing name.
    return join(this.downloads, await eventually(async () => {
      const name = readdirSync(this.downloads).find(isNew);
      await sleep(name ? 1000 : 0);
      return readdirSync(this.downloads).includes(name) && name;
    }, "a download"));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  async enter(field, text) {
    // Qt queues a click but matches shortcuts at once, so keys in the same instant would overtake it.
    // And a click that comes at once after the last is half of a double click, which gives no focus.
    await eventually(async () => {
      await this.click(field, "textbox");
      const {id} = await this.locate(field, "textbox");
      return this.app.evaluate((id) => document.activeElement.getAttribute("aria-activedescendant") === id, id);
    }, `the focus in ${field}`);
    await this.press("Control", "a");
    await this.page.keyboard.type(text + "\n");
  }

  /** Turns the wheel over the panel until a control is in sight. */
  async scrollTo(name, role) {
    const {width, height} = this.page.viewport();
    await this.page.mouse.move(width - 20, height - 120);
    await eventually(async () => (await this.locate(name, role)).y < height - 90 || this.page.mouse.wheel({deltaY: 360}), name);
  }

  /** Adds a pane or a tool from the Measure page. */
  async add(name) {
    await this.click("Measure");
    await this.click(name);
    await this.click("Back to the experiment");
  }

  /** Opens one of the gallery's cards for teachers. */
  async doTeachersJob(name) {
    await this.click("Experiments", "button");
    await this.click("For teachers", "button");
    await this.click(name);
  }

  /** Presses Record until the gate has a period, and so the trial is taken. */
  async record() {
    const news = async () => (await this.controls()).find(({name}) => /^Recorded trial|storage is full/.test(name))?.name;
    const before = await news();
    await eventually(async () => {
      await this.click("Record", "button");
      await sleep(500);
      return ![before, undefined].includes(await news());
    }, "a trial");
  }

  /** Waits until a field or a slider says this. */
  shows(name, value) {
    const says = (control) => control.name === name && (value.test?.(control.value) ?? control.value === value);
    return eventually(async () => (await this.controls()).some(says), `${name}: ${value}`);
  }
}
