// Serves the built site on localhost.
import { type Plugin, type PreviewServer, preview } from "vite";

/**
 * Replaces the site's service worker, which would outlive this server and hide whatever is next
 * served on the port. It also removes one that is there already.
 */
const SELF_REMOVING_WORKER = `
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith("workbox-precache")) await caches.delete(name);
  await self.registration.unregister();
})()));
`;

const noServiceWorker: Plugin = {
  name: "no-service-worker",
  configurePreviewServer(server: PreviewServer): void {
    server.middlewares.use("/sw.js", (_, response) => {
      response.setHeader("content-type", "text/javascript").end(SELF_REMOVING_WORKER);
    });
  },
};

/** Takes the next free port if `port` is busy. The greeting says where the site is. */
export async function serve(port: number): Promise<{ server: PreviewServer; greeting: string }> {
  const server = await preview({ plugins: [noServiceWorker], preview: { port } });
  const address = server.resolvedUrls?.local[0];
  const usual = `http://localhost:${port}/`;
  const warning = `\nPort ${port} is busy. Saved games belong to the usual address, ${usual}, and do not show here.`;
  return {
    server,
    greeting: `Gridwright is at ${address} (Ctrl+C stops it)${address === usual ? "" : warning}`,
  };
}
