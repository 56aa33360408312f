import { Features } from "lightningcss";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { dailies } from "./scripts/dailies.ts";
import { languages } from "./scripts/languages/plugin.ts";
import { MEDIA } from "./www/src/styles/media.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A meta tag, since a static host may set no headers. Builds only: the dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html: string): string =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

/** Lightning CSS compiles each style sheet alone, so each needs the declarations. */
const customMedia: Plugin = {
  name: "custom-media",
  enforce: "pre",
  transform(css: string, path: string): string | undefined {
    if (!path.endsWith(".css")) return undefined;
    const declarations = Object.entries(MEDIA).map(([name, query]) => `@custom-media ${name} ${query};`);
    return [css, ...declarations].join("\n");
  },
};

export default defineConfig({
  root: "www",
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licences/packages.txt" },
    modulePreload: { polyfill: false },
    // The oldest browsers that www/src/app/support.ts lets in.
    target: ["chrome123", "edge123", "firefox127", "safari17.5"],
  },
  css: {
    transformer: "lightningcss",
    // Only the named queries are compiled here. The build lowers the rest for `build.target`.
    lightningcss: { drafts: { customMedia: true }, targets: {}, include: Features.CustomMediaQueries },
  },
  worker: { format: "es" },
  plugins: [
    contentSecurityPolicy,
    customMedia,
    dailies,
    languages(),
    VitePWA({
      // A new version waits until the user takes it, so a running page keeps its own files.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,woff2}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // A tab that has not taken an update yet finds its own files here; see app/updates.ts.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: "CacheFirst",
            options: { cacheName: "gridwright-earlier-files", matchOptions: { ignoreVary: true } },
          },
        ],
        maximumFileSizeToCacheInBytes: 16_000_000,
      },
      manifest: {
        name: "Gridwright",
        short_name: "Gridwright",
        description: "Play, solve and understand Sumdoku, sum-grid and N-Queens.",
        theme_color: "#faf8f3",
        background_color: "#faf8f3",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        ],
      },
    }),
  ],
});
