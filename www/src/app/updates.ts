// Working offline, and taking a new version. Only the tab in which Update is pressed reloads.
import type { Notices } from "../state/notices.ts";

/** The service worker looks here for a file that is no part of its version; see vite.config.ts. */
const EARLIER_FILES = "gridwright-earlier-files";

/** The new service worker takes over every tab and drops the old files, which those tabs still load. */
async function keepEarlierFiles(scope: string): Promise<void> {
  const kept = await caches.open(EARLIER_FILES);
  for (const name of (await caches.keys()).filter((name) => name.endsWith(scope))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(`${scope}assets/`) && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
}

/** Every tab holds a shared lock, so a tab that can have it alone knows that no old one is open. */
async function dropEarlierFiles(): Promise<void> {
  await navigator.locks.request(
    EARLIER_FILES,
    { ifAvailable: true },
    (lock) => lock && caches.delete(EARLIER_FILES),
  );
  await navigator.locks.request(EARLIER_FILES, { mode: "shared" }, () => new Promise(() => {}));
}

async function update({ waiting, scope }: ServiceWorkerRegistration): Promise<void> {
  // Without a waiting worker, another tab has taken the update already.
  if (waiting) {
    await keepEarlierFiles(scope).catch(() => {});
    await new Promise<void>((resolve) => {
      const check = (): void => {
        if (waiting.state !== "installed") resolve();
      };
      waiting.addEventListener("statechange", check);
      waiting.postMessage({ type: "SKIP_WAITING" });
      check();
    });
  }
  location.reload();
}

async function register(notices: Notices): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  dropEarlierFiles().catch(() => {});
  const offer = (): void => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    notices.show("A new version of Gridwright is ready.", {
      key: "update",
      lasting: true,
      action: { label: "Update", run: () => void update(registration) },
    });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // A browser looks for a new version only when a page loads, and a tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export function workOffline(notices: Notices): void {
  // Plain HTTP and some private windows have no service workers. The page then works online only.
  if (import.meta.env.PROD) register(notices).catch(() => {});
}
