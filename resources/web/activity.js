// The app's end of a learning platform's activity; platform.js is the other. The program's side is
// app/gui/web/PageLink.cpp.

import {openChannel} from "./messages.js";
import {storage} from "./storage.js";
import {tr} from "./words.js";

const ticket = new URLSearchParams(location.search).get("activity");
const patienceMs = 8000;

export const isActivity = Boolean(ticket);

class Activity {
  /** Is told whether the platform has stored the latest report. */
  onAnswer = () => {};
  /** The number of this tab's place in the storage. */
  place = 0;
  #send;
  #latest = {number: 0};
  #timer;

  constructor(start, send) {
    Object.assign(this, start);
    this.#send = send;
  }

  /** Whether the platform has just what it last took from this place, whose own work is then no older. */
  browserIsAhead() {
    return storage.get(`stored/${this.place}`) === this.suspended;
  }

  report(suspended, location, percent, isComplete) {
    if (this.#latest.number === 0) storage.set(`stored/${this.place}`, this.suspended);
    this.#latest = {number: this.#latest.number + 1, suspended, location, percent, isComplete};
    this.#offer();
  }

  take({number, isStored}) {
    if (number !== this.#latest.number) return;
    if (isStored) clearTimeout(this.#timer);
    if (isStored && this.#latest.suspended !== null) storage.set(`stored/${this.place}`, this.#latest.suspended);
    this.onAnswer(isStored);
  }

  /** Again and again, until it is stored. The page that talks to the platform may also have gone. */
  #offer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.onAnswer(false);
      this.#offer();
    }, patienceMs);
    this.#send("report", this.#latest);
  }
}

/** `say` covers the app with words. */
export function joinActivity(say) {
  const app = crypto.randomUUID();
  return new Promise((resolve) => {
    let activity;
    const late = setTimeout(() => say(tr("Pendula cannot reach the activity. Open it again from your course, and keep that page open.")), patienceMs);
    const send = openChannel(ticket, {
      start(start) {
        if (start.app !== app) return say(tr("This activity is now open in another tab."));
        clearTimeout(late);
        resolve((activity ??= new Activity(start, (type, fields) => send(type, {app, ...fields}))));
      },
      answer: (answer) => answer.app === app && activity?.take(answer),
    });
    send("hello", {app});
  });
}
