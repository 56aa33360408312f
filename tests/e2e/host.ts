// The built site, and a bare static host for it whose files a test can swap.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function builtFiles() {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => extname(path));
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(`dist/${path}`)]));
}

/** What a host that has the files under /games/, and at its root, answers. */
export function responseTo(url: string, files: Map<string, Buffer>) {
  const path = new URL(url).pathname.replace(/^\/(games\/)?/, "") || "index.html";
  const body = files.get(path);
  return {
    status: body ? 200 : 404,
    headers: { "content-type": TYPES[extname(path)] ?? "text/plain" },
    body,
  };
}

export async function host(files: Map<string, Buffer>) {
  const site = { files, url: "", asked: [], stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    site.asked.push(request.url);
    const { status, headers, body } = responseTo(new URL(request.url, site.url).href, site.files);
    response.writeHead(status, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/`;
  return site;
}

export const isInstalled = () => navigator.serviceWorker.controller !== null;
