import { matchAny } from "@gromit/text/internal";
import type { ValueForm } from "./read-value.js";
import type { Syntax } from "./syntax.js";
import { LOOKS, type Look } from "./values.js";

/** One way in which a name meets its value. */
export interface Binding {
  /** How the line must read up to the name. */
  readonly before?: RegExp;
  /** What stands between the name and the value. */
  readonly between: RegExp;
  readonly value: ValueForm;
  /** For a form that often means something else, the least that the value must look like a secret. */
  readonly needs?: Look;
}

const { mixed, random } = LOOKS;

/** What closes a name that is a key or an argument: `"name"`, `['name']`, `env("name")`. */
const CLOSERS = /(?:\\?["'`])?[\])]{0,2}/.source;
const afterClosers = (between: RegExp) => new RegExp(CLOSERS + between.source, "y");

const LINE_START = /^\ufeff?[\s#;-]*$/;
/** Not after the `?` of a conditional, nor the end of a script's name such as `test:secret`. */
const KEY_START = /(?<!\? ?["'`]?|"[a-z]{1,20}:)$/;
/** In `user, password = "ann", "…"` the first value is another name's. */
const NOT_AFTER_ANOTHER_NAME = /(?<!^\s{0,40}\w{1,40}, )$/;
const SETTER = matchAny(
  [/(?:env|environ\.get|fetch|put|set|property|variable|default|header)[( ]\s*["':]$/, /define\( ?["']?$/],
  "i",
);

// Each table's keys show the form. A name's bindings are tried in order, until one gives a secret.

/** A string in quotes is a value in any file, since any file may quote code. */
const WITH_STRINGS: Readonly<Record<string, Binding>> = {
  'name = "…"': {
    before: NOT_AFTER_ANOTHER_NAME,
    between: afterClosers(/[ \t]{0,40}(?:[:?|]{0,2}=>?|<<?-)(?!=)/),
    value: "string",
  },
  'call(name="…")': { between: /=(?=[bru]?["'])/y, value: "string" },
  'name: "…"': {
    before: KEY_START,
    between: afterClosers(/[ \t]{0,40}:(?!\s{1,80}(?:"""|'''))/),
    value: "string",
  },
  'name: Type = "…"': { between: /[?!]? ?::? ?[\w&[][\w &'|?!.:<>[\]]{0,40}=/y, value: "string" },
  'name Type = "…"': { between: / {1,40}(?:As )?[\w[\]]{2,12}(?:\(\w{1,4}\))? {1,40}:?=/y, value: "string" },
  'name[] = "…"': { between: /\[(?:\d{0,4}|[A-Z_]{4,40})\] ?(?:PROGMEM )?=/y, value: "string" },
  'name { get; } = "…"': { between: / ?\{ ?get;[\w; ]{0,20}\} ?=/y, value: "string" },
  'name ?? "…"': { between: afterClosers(/(?<!`)\s{1,40}(?:\?\?|\|\||\?:|\/\/|or\b)/), value: "string" },
  'name.unwrap_or("…")': {
    between: afterClosers(/\s{0,40}\.(?:unwrap_or\w{0,5}|(?:get)?[oO]rElse|default)\((?:\|_?\|)?/),
    value: "string",
  },
  'fetch("name") { "…" }': { between: /["']\) ?\{/y, value: "string" },
  '"name" to "…"': { between: /" (?:to|->) /y, value: "string" },
  'name == "…"': { between: afterClosers(/ ?[=!]==?/), value: "string", needs: mixed },
  'name "…"': { between: /[ \t]{1,40}(?=[@LNE]?\\?["']|\\\r?\n)/y, value: "string" },
  'setName("…")': { between: /(?<=(?:set|with)\w{4,40})\(/iy, value: "string" },
  'name("…")': { between: / ?[({]/y, value: "string", needs: mixed },
  'put("name", "…")': { before: SETTER, between: /["']? ?,/y, value: "string" },
  '"--name", "…"': { between: /(?<=["']--[\w-]{4,40})["'],(?! ?["']-)/y, value: "string" },
  'call("name", "…")': {
    before: /\(\s*["':]$|\{["':]?$/,
    between: /["']? ?,(?!\s{0,40}["']\w{0,20}pass)/y,
    value: "string",
    needs: mixed,
  },
  '"name", "…"': { before: /["']$/, between: /["'][, ]/y, value: "string", needs: random },
  'variable "name" { default = "…" }': {
    between: /" ?\{(?:[^{}]|\{[^{}]{0,300}\}){0,400}?\bdefault {0,20}=/y,
    value: "string",
  },
  'option("name", default="…")': { between: /["'],[^()]{0,120}?\bdefault ?[=:]/y, value: "string" },
  '"name": { "value": "…" }': { between: /["']?: ?\{\s{0,40}"?(?:value|default)"?:/y, value: "string" },
  'name="name" value="…"': {
    before: /(?:name|key)["']? {0,20}[:=] ?["']$/i,
    between: /["'](?:,|\s{1,40}type="\w{1,20}")?\s{0,80}["']?(?:\w{1,20}:)?value["']? {0,20}[:=]/iy,
    value: "string",
  },
};

const IN_MARKUP: Readonly<Record<string, Binding>> = {
  "<name>…</name>": {
    before: /<(?:\w{1,20}:)?$/,
    between: /(?: [^<>]{0,100})?>\s{0,80}(?:<!\[CDATA\[)?/y,
    value: "element",
  },
  '<entry key="name">…</entry>': {
    before: /\b(?:name|key)=["']$/i,
    between: /["'][^<>]{0,100}>\s{0,80}(?:<value>)?/y,
    value: "element",
  },
  "<key>name</key><string>…</string>": {
    before: /(?:key|name)>[\w/]{0,40}$/,
    between: /<\/[\w-]{3,20}>\s{0,80}<(?:string|[\w-]{0,20}value)>/y,
    value: "element",
  },
};

/** Values without quotes, which any file may hold within a string or a command. */
const IN_TEXT: Readonly<Record<string, Binding>> = {
  "?name=…&": { before: /[?&](?:amp;)?$/, between: /=/y, value: "parameter" },
  "${name:-…}": { before: /\$\{(?:env:)?$/, between: /:[-=]?(?![?+\s\d])/y, value: "word" },
  "a=b;name=…": { before: /\w=[^\s,;]{1,50}(?: |; ?)$/, between: /=(?![=>\s])/y, value: "word" },
  "name=…": { before: /(?<![?&])$/, between: /=(?![=>\s])/y, value: "word", needs: mixed },
  "name: …": { between: /\*{0,2}(?::\*{0,2}| {1,40}=) {1,40}/y, value: "word", needs: mixed },
  "--name …": { between: /(?<=\s--?[\w-]{2,40}) (?!-)/y, value: "word", needs: mixed },
  "name is …": { between: / (?:is|was|to):? /y, value: "word", needs: mixed },
  "name …": { between: /[ \t]{1,40}/y, value: "word", needs: random },
};

const IN_COMMANDS: Readonly<Record<string, Binding>> = {
  "NAME=…": { before: /(?<![?&])$/, between: /=(?![=>\s])/y, value: "word" },
  "--name word": { between: /(?<=\s--?[\w-]{2,40}) (?!-)/y, value: "word" },
  "ENV name …": {
    before: /(?:^ENV |\bset(?:env|x| -\w{1,4}) |\bset\()$/,
    between: / {1,40}/y,
    value: "word",
  },
  "name ?= …": {
    before: /^(?:export |override )?$/,
    between: /[ \t]{0,40}[:?]?=[ \t]{1,40}/y,
    value: "word",
  },
};

const IN_SETTINGS: Readonly<Record<string, Binding>> = {
  "name: |": { before: LINE_START, between: /: {1,40}[|>][+-]?\r?\n/y, value: "block" },
  "name: rest of line": { before: LINE_START, between: /[ \t]{0,40}[:=][ \t]{1,40}/y, value: "line" },
  "name=rest of line": { before: /^$/, between: /(?<=[a-z])=/y, value: "line" },
  "- --name, - …": { between: /(?<=--[\w-]{2,40})"?\r?\n {0,80}- (?!"?-)/y, value: "word" },
  "name: next line": { between: /:\r?\n {1,80}(?=[^\s:]{1,4000}\r?$)/my, value: "word", needs: mixed },
  "name: name, value: …": {
    before: /\b(?:name|key): ["']?$/,
    between: /["']?,?\s{1,80}value: /y,
    value: "word",
  },
  "name: value: …": { between: /:\r?\n {1,80}(?:value|default): /y, value: "word" },
  "name word": { before: /^\s*$/, between: /[ \t]{1,40}(?=[^\s=:]\S{0,500}\r?$)/my, value: "word" },
};

const IN_PROSE: Readonly<Record<string, Binding>> = {
  "name: word.": { between: /(?:: |=)(?=[A-Za-z-]{6,80}\.?\r?$)/my, value: "word" },
  "name `…`": { between: /`? (?:\| )?(?=`)/y, value: "string", needs: mixed },
  "password …": { between: /(?<=password) /iy, value: "word", needs: mixed },
};

/** All in one shape, since V8 compiles the search again for each new one that it meets. */
function listBindings(...tables: Readonly<Record<string, Binding>>[]): Binding[] {
  const bindings = tables.flatMap((table) => Object.values(table));
  return bindings.map(({ before, between, value, needs }) => ({ before, between, value, needs }));
}

const EVERYWHERE: readonly Binding[] = listBindings(WITH_STRINGS, IN_MARKUP, IN_TEXT);

const BY_SYNTAX: Partial<Record<Syntax, readonly Binding[]>> = {
  shell: [...listBindings(IN_COMMANDS), ...EVERYWHERE],
  envrc: [...listBindings(IN_COMMANDS), ...EVERYWHERE],
  settings: [...listBindings(IN_SETTINGS, IN_COMMANDS), ...EVERYWHERE],
  prose: [...EVERYWHERE, ...listBindings(IN_PROSE)],
};

export function getBindings(syntax: Syntax): readonly Binding[] {
  return BY_SYNTAX[syntax] ?? EVERYWHERE;
}

/** What may stand before a value without changing whose it is. */
export const LEAD_INS: Readonly<Record<string, RegExp>> = {
  "a bracket": /\(|\{(?=["'`])|<<(?=")/y,
  "a conversion": /(?:new )?(?:String(?:::from)?|\[\]byte|Some|Secret(?:Str|::new)?)\((?=["'`])/y,
  "a lookup with a default": /[\w.:]{0,30}(?:env|get|fetch)\w{0,20}\(["'][\w.]{1,60}["'], ?/iy,
  "a field with a default": /[\w.]{1,30}\((?:["'][\w.]{1,60}["'], ?)?default=/y,
  "a fallback": /[\w$][\w$.:?()[\]"']{0,80}\s{1,40}(?:\?\?|\|\||\?:|or)\s/y,
};
