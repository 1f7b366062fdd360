// The page of a SCORM 1.2 package. It talks to the platform, which the app cannot do, since a page
// that has threads is cut off from all others.

import {openChannel} from "./messages.js";
import {declareLanguage, tr} from "./words.js";

// The first character of the suspended data says whether it is the pupil's latest work.
const [latest, behind] = ["L", "B"];

/** The standard's search: up through the frames, and then through those of the opener. */
function findPlatform() {
  for (const first of [window, window.opener, window.top.opener]) {
    for (let page = first; page; page = page.parent === page ? null : page.parent) {
      try {
        if (page.API?.LMSInitialize) return page.API;
      } catch {} // It is another site's.
    }
  }
  return null;
}

const pad = (number, digits) => String(Math.floor(number)).padStart(digits, "0");
const timeSpan = (seconds) => `${pad(seconds / 3600, 4)}:${pad(seconds / 60 % 60, 2)}:${pad(seconds % 60, 2)}`;

class Platform {
  #api = findPlatform();
  #isOpen = this.#call("LMSInitialize", "");
  #data = this.#get("cmi.suspend_data");
  #isComplete = ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));

  get isOpen() {
    return this.#isOpen;
  }

  get pupil() {
    // The standard's order is the family name, a comma, and the given names.
    const name = this.#get("cmi.core.student_name").replace(/^([^,]*),([^,]*)$/, "$2 $1").trim();
    return {name: name.slice(0, 255), id: this.#get("cmi.core.student_id").slice(0, 255)};
  }

  get work() {
    return {suspended: this.#data.slice(1), isBehind: this.#data.startsWith(behind)};
  }

  /** Work that does not fit is never cut. What last fitted stays, marked as such. */
  store({suspended, location, percent, isComplete}) {
    if (!this.#isOpen) return false;
    const data = suspended === null ? behind + this.#data.slice(1) : latest + suspended;
    this.#isComplete ||= isComplete;
    const score = percent === null ? {} : {"cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(Math.round(100 * percent) / 100)};
    const values = {
      "cmi.suspend_data": data,
      "cmi.core.lesson_location": location,
      "cmi.core.lesson_status": this.#isComplete ? "completed" : "incomplete",
      ...score,
      "cmi.core.session_time": timeSpan(performance.now() / 1000),
      "cmi.core.exit": "suspend",
    };
    const taken = Object.entries(values).map(([key, value]) => this.#call("LMSSetValue", key, value));
    const isStored = this.#call("LMSCommit", "") && taken.every(Boolean);
    if (isStored) this.#data = data;
    return isStored;
  }

  finish() {
    if (!this.#isOpen) return;
    this.#call("LMSSetValue", "cmi.core.session_time", timeSpan(performance.now() / 1000));
    this.#call("LMSSetValue", "cmi.core.exit", "suspend");
    this.#call("LMSFinish", "");
    this.#isOpen = false;
  }

  #call(name, ...words) {
    try {
      return String(this.#api[name](...words)) === "true";
    } catch {
      return false;
    }
  }

  #get(key) {
    return this.#isOpen ? String(this.#api.LMSGetValue(key) ?? "") : "";
  }
}

async function start() {
  const response = await fetch("activity.json");
  if (!response.ok) throw new Error(`The activity gave status ${response.status}`);
  const scene = await response.text();
  const platform = new Platform();
  if (!platform.isOpen) document.getElementById("words").textContent = tr("No learning platform has answered, so your work is kept only in this browser.");
  const {pupil} = platform;
  const key = JSON.stringify([location.pathname, pupil.id, pupil.name]);

  // Only the copy of the app that has started last may report.
  let current;
  const ticket = crypto.randomUUID();
  const send = openChannel(ticket, {
    hello({app}) {
      current = app;
      send("start", {app, scene, key, ...pupil, ...platform.work});
    },
    report: (report) => report.app === current && send("answer", {app: current, number: report.number, isStored: platform.store(report)}),
  });
  addEventListener("pagehide", () => platform.finish());
  // A page that comes back from the browser's cache has already finished.
  addEventListener("pageshow", ({persisted}) => persisted && location.reload());
  document.getElementById("app").src = `site/index.html?activity=${ticket}`;
}

declareLanguage();
start().catch((error) => {
  console.error(error);
  document.getElementById("words").textContent = isSecureContext ? tr("The activity could not be loaded. Check the connection, and open it again.")
    : tr("Pendula needs a platform whose address starts with https.");
});
