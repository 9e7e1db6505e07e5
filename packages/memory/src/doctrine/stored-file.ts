import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Cell } from "@gromit/projectcell";

export const locateDoctrine = (cell: Cell) => join(cell.dir, "doctrine/rules.json");

/** Whether a rule was ever declared in it. This loads no schema library. */
export const hasDoctrine = (cell: Cell) => existsSync(locateDoctrine(cell));
