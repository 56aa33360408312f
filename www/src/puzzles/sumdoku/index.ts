import { unbuilt } from "../unbuilt.ts";

export const sumdoku = unbuilt("sumdoku", "Sumdoku");
