// Serves the site from the cache, so that it works offline, and adds the headers without which
// a browser allows no threads.

importScripts("@FOLDER@/release.js");

// An update that does not fit is tried again later. A first release serves even so, for its headers.
addEventListener("install", (event) => event.waitUntil(release.store().then((fits) => {
  if (!fits && registration.active) throw new Error("There is no room for the update");
})));

// Each comes from a page, and only counts if no other tab has Pendula open.
addEventListener("message", (event) => event.waitUntil((async () => {
  const tabs = await clients.matchAll({includeUncontrolled: true, type: "window"});
  const isAlone = tabs.filter((tab) => isPage(new URL(tab.url))).length <= 1;
  if (event.data.started) {
    const isNewest = event.data.started === release.folder && !registration.installing && !registration.waiting;
    if (isAlone && isNewest) await release.dropOthers();
  } else if (isAlone) {
    await skipWaiting();
  } else {
    event.ports[0].postMessage("busy");
  }
})()));

function isPage(url) {
  return [release.site, release.site + "index.html"].includes(url.origin + url.pathname);
}

async function isolated(pending) {
  const response = await pending;
  if (response.status === 0) return response; // A redirect
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  headers.set("Document-Isolation-Policy", "isolate-and-require-corp"); // Only this works in a frame.
  return new Response(response.body, {status: response.status, headers});
}

// A tab may still be running an earlier release. Whatever else lies in the site's folder is not ours
// to touch.
addEventListener("fetch", (event) => {
  const {request} = event;
  const url = isPage(new URL(request.url)) ? release.site : request.url;
  if (url === release.programUrl)
    event.respondWith(release.stored(url));
  else if (url === release.site || url.startsWith(release.site + "app-") || url === release.site + "manifest.webmanifest")
    event.respondWith(isolated(release.stored(url).then((response) => response ?? fetch(request))));
});
