// Modules that Python code names in a string, for a framework or `importlib` to load.

import { matchAny } from "@gromit/text/internal";
import type { Import } from "../../contract.js";
import { type LogicalLine, removeComments } from "./logical-lines.js";

const LOADERS = matchAny([
  /import_module|__import__|import_string|run_module|include|from_object/,
  /config_from_object|(?:uvicorn|pkgutil)\.(?:run|resolve_name)/,
  // A test patches the module that it is about.
  /(?<!(?:client|requests|session|app|router)\.)patch|monkeypatch\.setattr/,
]);
const CALL = new RegExp(String.raw`\b(?:${LOADERS.source})\([\s(]*["']([\w.]+)(?::\w+)?["']`, "g");
const SETTINGS_MODULE = /_SETTINGS_MODULE["'](?:, |\] = )["']([\w.]+)["']/g;

const SETTING_ENDS = matchAny([
  /APPS|MIDDLEWARES?|URLCONF|BACKENDS?|APPLICATION|CLASS(?:ES)?|RUNNER/,
  /TEMPLATES|REST_FRAMEWORK|VALIDATORS|ROUTERS|HANDLERS?|STORAGES?/,
  /IMPORTS|SCHEDULE|PIPELINES|MODULES|pytest_plugins|default_app_config/,
]);
/** An assignment whose strings are all modules, or things in one. */
const SETTING = new RegExp(String.raw`^[A-Z_]*(?:${SETTING_ENDS.source}) *\+?=`);
const CELERY_MODULES = /(?:\bCelery\(.{0,300}\binclude=|autodiscover_tasks\()\[([^\]]*)/s;
const STRING = /["']([A-Za-z_][\w.]*)["']/g;
/** Spares nearly every line the patterns above. */
const MAY_CALL = /import_|rt__|include|_module|patch|from_object|uvicorn|pkgutil|_tasks|_MODULE/;

export function mayHaveStringImports({ text }: LogicalLine): boolean {
  return (SETTING.test(text) || MAY_CALL.test(text)) && !/^[rb]?["']/.test(text);
}

/** Each is `implicit`, and its last parts may name something inside the module. */
export function readStringImports(logical: LogicalLine): Import[] {
  const isSetting = SETTING.test(logical.text);
  const code = removeComments(logical);
  const listed = [...(isSetting ? code : (CELERY_MODULES.exec(code)?.[1] ?? "")).matchAll(STRING)];
  // In a dictionary, a plain word is a key or an option.
  const modules = code.includes("{") ? listed.filter(([, name]) => name?.includes(".")) : listed;
  return [...code.matchAll(CALL), ...code.matchAll(SETTINGS_MODULE), ...modules].map(
    ([, specifier = ""]) => ({
      specifier,
      implicit: true,
      line: logical.line,
    }),
  );
}
