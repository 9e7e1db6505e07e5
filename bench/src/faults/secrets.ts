import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pick } from "../random.js";
import { listFiles, type Trial, withWorld, write } from "./world.js";

const ALPHABETS: Readonly<Record<string, string>> = {
  w: "abcdefghijkmnpqrstuvwxyz23456789",
  U: "ABCDEFGHJKLMNPQRSTUVWXYZ234567",
  x: "abcdef0123456789",
};

/** `<w36>` is 36 random characters of an alphabet. Each kind stands as people write it. */
const KINDS = {
  "AWS key id": "AKIA<U16>",
  "AWS secret": 'aws_secret_access_key = "<w40>"',
  GitHub: "ghp_<w36>",
  "GitHub, fine-grained": "github_pat_<w60>",
  GitLab: "glpat-<w20>",
  Slack: "xoxb-<w40>",
  "Slack webhook": "hooks.slack.com/services/<U30>",
  Stripe: "sk_live_<w24>",
  OpenAI: "sk-proj-<w48>",
  Anthropic: "sk-ant-<w48>",
  Google: "AIza<w35>",
  npm: "npm_<w36>",
  PyPI: "pypi-Ag<w50>",
  SendGrid: "SG.<w22>.<w43>",
  Twilio: "SK<x32>",
  JWT: "eyJ<w20>.eyJ<w30>.<w30>",
  "private key": "-----BEGIN RSA PRIVATE KEY-----\\n<w64>\\n-----END RSA PRIVATE KEY-----",
  "database URL": "postgres://app:<w16>@db/app",
  "bearer token": "Authorization: Bearer <w32>",
  password: 'password = "<w14>"',
  "typed password": 'password: Final[str] = "<w14>"',
  "password as an argument": 'props.put("password", "<w14>")',
  "password as a default": 'process.env.DB_PASSWORD ?? "<w14>"',
  "password in SQL": 'CREATE USER app IDENTIFIED BY "<w14>"',
  "password in XML": '<property name="password" value="<w14>"/>',
  "key in a query": "https://example.invalid/v1?api_key=<w32>&page=1",
};
const ORDINARY = [
  'run("docker run -v $PWD:/app node");',
  'const routes = { resetPassword: "/auth/reset" };',
  'log("token: " + token + ", secret: " + secret);',
  "password = getPassword()",
  "const token = tokens[0];",
  "secret = process.env.SECRET",
];
const QUERY = "deploy settings";

/** Plants each kind in each place, and looks for them in all that is stored, printed or sent. */
export const secrets: Trial = async ({ isShort, random, fail }) => {
  const rounds = isShort ? 1 : 5;
  let searched = 0;
  for (let round = 0; round < rounds; round++) {
    const planted = new Map<string, string>();
    const plant = (place: string, around: (secret: string) => string) =>
      Object.entries(KINDS).map(([kind, form]) => {
        const fill = (_: string, letter: string, length: string) => {
          const value = `7${Array.from({ length: Number(length) - 1 }, () => pick([...(ALPHABETS[letter] ?? "")], random)).join("")}`;
          planted.set(value.slice(-12).toLowerCase(), `${kind} in ${place}`);
          return value;
        };
        return around(form.replace(/<(\w)(\d+)>/g, fill));
      });

    const files = {
      "src/deploy.js": `export function deploySettings() {\n${[...ORDINARY, ...plant("source", (each) => `  use(\`${each}\`); // WARNING: never log this`)].join("\n")}\n}\n`,
      "deploy-settings.yml": `${plant("config", (each) => `- '${each}'`).join("\n")}\n`,
      ".github/workflows/deploy.yml": `on: push\njobs:\n  test:\n    steps:\n${plant("CI", (each) => `      - run: |\n          npm test -- '${each}'`).join("\n")}\n`,
    };
    await withWorld(async ({ repo, home, git, run }) => {
      for (const [at, message] of plant(
        "a commit message",
        (each) => `Fix deploy settings with ${each}`,
      ).entries()) {
        write(repo, { "src/deploy.js": `${files["src/deploy.js"]}// ${at}\n` });
        git("commit", "--all", "--message", message);
      }
      for (const [at, url] of plant(
        "a remote",
        (each) => `https://ci:${encodeURIComponent(each)}@example.invalid/shop.git`,
      ).entries())
        git("remote", "add", at === 0 ? "origin" : `other${at}`, url);

      const seen = new Map<string, string>();
      const server = createServer(async (request, response) => {
        seen.set(`request ${seen.size}`, await text(request));
        response.writeHead(400).end("{}");
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      write(home, {
        "config.toml": `[provider]\ndefault = "own"\nmodel = "m"\n[provider.endpoints]\nown = "http://127.0.0.1:${(server.address() as AddressInfo).port}"\n`,
      });
      const plan = [
        { id: 1, method: "task/start", params: { objective: QUERY, taskId: "t" } },
        { id: 2, method: "crystallize", params: { taskId: "t", expectedRevision: 0, nodeId: "root" } },
      ];
      const lines = [
        "project inspect --infer --json",
        "project guide",
        "project report",
        "facts list --json",
        "find deploy --json --explain",
      ];
      for (const args of [
        ...lines.map((line) => line.split(" ")),
        ["brief", QUERY, "--budget", "0", ...Object.keys(files).flatMap((path) => ["--file", path])],
      ])
        seen.set(args.slice(0, 2).join(" "), (await run("cli", args)).output);
      await run("plan-cli", ["serve"], {
        input: plan.map((call) => JSON.stringify({ jsonrpc: "2.0", ...call })).join("\n"),
      });
      await run("agent-cli", [QUERY]);
      server.close();

      const requests = [...seen].filter(
        ([name, body]) => name.startsWith("request") && body.includes("deploySettings"),
      );
      if (requests.length < 3)
        fail("the planted code didn't reach a model through each of inference, the planner and the agent");
      for (const line of ORDINARY)
        if (!seen.get(`brief ${QUERY}`)?.includes(line)) fail(`\`${line}\` was not left alone`);
      for (const path of listFiles(home)) seen.set(path, readFileSync(join(home, path), "latin1"));
      for (const [where, content] of seen)
        for (const [secret, what] of planted)
          if (content.toLowerCase().includes(secret)) fail(`${what} is in ${where}`);
      searched += seen.size;
    }, files);
  }
  return `${Object.keys(KINDS).length} kinds in 5 places, ${rounds} times over, sought in ${searched} files, outputs and requests`;
};
