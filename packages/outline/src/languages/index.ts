import type { LanguagePack } from "../contract.js";
import { c } from "./c/c.js";
import { csharp } from "./csharp/csharp.js";
import { cuda } from "./cuda/cuda.js";
import { dart } from "./dart/dart.js";
import { elixir } from "./elixir/elixir.js";
import { FORMAT_PACKS } from "./formats/index.js";
import { go } from "./go/go.js";
import { javascript } from "./javascript/javascript.js";
import { java } from "./jvm/java.js";
import { kotlin } from "./jvm/kotlin.js";
import { lua } from "./lua/lua.js";
import { objectiveC } from "./objective-c/objective-c.js";
import { php } from "./php/php.js";
import { python } from "./python/python.js";
import { ruby } from "./ruby/ruby.js";
import { rust } from "./rust/rust.js";
import { scala } from "./scala/scala.js";
import { shell } from "./shell/shell.js";
import { swift } from "./swift/swift.js";
import { terraform } from "./terraform/terraform.js";

export const BUILT_IN_PACKS: readonly LanguagePack[] = [
  c,
  csharp,
  cuda,
  dart,
  elixir,
  go,
  java,
  javascript,
  kotlin,
  lua,
  objectiveC,
  php,
  python,
  ruby,
  rust,
  scala,
  shell,
  swift,
  terraform,
  ...FORMAT_PACKS,
];
