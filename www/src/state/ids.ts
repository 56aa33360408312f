// Ids, seeds and fingerprints.

/** A short key for a long text: FNV-1a and a second 32-bit hash. It is stored, and is not cryptographic. */
export function fingerprint(text: string): string {
  let first = 0x811c9dc5;
  let second = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second + code, 0x9e3779b1);
    second ^= second >>> 15;
  }
  return `${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
