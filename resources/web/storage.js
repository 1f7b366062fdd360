// Local storage, and which of its numbered places each tab has. See app/platform/web/Storage.cpp.

const prefix = "pendula/";
const placeKey = prefix + "place";
const lockName = (place) => `pendula place ${place}`;

/** A browser throws where storage is full or turned off. */
function tried(use, otherwise) {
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

/** A reloaded tab gets its own place back, once the page before it has let go. */
export async function takePlace() {
  let place = Number(tried(() => sessionStorage.getItem(placeKey)));
  if (!place || !(await lock(place, {signal: AbortSignal.timeout(1000)})))
    for (place = 1; !(await lock(place, {ifAvailable: true})); ++place);
  tried(() => sessionStorage.setItem(placeKey, place));

  // The program needs its answer at once, so the locks are asked before the user can have got to it.
  let held;
  const askLocks = async () => ({held} = await navigator.locks.query().catch(() => ({held: []})));
  await askLocks();
  for (const type of ["focus", "pointerdown", "keydown", "click", "storage"])
    addEventListener(type, askLocks, {capture: true});
  const isAnotherTabsPlace = (other) => other !== place && held.some(({name}) => name === lockName(other));
  return {place, isAnotherTabsPlace};
}
