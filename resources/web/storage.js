// Local storage, and which of its numbered places each tab has. See app/platform/web/Storage.cpp.

let space = "pendula";
let prefix = "pendula/";
const lockName = (place) => `${space} place ${place}`;

/** Gives this page storage that only pages of the same name share. Call it before all else. */
export async function keepApart(name) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(name)));
  space = "pendula-" + [...digest.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  prefix = space + "/";
}

/** A browser throws where storage is full or turned off, and where a stored value is damaged. */
export function tried(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const storage = {
  keys: (start) => tried(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice((prefix + start).length))
    .join("\n"),
  get: (key) => tried(() => localStorage.getItem(prefix + key), null),
  set: (key, value) => tried(() => (localStorage.setItem(prefix + key, value), true), false),
  remove: (key) => tried(() => localStorage.removeItem(prefix + key)),
};

/** True if this tab has got the lock, which it then holds for good. */
function lock(place, options) {
  return new Promise((resolve) => {
    navigator.locks.request(lockName(place), options, (granted) => {
      resolve(Boolean(granted));
      return granted && new Promise(() => {});
    }).catch((error) => resolve(error.name === "SecurityError")); // With no storage, none is shared.
  });
}

/** The same as `storage`, for this tab alone. */
export const tabStorage = {
  get: (key) => tried(() => sessionStorage.getItem(prefix + key), null),
  set: (key, value) => tried(() => {
    sessionStorage.removeItem(prefix + key); // Or the old value would stay, if the new one does not fit.
    sessionStorage.setItem(prefix + key, value);
  }),
};

/** A reloaded tab gets its own place back, once the page before it has let go. A new one gets the last used. */
async function lockAPlace() {
  const own = Number(tabStorage.get("place"));
  if (own && await lock(own, {signal: AbortSignal.timeout(1000)})) return own;
  const last = tried(() => JSON.parse(storage.get("settings/lastPlace"))[0]);
  // A tab that has just been closed may take a moment to let go. The program is compiled meanwhile.
  if (last && await lock(last, {signal: AbortSignal.timeout(500)})) return last;
  let place = 1;
  while (!(await lock(place, {ifAvailable: true}))) ++place;
  return place;
}

export async function takePlace() {
  const place = await lockAPlace();
  tabStorage.set("place", place);

  // The program needs its answer at once, so the locks are asked before the user can have got to it.
  let held;
  const askLocks = async () => ({held} = await navigator.locks.query().catch(() => ({held: []})));
  await askLocks();
  for (const type of ["focus", "pointerdown", "keydown", "click", "storage"])
    addEventListener(type, askLocks, {capture: true});
  const isAnotherTabsPlace = (other) => other !== place && held.some(({name}) => name === lockName(other));
  return {place, isAnotherTabsPlace};
}
