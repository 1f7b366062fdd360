// Gives each test of the file that imports this a browser profile, a host and a folder of its own.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, afterEach, before, beforeEach, test} from "node:test";
import {Host} from "./host.js";
import {launch, Tab} from "./tab.js";

export let browser, profile, host, folder, tab;

export const run = (program, ...words) => execFileSync(program, words, {maxBuffer: 1e9, stdio: "pipe"}).toString();
export const newTab = async () => new Tab(await profile.newPage(), folder);
export const visit = (link = "") => tab.visit(host.url + link);

/** Makes `other` the tab that the test goes on in. */
export function useTab(other) {
  tab = other;
}

/** Runs `use` with another browser in the usual one's place: `tab` and newTab() are then its own. */
async function inBrowser(other, use) {
  const usual = {profile, tab};
  try {
    profile = await other.profile;
    tab = await newTab();
    await use(tab);
    assert.deepEqual(tab.complaints.filter((line) => !/WebGL/.test(line)), []); // Firefox reports the probe for a GPU.
  } finally {
    if (process.env.PENDULA_PICTURES) await tab.page.screenshot({path: join(process.env.PENDULA_PICTURES, `${Date.now()}.png`)}).catch(() => {});
    ({profile, tab} = usual);
    await other.browser.close();
  }
}

const newProfile = (of) => of.createBrowserContext({downloadBehavior: {policy: "allow", downloadPath: folder}});

export async function inFirefox(use) {
  const firefox = await launch("firefox-esr", {downloads: folder});
  return inBrowser({browser: firefox, profile: firefox}, use);
}

export async function inChromiumWith(flags, use) {
  const chromium = await launch("chromium", {flags});
  return inBrowser({browser: chromium, profile: newProfile(chromium)}, use);
}

/** A test in Chromium, and the same in Firefox. */
export function testInBoth(name, use) {
  test(name, () => use());
  test(`${name}, in Firefox`, () => inFirefox(use));
}

before(async () => (browser = await launch()));
after(() => browser.close());

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "pendula-"));
  profile = await newProfile(browser);
  host = await new Host().start();
  tab = await newTab();
});

afterEach(async (context) => {
  if (process.env.PENDULA_PICTURES)
    await tab.page.screenshot({path: join(process.env.PENDULA_PICTURES, `${context.name}.png`)}).catch(() => {});
  await profile.close();
  host.stop();
  rmSync(folder, {recursive: true});
  assert.deepEqual(tab.complaints, []);
});
