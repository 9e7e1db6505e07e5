import { isRandom } from "./randomness.js";
import { findSpans, type Span } from "./span.js";

/** Credentials that their issuers give a recognisable form. */
const TOKEN_FORMS = {
  age: /AGE-SECRET-KEY-1[A-Z0-9]{50,}/,
  aws: /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  digitalOcean: /do[opr]_v1_[a-f0-9]{64}/,
  docker: /dckr_pat_[\w-]{20,}/,
  github: /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}/,
  gitlab: /gl(?:pat|rt|dt|ptt)-[\w-]{20,}/,
  google: /AIza[\w-]{35}|GOCSPX-[\w-]{20,}|ya29\.[\w-]{30,}/,
  groq: /gsk_[A-Za-z0-9]{48,}/,
  huggingFace: /hf_[A-Za-z0-9]{30,}/,
  jwt: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/,
  linear: /lin_api_\w{32,}/,
  npm: /npm_[A-Za-z0-9]{36}/,
  openAiAndAnthropic: /sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/,
  pypi: /pypi-Ag[\w-]{40,}/,
  sendGrid: /SG\.[\w-]{16,64}\.[\w-]{30,}/,
  shopify: /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/,
  slack: /x(?:ox[abeprs]|app)-[\w-]{10,}/,
  stripe: /[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}/,
  twilio: /SK[a-f0-9]{32}\b/,
  vault: /hv[sb]\.[\w-]{24,}/,
};
const TOKEN_SOURCES = Object.values(TOKEN_FORMS).map((form) => form.source);
const TOKEN = new RegExp(`\\b(?:${TOKEN_SOURCES.join("|")})`, "g");

const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Not the `n` of a `\n`, which is how a string holds a key's lines. */
const BASE64_RUN = /(?<!\\)[\w+/=]{4,}/g;
const LONGEST_KEY = 16_000;

/** Secrets that show what they are wherever they stand: vendors' tokens and private keys. */
export function findKnownForms(text: string): Span[] {
  const keys = findSpans(KEY_HEADER, text).flatMap((header) => findKeyLines(text, header.end));
  return [...findSpans(TOKEN, text), ...keys];
}

function findKeyLines(text: string, start: number): Span[] {
  const nextDashes = text.indexOf("-----", start);
  const end = Math.min(nextDashes < 0 ? text.length : nextDashes, start + LONGEST_KEY);
  const runs = findSpans(BASE64_RUN, text.slice(start, end), start);
  const randomRuns = runs.filter((run) => isRandom(text.slice(run.start, run.end)));
  // Code that parses keys has the header too, and then no random text follows.
  const isWholeKey = randomRuns.length > 0 && text.startsWith("-----END", end);
  return isWholeKey ? runs : randomRuns;
}
