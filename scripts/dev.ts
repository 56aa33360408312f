// Serves the page from its sources, reloading as they change.
import { createServer } from "vite";
import { buildWasm } from "./wasm.ts";

await buildWasm("debug");
const server = await createServer();
await server.listen();
server.printUrls();
