// Gives each test of the file that imports this a browser profile, a host and a folder of its own.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, afterEach, before, beforeEach} from "node:test";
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

export async function inFirefox(use) {
  const firefox = await launch("firefox-esr");
  try {
    await use(new Tab(await firefox.newPage(), folder));
  } finally {
    await firefox.close();
  }
}

before(async () => (browser = await launch()));
after(() => browser.close());

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "pendula-"));
  profile = await browser.createBrowserContext({downloadBehavior: {policy: "allow", downloadPath: folder}});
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
