/**
 * In WebKit, a terminated worker goes on for as long as it stays in WebAssembly, so an endless loop
 * would keep a core busy until the page is closed. Trying it out would do just that.
 */
export const STOPS_ONLY_SCRIPTS: boolean = /AppleWebKit\/(?!.*Chrom)/.test(globalThis.navigator?.userAgent);
