// Gives each entry of the tab's history a name, and keeps what was open at it. The address never keeps
// a link, since a reload must bring back the work, and not the link's scene.

import {tabStorage} from "./storage.js";

let entry = null;

function enter(name) {
  entry = name;
  tabStorage.set("entry", name);
  history.replaceState({entry}, "", location.pathname + location.search);
}

/** For the entry that is open. */
export function keepInHistory(text) {
  if (entry) tabStorage.set(`entries/${entry}`, text);
}

/** Call once the program has opened the page's own link, if it has one. */
export function followHistory(tell) {
  const returnTo = (name) => {
    enter(name);
    tell("returned", tabStorage.get(`entries/${name}`));
  };

  const known = location.hash ? null : history.state?.entry;
  const last = tabStorage.get("entry");
  if (known && last && known !== last) returnTo(known);
  else enter(known ?? crypto.randomUUID());

  addEventListener("popstate", ({state}) => {
    if (!state?.entry || state.entry === entry) return;
    tell("leaving");
    returnTo(state.entry);
  });
  addEventListener("hashchange", () => {
    const link = location.hash;
    if (!link) return;
    tell("leaving");
    enter(crypto.randomUUID());
    tell("link", link);
  });
}
