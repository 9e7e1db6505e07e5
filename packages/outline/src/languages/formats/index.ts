import type { LanguagePack } from "../../contract.js";
import { component } from "../javascript/component.js";

/** The packs of files that hold or describe code, but aren't programs by themselves. */
export const FORMAT_PACKS: readonly LanguagePack[] = [component];
