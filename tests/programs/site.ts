// The built site with probe.ts added, on a host of the test's own.
import { build } from "vite";
import { languageConstants } from "../../scripts/languages/plugin.ts";
import { builtFiles, host } from "../e2e/host.ts";

export async function hostWithProbe() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    define: (await languageConstants()).define,
    build: { write: false, lib: { entry: "tests/programs/probe.ts", formats: ["es"] } },
  });
  return host(builtFiles().set("probe.js", Buffer.from(output[0].code)));
}

/** An expression that any browser's driver can evaluate in the page. */
export function calling(name: "probe" | "inSandbox", argument: unknown) {
  return `import(new URL("probe.js", location).href).then((it) => it.${name}(${JSON.stringify(argument)}))`;
}
