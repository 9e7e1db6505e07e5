import { isBuiltin } from "node:module";
import type { Dialect } from "@gromit/fact/internal";
import { toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import { component } from "../component.js";
import { javascript } from "../javascript.js";
import { EXPRESSION_RULES } from "./expressions.js";
import { FUNCTION_RULES } from "./functions.js";
import { MEMBER_RULES } from "./members.js";
import { MODULE_RULES } from "./modules.js";
import { TYPE_RULES } from "./types.js";
import { VARIABLE_RULES } from "./variables.js";

const BUILTINS = `AbortController AbortSignal Array ArrayBuffer BigInt Blob Boolean Buffer Cache Comment Date Document
  Element Error Event EventTarget File FormData Function Headers Image Intl Iterator JSON Location Map Math Node
  Notification Number Object Omit Parameters Partial Pick Promise Range ReadableStream Record Reflect RegExp Request
  RequestInit Required Response ResponseInit Set Storage String Symbol Text TextDecoder TextEncoder TypeError URL
  URLSearchParams Uint8Array WeakMap WeakSet WebSocket Worker WritableStream afterAll afterEach alert atob
  beforeAll beforeEach btoa clearInterval clearTimeout console crypto decodeURI decodeURIComponent describe document
  encodeURI encodeURIComponent escape expect fetch history isFinite isNaN it jest localStorage location module
  navigator parseFloat parseInt performance process queueMicrotask require setInterval setTimeout structuredClone
  test vi window`;

const dialect: Dialect = {
  family: "JavaScript",
  isDynamic: true,
  hoistsVariables: true,
  isStructural: true,
  constructorName: "constructor",
  builtins: toWordSet(BUILTINS),
  mayBeOwnModule,
};

const rules = {
  ...EXPRESSION_RULES,
  ...VARIABLE_RULES,
  ...FUNCTION_RULES,
  ...MEMBER_RULES,
  ...TYPE_RULES,
  ...MODULE_RULES,
};

export const javascriptReader = createParsedReader({ pack: javascript, dialect, rules });
export const componentReader = createParsedReader({ pack: component, dialect, rules });

/** A bundler's alias, or a package of the workspace that is imported by its build, is named after a folder. */
function mayBeOwnModule(specifier: string, paths: readonly string[]): boolean {
  if (/^(?:[./~#$]|@\/)/.test(specifier)) return true;
  if (isBuiltin(specifier)) return false;
  const [first = "", second = ""] = specifier.split("/");
  const folders = first.startsWith("@") ? [first.slice(1), second] : [first];
  const homes = folders.flatMap((folder) => [`${folder}/`, `src/${folder}/`]);
  const manifests = folders.map((folder) => `/${folder}/package.json`);
  return paths.some(
    (path) => homes.some((home) => path.startsWith(home)) || manifests.some((end) => path.endsWith(end)),
  );
}
