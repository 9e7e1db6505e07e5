import { readValue, type Value, type ValueForm } from "./read-value.js";
import { findStarts, matchFrom, type Span } from "./span.js";
import type { StringMap } from "./string-map.js";
import { LOOKS, type Look, looksAtLeast } from "./values.js";

/** A pattern that ends where a secret starts, how that is written, and the least that it must look like one. */
type Position = readonly [lead: RegExp, value: ValueForm, needs: Look];

const { ordinary, word, mixed, random } = LOOKS;

const IN_ADDRESSES: Readonly<Record<string, Position>> = {
  "://user:…@host": [/:\/\/[^\s/:@"'`]{0,100}:(?!\d{1,5}[?#,])/y, "userinfo", ordinary],
  "://…@host": [/:\/\/(?=\w{24,200}@)/y, "userinfo", mixed],
  "user:…@tcp(host)": [/:(?=[^\s:/"'`]{1,100}@(?:tcp|unix)\()/y, "userinfo", ordinary],
  "a Slack webhook": [/hooks\.slack\.com\/services\//y, "parameter", mixed],
  "a Discord webhook": [/discord(?:app)?\.com\/api\/webhooks\//y, "parameter", mixed],
  "&sig=…": [/[?&](?:sig|X-Amz-Signature)=/y, "parameter", random],
  "Bearer …": [/(?:Bearer|Basic) (?=[\w+/.~=-]{16})/y, "word", mixed],
};

/** An option, somewhere in the arguments of one of some programs. */
const afterOption = (programs: string, option: RegExp) =>
  new RegExp(`(?:${programs}) (?:[^\\n|;]{0,200}? )?${option.source}`, "y");

const IN_COMMANDS: Readonly<Record<string, Position>> = {
  "curl -u user:…": [afterOption("curl", /(?:-u ?|--user[ =])["']?[^\s:]{1,100}:/), "word", ordinary],
  "mysql -p…": [afterOption("mysql(?:dump|admin)?|mariadb", /-p(?![\d.]{1,15}:\d)/), "word", word],
  "login -p …": [afterOption("login|mongo(?:sh|dump|restore)?", /-p (?!-|\d{1,5}:)/), "word", word],
  "redis-cli -a …": [afterOption("redis-cli", /-a /), "word", word],
  "sentinel auth-pass name …": [/sentinel auth-pass \S{1,80} /y, "word", word],
  "sqlcmd -P …": [afterOption("sqlcmd|mosquitto_[ps]ub", /-P /), "word", word],
  "sshpass -p …": [/sshpass -p ?/y, "word", ordinary],
  "openssl -passin pass:…": [/-pass(?:in|out|word)? ["']?pass:/y, "word", ordinary],
  "ConvertTo-SecureString …": [/ConvertTo-SecureString (?:-String )?/y, "string", ordinary],
  "IDENTIFIED BY …": [/IDENTIFIED (?:WITH \w{1,40} )?BY /y, "word", word],
  "identified by '…'": [/identified (?:with \w{1,40} )?by /y, "string", word],
  "SET PASSWORD FOR … = '…'": [/SET PASSWORD FOR \S{1,100} = (?:PASSWORD\()?/y, "string", word],
};

/** A string may hold commas. */
const ARGUMENT = /(?: ?"[^"\n]{0,120}"| ?'[^'\n]{0,120}'|[^(),]{1,120}),/.source;

/** An argument of one of some functions, counted from 1. */
const atArgument = (functions: string, place: number) =>
  new RegExp(`(?:${functions})[([](?:${ARGUMENT}){${place - 1}}\\s{0,40}`, "y");

/** Some functions, which of their arguments is a secret, and the least that it must look like one. */
const CALLS: Readonly<Record<string, readonly [functions: string, place: number, needs: Look]>> = {
  'auth=("user", "…")': ["auth ?= ?|(?:Basic|Digest|Ntlm)Auth|Credentials?|UserPassword", 2, word],
  'login("user", "…")': ["log_?[iI]n|sign_?[iI]n|authenticate|basic_auth|simple_bind(?:_s)?", 2, mixed],
  'jwt.sign(data, "…")': ["jwt\\.(?:sign|verify|encode|decode)|createHmac", 2, word],
  'connect(host, "user", "…")': ["getConnection|mysqli(?:_connect)?|PDO|Sequelize", 3, word],
};

const IN_CALLS = Object.values(CALLS).map(
  ([functions, place, needs]): Position => [atArgument(functions, place), "string", needs],
);
const CALLED_FUNCTIONS = Object.values(CALLS).map(([functions]) => functions);
/** Most files have none of these calls, and looking back from each bracket tells that in a quarter of the time. */
const ANY_CALL = new RegExp(`[([](?<=(?:${CALLED_FUNCTIONS.join("|")})[([])`);

/** Searching for a table's leads together takes half the time of searching for each. */
function createSearch(positions: readonly Position[]): (text: string) => Value[] {
  const anyLead = new RegExp(positions.map(([lead]) => lead.source).join("|"), "g");
  return (text) =>
    findStarts(anyLead, text).flatMap((start) =>
      positions.flatMap((position) => readSecret(text, start, position) ?? []),
    );
}

const findInAddresses = createSearch(Object.values(IN_ADDRESSES));
const findInCommands = createSearch(Object.values(IN_COMMANDS));
const findInCalls = createSearch(IN_CALLS);

/** Secrets that have no name, and are known by their place in an address, a command or a call. */
export function findPositionalSecrets(text: string, strings: StringMap): Span[] {
  const inCalls = ANY_CALL.test(text) ? findInCalls(text) : [];
  const secrets = [...findInAddresses(text), ...findInCommands(text), ...inCalls];
  return secrets.filter((secret) => !strings.liesBetweenStrings(secret));
}

function readSecret(text: string, start: number, [lead, form, needs]: Position): Value | undefined {
  const found = matchFrom(lead, text, start);
  const value = found === undefined ? undefined : readValue(text, start + found.length, form);
  return value && looksAtLeast(needs, text.slice(value.start, value.end)) ? value : undefined;
}
