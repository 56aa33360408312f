/**
 * Some browsers give a language that is no valid tag, such as "C" or "en-US@posix". uPlot hands it to
 * `Intl` as it is imported, which would throw.
 */
export function mendLanguage(browser: { readonly language: string }): void {
  try {
    Intl.getCanonicalLocales(browser.language);
  } catch {
    Object.defineProperty(browser, "language", { value: "en" });
  }
}
