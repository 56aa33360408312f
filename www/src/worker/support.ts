/** The smallest wasm module that uses SIMD: one function with one local of type v128. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 4, 1, 0x60, 0, 0],
  ...[3, 2, 1, 0],
  ...[10, 6, 1, 4, 1, 1, 0x7b, 0x0b],
);

/** What this browser lacks to run the solvers, if anything. */
export function missingFeature(): string | null {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (!WebAssembly.validate(SIMD_PROBE)) return "WebAssembly SIMD";
  return typeof Worker === "function" ? null : "web workers";
}
