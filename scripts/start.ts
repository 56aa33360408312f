// Builds the site and serves it on localhost.
import { preview } from "vite";
import "./build.ts";

const server = await preview();
console.log(`\nGridwright is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
