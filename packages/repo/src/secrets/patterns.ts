/** Credentials that their issuers give a recognisable form. */
const TOKENS = {
  aws: /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  github: /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}/,
  gitlab: /gl(?:pat|rt|dt|ptt)-[\w-]{20,}/,
  slack: /x(?:ox[abeprs]|app)-[\w-]{10,}/,
  stripe: /[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}/,
  openAiAndAnthropic: /sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/,
  google: /AIza[\w-]{35}|GOCSPX-[\w-]{20,}|ya29\.[\w-]{30,}/,
  npm: /npm_[A-Za-z0-9]{36}/,
  pypi: /pypi-Ag[\w-]{40,}/,
  huggingFace: /hf_[A-Za-z0-9]{30,}/,
  sendGrid: /SG\.[\w-]{16,64}\.[\w-]{30,}/,
  shopify: /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/,
  digitalOcean: /do[opr]_v1_[a-f0-9]{64}/,
  docker: /dckr_pat_[\w-]{20,}/,
  vault: /hv[sb]\.[\w-]{24,}/,
  linear: /lin_api_\w{32,}/,
  twilio: /SK[a-f0-9]{32}\b/,
  age: /AGE-SECRET-KEY-1[A-Z0-9]{50,}/,
  jwt: /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}/,
};

export const TOKEN = new RegExp(
  `\\b(?:${Object.values(TOKENS)
    .map((token) => token.source)
    .join("|")})`,
  "g",
);

/** In each of these, the first group is kept and the second is the secret. */
export const IN_CONTEXT = [
  /(:\/\/[^\s/:@"'`]{0,100}:)([^\s/"'`]{1,200})(?=@[\w[$])/g,
  /(https?:\/\/)(\w{24,200})(?=@\w)/g,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g,
  /(\b(?:Bearer|Basic) )((?=[A-Za-z+/_.~-]{0,200}[\d=])[\w+/.~-]{16,}=*)/g,
  /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:)([^\s"']+)/g,
  /(\bmysql\w*\b[^\n]{0,200}? -p)([^\s"']+)/g,
  /(;\s?(?:AccountKey|SharedAccessKey|Password|Pwd)=)([^\s;"']+)/g,
  /(<(?:password|passphrase|secret|token|apiKey)>)([^<\n]{1,200})(?=<\/)/gi,
];

export const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[\s\S]){0,16000})/g;

/** How a secret's name ends. */
export const SECRET_NAME =
  /(?<!\w:)(?:pass(?:w(?:or)?d|phrase)|(?<![a-z])(?:pass|pwd)|[_.-]auth|secret|token|credentials?|(?:api|access|secret|private|signing|encryption|license)[_.-]?key(?:_base)?)/i;

const NAME = `(?<name>${SECRET_NAME.source})`;
const QUOTED = /[bru]?(?<quote>["'`])(?<quoted>(?:(?!\k<quote>)[^\n\\]|\\.){1,500})\k<quote>/.source;
const BARE = /(?<bare>[^\s"'`]{1,500})/.source;
const named = (...parts: string[]) => new RegExp(parts.join(""), "dgim");

/** The ways in which a name is given a value, which is captured as `quoted` or `bare`. */
export const NAMED_VALUES = [
  // Not `"password" : "text"`, which is how a conditional ends.
  named(
    NAME,
    /(?!["'] :)["']?\]?(?:: ?\w{3,6})?[ \t]{0,20}(?:[:?]=|=>|[:=](?![=:]))[ \t]{0,20}/.source,
    `(?:${QUOTED}|${BARE})`,
  ),
  named(/ --[\w-]{0,30}?/.source, NAME, ` (?:${QUOTED}|(?!-)${BARE})`),
  named(/(?:"--|(?:env|environ\.get|ENV\.fetch)\(["'])[\w-]{0,40}?/.source, NAME, `["'], ?${QUOTED}`),
];

/** More ways, which only files of settings have. A bare value may have spaces in it. */
export const NAMED_SETTINGS = [
  named(
    /^[ \t-]{0,40}[\w.-]{0,80}?/.source,
    NAME,
    /: +[|>][+-]?\n(?<bare>(?<indent> +)\S.*(?:\n\k<indent>.*)*)/.source,
  ),
  named(
    /^[ \t-]{0,40}[\w.-]{0,80}?/.source,
    NAME,
    /(?:: | = )(?<bare>[^\s"'#][^\n#]{0,500}?)(?: +#.*)?$/.source,
  ),
  named(/\bname: ["']?\w{0,80}?/.source, NAME, `["']?\\n +value: (?:${QUOTED}|${BARE})`),
  named(/^ENV \w{0,80}?/.source, NAME, ` +(?:${QUOTED}|${BARE})`),
];

/** A value that refers to a secret or stands in for one. */
export const PLACEHOLDER =
  /^(?:\$[{(]|\$\w+$|<.*>$|%\S*[%s]$|~\/|\.\.?\/|process\.env|os\.)|\$\{|\{\{|\{\w*\}|\[REDACTED\]|^[~^]?\d+\.\d+\.[\dx]|^(?:[x.*]+|true|false|null|none|nil|inherit|required|string|read|write)$/i;

export const DOTENV_FILE =
  /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template|dist)$)(?:\.[^/]*)?|[^/]+\.env)$/;
export const DOTENV_VALUE = /^([ \t]*(?:export[ \t]+)?[\w.-]+[ \t]*=[ \t]*)("[^"]*"|'[^']*'|\S.*)/gm;
