// A web worker's entry point.
import { expose } from "comlink";
import { createApi } from "./api.ts";
import { loadWasm } from "./load.ts";

expose(createApi(loadWasm));
