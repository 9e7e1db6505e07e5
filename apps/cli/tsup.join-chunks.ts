// Makes one script of the chunks that esbuild splits a program into. Each chunk becomes a function that runs when
// it is first imported, so a command neither loads nor keeps bytecode for the functions of another.
import { basename } from "node:path";
import { init, parse } from "es-module-lexer";
import type { Options } from "tsup";
import { escapeToAscii } from "../../packages/text/src/escape.js";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

/** What `loadBundle` calls. Code finds its workers beside `moduleUrl`, whichever build it is in. */
const formatScript = (chunks: string, entry: string) =>
  `(function (module, require, __dirname, importModule) {
"use strict";
const moduleUrl = require("url").pathToFileURL(__dirname + "/modules/memory.js").href;
const $chunks = [${chunks}];
const $loaded = [];
const $loadChunk = (place) => ($loaded[place] ??= $chunks[place]());
const $importChunk = (place) => Promise.resolve(place).then($loadChunk);
module.exports = $loadChunk(${entry});
})`;

export function joinChunks(entryName: string): EsbuildPlugin {
  return {
    name: "join-chunks",
    setup(build) {
      build.onEnd(async ({ outputFiles = [], errors }) => {
        if (errors.length > 0) return;
        await init;
        const names = outputFiles.map(({ path }) => `./${basename(path)}`);
        const chunks = outputFiles.map(({ text }) => `function () {${convertChunk(text, names)}\n}`);
        const place = names.indexOf(`./${entryName}.js`);
        // esbuild escapes strings, but leaves patterns and tagged templates.
        const script = escapeToAscii(formatScript(chunks.join(",\n"), String(place)));
        const entry = outputFiles[place];
        if (!entry) throw new Error(`No chunk is named ${entryName}.`);
        entry.contents = Buffer.from(script);
        outputFiles.splice(0, outputFiles.length, entry);
      });
    },
  };
}

/** An import is a copy of the value, so no module may assign to what it exports once it has loaded. */
function convertChunk(code: string, chunkNames: readonly string[]): string {
  const [imports, exports] = parse(code);
  // esbuild puts them all in one last statement.
  let body = exports.length > 0 ? code.slice(0, code.lastIndexOf("export{")) : code;
  for (const {
    ss: start,
    se: end,
    s: nameStart,
    e: nameEnd,
    n: name = "",
    d: call,
  } of imports.toReversed()) {
    const place = chunkNames.indexOf(name);
    const isDynamic = call >= 0;
    let converted: string;
    if (isDynamic) {
      converted = place === -1 ? `importModule(${code.slice(nameStart, nameEnd)})` : `$importChunk(${place})`;
    } else {
      const module = place === -1 ? `require("${name}")` : `$loadChunk(${place})`;
      converted = declareImports(code.slice(start, nameStart), module);
    }
    body = body.slice(0, start) + converted + body.slice(end);
  }
  return `${body};return{${exports.map(({ n: name, ln: local }) => `${name}:${local}`).join()}}`;
}

/** `head` is a statement up to its module's name, such as `import fs,{open as open2}from"`. */
function declareImports(head: string, module: string): string {
  // Only Node's own modules are imported whole, and each is its own default.
  const whole = /^import(?: |\*as )([\w$]+)/.exec(head)?.[1];
  const named = /\{[^{}]*\}/.exec(head)?.[0].replaceAll(" as ", ":");
  const declarations = [whole, named].flatMap((names) => (names ? `${names}=${module}` : []));
  return declarations.length > 0 ? `const ${declarations.join()}` : module;
}
