// Whether this browser can run the page. This file must work in those that cannot.

/** The build's targets in vite.config.ts are the same. */
export const OLDEST_BROWSERS = "Chrome or Edge 123, Firefox 127 or Safari 17.5";

/** The smallest wasm module that uses SIMD: one function with one local of type v128. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 4, 1, 0x60, 0, 0],
  ...[3, 2, 1, 0],
  ...[10, 6, 1, 4, 1, 1, 0x7b, 0x0b],
);

/** Only a browser with module workers reads the option `type`. Throwing there starts no worker. */
function hasModuleWorkers(): boolean {
  const wasRead = new Error();
  try {
    new Worker("data:,", {
      get type(): never {
        throw wasRead;
      },
    }).terminate();
    return false;
  } catch (error) {
    return error === wasRead;
  }
}

/** The newest things that the page uses. */
const FEATURES: readonly (readonly [name: string, isThere: () => boolean])[] = [
  ["WebAssembly", () => typeof WebAssembly === "object"],
  ["WebAssembly SIMD", () => WebAssembly.validate(SIMD_PROBE)],
  ["module workers", hasModuleWorkers],
  ["the array methods of JavaScript 2023", () => "toSorted" in Array.prototype],
  ["compression streams", () => typeof CompressionStream === "function"],
  ["the CSS function light-dark()", () => CSS.supports("color", "light-dark(red, red)")],
  ["the CSS selector :has()", () => CSS.supports("selector(:has(a))")],
];

/** What this browser lacks, if anything. */
export function missingFeature(): string | undefined {
  return FEATURES.find(([, isThere]) => !isThere())?.[0];
}
