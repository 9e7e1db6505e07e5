import type { LanguagePack } from "../contract.js";
import { c } from "./c/c.js";
import { csharp } from "./csharp/csharp.js";
import { FORMAT_PACKS } from "./formats/index.js";
import { go } from "./go/go.js";
import { javascript } from "./javascript/javascript.js";
import { java } from "./jvm/java.js";
import { kotlin } from "./jvm/kotlin.js";
import { php } from "./php/php.js";
import { python } from "./python/python.js";
import { ruby } from "./ruby/ruby.js";
import { rust } from "./rust/rust.js";

export const BUILT_IN_PACKS: readonly LanguagePack[] = [
  c,
  csharp,
  go,
  java,
  javascript,
  kotlin,
  php,
  python,
  ruby,
  rust,
  ...FORMAT_PACKS,
];
