import { unbuilt } from "../unbuilt.ts";

export const sumgrid = unbuilt("sumgrid", "Sum-grid");
