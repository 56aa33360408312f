import { unbuilt } from "../unbuilt.ts";

export const queens = unbuilt("queens", "N-Queens");
