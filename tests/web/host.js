// A plain static host on loopback: the site is in a subfolder, and gets no special headers.

import {readFile} from "node:fs/promises";
import {createServer} from "node:http";
import {extname, join} from "node:path";

export const root = join(import.meta.dirname, "../..");
export const siteFolder = process.env.PENDULA_SITE ?? join(root, "build-web/site");
const subfolder = "/physics/pendula/";
const types = {".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"};

export class Host {
  /** Each request's path, the bytes that it was given, and when. */
  served = [];
  isReachable = true;
  /** What else it serves, by path. */
  pages = {"/course.html": "<link rel=icon href=data:,>"};
  /** Stands in for a new release: it changes the paths that are asked for, and the texts that are given. */
  rename = null;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    this.url = this.origin + subfolder;
    return this;
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #answer(request, response) {
    if (!this.isReachable) return request.socket.destroy();
    const {pathname} = new URL(request.url, this.origin);
    if (Object.hasOwn(this.pages, pathname)) {
      // As a platform keeps its files to those who are logged in.
      if (pathname.startsWith("/files/") && !request.headers.cookie?.includes("session=1")) return response.writeHead(403).end();
      return response.setHeader("Content-Type", types[extname(pathname)] ?? "application/octet-stream").end(this.pages[pathname]);
    }
    const [was, is] = this.rename ?? ["", ""];
    const name = pathname.slice(subfolder.length).replace(is, was).replace(/(?<=^|\/)$/, "index.html");
    let body = pathname.startsWith(subfolder) && (await readFile(join(siteFolder, decodeURI(name))).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (this.rename && /\.(html|js|webmanifest)$/.test(name)) body = body.toString().replaceAll(was, is);
    this.served.push({name, body, time: Date.now()});
    response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream").end(body);
  }
}
