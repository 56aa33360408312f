import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, since a static host may set no headers. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html: string): string =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

export default defineConfig({
  root: "www",
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The editor's commands import a parser that none of ours uses.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: /@lezer/, sideEffects: false }] } },
    // The oldest browsers that www/src/app/support.ts lets in.
    target: ["chrome123", "edge123", "firefox127", "safari17.5"],
  },
  worker: { format: "es" },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      // A new version waits until the user takes it, so a running page keeps its own files.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png}"],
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
