import type { ParsedPack } from "../../contract.js";
import { blank } from "../blank.js";
import { c } from "../c/c.js";

const QUALIFIER = /\b__(?:global|device|host|shared|constant|managed|forceinline|noinline|restrict)__\b/g;
const LAUNCH_BOUNDS = /\b__launch_bounds__\([^()]*\)/g;
const LAUNCH = /<<<([^;]{1,300}?)>>>/g;

/** Turns CUDA into C++. A launch's settings may call functions, so they become a template's arguments. */
export function rewriteCuda(text: string): string {
  return text.replace(QUALIFIER, blank).replace(LAUNCH_BOUNDS, blank).replace(LAUNCH, "<( $1 )>");
}

export const cuda: ParsedPack = {
  ...c,
  name: "cuda",
  extensions: { cu: "C++", cuh: "C++", hip: "C++" },
  grammars: { cu: "cpp", cuh: "cpp", hip: "cpp" },
  prepare: (text, grammar) => c.prepare?.(rewriteCuda(text), grammar) ?? { text, grammar },
};
