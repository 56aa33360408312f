// Builds the site and serves it on localhost.
import "./build.ts";
import { serve } from "./serve.ts";

/** Browsers keep saved games by address, so this never changes. */
const PORT = 4173;

const { greeting } = await serve(PORT);
console.log(`\n${greeting}`);
