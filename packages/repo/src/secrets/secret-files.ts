import { findSecretColumns } from "./secret-columns.js";
import { findSpans, type Span } from "./span.js";
import type { Syntax } from "./syntax.js";
import { LOOKS, type Look, looksAtLeast } from "./values.js";

/** Files whose format says where the secrets are. The group of each pattern is one, whatever it looks like. */
const SECRET_FIELDS: Partial<Record<Syntax, RegExp>> = {
  dotenv: /^\ufeff?[ \t]{0,40}(?:export[ \t]+)?[\w.-]+[ \t]*=[ \t]*("[^"]*"|'[^']*'|\S.*)/gm,
  netrc: /\b(?:password|account)\s{1,80}("[^"\n]{0,500}"|\S+)/g,
  pgpass: /^(?!#)(?:(?:[^:\\\s]|\\.)*:){4}(.+)/gm,
  htpasswd: /^[^#:\s]+:(.+)/gm,
};

const SHELL_VALUE = /=["']?([^\s"']+)/g;

const YAML_DOCUMENT_START = /^(?=---)/m;
const KUBERNETES_SECRET = /^kind: ["']?Secret\b/m;
const KUBERNETES_DATA = /^(?:data|stringData):((?:\r?\n {1,80}\S.*)+)/gm;
const KUBERNETES_VALUE = /^ {1,80}[\w.-]+: ["']?([^\s"'|>#][^\s"']*)(?=["']?\r?$)/gm;

/** Secrets that are known by the format of the file that they are in. */
export function findSecretFields(text: string, syntax: Syntax): Span[] {
  if (syntax === "csv") return findSecretColumns(text);
  if (syntax === "settings") return findKubernetesData(text);
  // It sets up the whole shell, so most of its values are paths and versions.
  if (syntax === "envrc") return keepLookingLike(LOOKS.random, text, findSpans(SHELL_VALUE, text));
  const pattern = SECRET_FIELDS[syntax];
  return pattern ? findSpans(pattern, text) : [];
}

function keepLookingLike(look: Look, text: string, spans: readonly Span[]): Span[] {
  return spans.filter(({ start, end }) => looksAtLeast(look, text.slice(start, end)));
}

function findKubernetesData(text: string): Span[] {
  if (!KUBERNETES_SECRET.test(text)) return [];
  let offset = 0;
  return text.split(YAML_DOCUMENT_START).flatMap((document) => {
    const blocks = KUBERNETES_SECRET.test(document) ? findSpans(KUBERNETES_DATA, document, offset) : [];
    offset += document.length;
    const values = blocks.flatMap(({ start, end }) =>
      findSpans(KUBERNETES_VALUE, text.slice(start, end), start),
    );
    return keepLookingLike(LOOKS.word, text, values);
  });
}
