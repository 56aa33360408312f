// Adds to the site what it needs to run programs: the languages' packs, and the sandbox's script.
import { cpSync, createReadStream } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown, type UserConfig, type ViteDevServer } from "vite";
import type { Pack, PackName } from "../../www/src/programs/packs.ts";
import { root } from "../programs.ts";
import { buildPack, folderOf, type Recipe } from "./pack.ts";

const CLANG_SOURCES = [
  "node_modules/@yowasp/clang/package.json",
  "scripts/languages/clang.ts",
  "www/src/programs/sandboxed/toolchain.ts",
];

const RECIPES: Record<PackName, Recipe> = {
  python: {
    sources: [
      "node_modules/pyodide/package.json",
      "scripts/languages/python.ts",
      "scripts/languages/harness.py",
    ],
    files: async () => (await import("./python.ts")).pythonFiles(),
  },
  clang: {
    sources: [...CLANG_SOURCES, "scripts/languages/support.c"],
    files: async () => (await import("./clang.ts")).clangFiles(),
  },
  cpp: {
    sources: [...CLANG_SOURCES, "scripts/languages/stdc++.h", "scripts/languages/library.cpp"],
    files: async () => (await import("./clang.ts")).cppFiles(),
  },
};

/** The worker is loaded from a data: address, so it must be one script, in development too. */
async function sandboxScript(): Promise<string> {
  const input = join(root, "www", "src", "programs", "sandboxed", "worker.ts");
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      modulePreload: false,
      lib: { entry: input, formats: ["es"] },
      rolldownOptions: { output: { minify: true } },
    },
  });
  const [bundle] = built as [Rolldown.RolldownOutput];
  return bundle.output[0].code;
}

/** What the page's code takes from the build. */
export async function languageConstants(): Promise<{
  packs: Record<string, Pack>;
  define: Record<string, string>;
}> {
  const packs: Record<string, Pack> = {};
  for (const [name, recipe] of Object.entries(RECIPES))
    packs[name] = await buildPack(name as PackName, recipe);
  const define = {
    LANGUAGE_PACKS: JSON.stringify(packs),
    SANDBOX_SCRIPT: JSON.stringify(await sandboxScript()),
  };
  return { packs, define };
}

export function languages(): Plugin {
  /** Each part's path in the site, and its file. */
  const parts = new Map<string, string>();
  return {
    name: "languages",
    apply: (_, { isPreview }): boolean => !isPreview,
    async config(): Promise<UserConfig> {
      const { packs, define } = await languageConstants();
      for (const [name, pack] of Object.entries(packs)) {
        for (const { path } of pack.parts) parts.set(path, join(folderOf(name as PackName), path));
      }
      return { define };
    },
    configureServer(server: ViteDevServer): void {
      for (const [path, file] of parts) {
        server.middlewares.use(`/${path}`, (_, response) => createReadStream(file).pipe(response));
      }
    },
    writeBundle({ dir = "" }): void {
      for (const [path, file] of parts) cpSync(file, join(dir, path));
    },
  };
}
