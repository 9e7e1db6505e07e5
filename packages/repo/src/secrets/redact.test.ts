import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { redactSecrets } from "./redact.js";

// Assembled at run time, so that no scanner takes this file for a leak.
const random = (length) => "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7".repeat(4).slice(0, length);

it.each([
  ["a.ts", "use(%)", `ghp_${random(36)}`],
  ["a.ts", "use(%)", `AKIA${random(16).toUpperCase()}`],
  ["a.md", "key %.", `sk-ant-${random(40)}`],
  ["a.md", "% ", `eyJ${random(20)}.eyJ${random(20)}.${random(20)}`],
  ["a.py", 'password = "%"', "correct horse"],
  ["a.py", "SECRET_KEY: str = '%'", "x7!&(#long"],
  ["a.go", 'apiKey := "%"', random(20)],
  ["a.json", '{"client_secret": "%"}', random(12)],
  ["a.yml", "spring:\n  password: %\n", "hunter"],
  ["a.properties", "db.password=%", "hunter2"],
  ["a.sh", "deploy --token=% now", random(12)],
  ["Makefile", "\tcurl -u admin:% localhost", "hunter2"],
  ["a.ts", "postgres://app:%@db/app", "p@ss:word"],
  ["a.ts", "Authorization: Bearer %", random(24)],
  ["a.cs", '"Server=db;Password=%;"', "hunter"],
  ["pom.xml", "<password>%</password>", "hunter"],
  ["a.yml", "secret_key_base: %", random(44)],
  ["a.yml", "pass: %", "hunter2abc"],
  ["a.yml", "api_key: %", "abcdefghijklmnopqrstuv"],
  ["a.yml", "db_password: % # ours", "My Secret Password"],
  ["a.yml", 'admin_password: "%"', "!Xk29dkeLq"],
  ["a.yml", "a:\n  password: |\n    %\n  user: app", "in a block"],
  ["a.yml", "- name: DB_PASSWORD\n  value: %", "hunter"],
  ["Dockerfile", "ENV DB_PASSWORD %", "hunter"],
  ["Dockerfile", "RUN mysql -u root -p% app", "hunter"],
  ["Dockerfile", 'CMD ["app", "--password","%"]', "hunter"],
  ["Makefile", "DB_PASSWORD ?= %", "hunter"],
  ["Makefile", "\tapp --db-password % --fast", "hunter"],
  ["a.py", 'os.getenv("DB_PASSWORD", "%")', "hunter"],
  ["a.py", 'DATABASE_SECRET = b"%"', "hunter"],
  [".env.local", "ANYTHING=%\n", "at all"],
])("redacts in %s: %j", (path, template, secret) => {
  expect(redactSecrets(template.replace("%", secret), path)).toBe(template.replace("%", "[REDACTED]"));
});

it.each([
  ["a.ts", "password = getPassword()"],
  ["a.ts", "const token = tokens[index2]; if (password === 'yes') login({ password: password2 })"],
  ["a.ts", 'const lexed = { token: "identifier", password: "Enter your password" }'],
  ["a.go", 'const envToken = "GH_TOKEN"'],
  ["a.py", 'url = f"https://{user}:{password}@host"'],
  ["a.yml", "id-token: write\ntoken: ${{ secrets.TOKEN }}\npassword: $DB_PASSWORD"],
  ["a.md", "Enter the password: then press enter. Bearer authentication is used."],
  ["package.json", '"next-auth": "^4.1.0-beta1"'],
  ["a.ts", 'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return;'],
  ["a.tsx", 'type={hidden ? "password" : "text"} labels={{ confirmPassword: "Repeat it" }}'],
  ["package.json", '"test:secret":"jest"'],
  ["a.sh", "docker login --password-stdin --username me"],
  [".env.example", "PORT=3000"],
])("leaves alone in %s: %j", (path, text) => {
  expect(redactSecrets(text, path)).toBe(text);
});

it("keeps the lines of a private key in place", () => {
  const key = (body) =>
    `-----BEGIN RSA PRIVATE KEY-----\n${body}\n${body}\n-----END RSA PRIVATE KEY-----\nafter`;
  expect(redactSecrets(key(random(64)))).toBe(key("[REDACTED]"));
});

it("hides a private key that is written as one string", () => {
  const key = (body) => `"-----BEGIN PRIVATE KEY-----\\n${body}\\n${body}\\n-----END PRIVATE KEY-----\\n"`;
  expect(redactSecrets(key(random(64)), "account.json")).toBe(key("[REDACTED]"));
});

it("leaves alone the code that follows a key's header", () => {
  const code =
    'const header = "-----BEGIN PRIVATE KEY-----";\nreturn parseSubjectPublicKeyInformation(header);';
  expect(redactSecrets(code, "a.ts")).toBe(code);
});

it.each([
  ["Log in with password: %", "swordfish"],
  ["Log in with password: % and then wait.", "hunter2x"],
  ["The staging password is %.", "Tr0ub4dor&3"],
  ["Use https://ci:%@example.invalid/shop", "secret"],
  ["Run `deploy --token %` first", random(20)],
  ["Never log the password", ""],
  ["Hash every password: use bcrypt.", ""],
  ["Set the token to expire after 15 minutes", ""],
])("reads %j as prose when there is no path", (template, secret) => {
  expect(redactSecrets(template.replace("%", secret))).toBe(template.replace("%", "[REDACTED]"));
});

it("hides nearly every generated key, even under a name that tells little", () => {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const alphabets = [
    "0123456789abcdef",
    `${letters}0123456789`,
    `${letters}${letters.toUpperCase()}0123456789+/`,
  ];
  for (const alphabet of alphabets) {
    const keys = Array.from({ length: 500 }, (_, seed) => {
      const bytes = createHash("sha256").update(String(seed)).digest();
      return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
    });
    const missed = keys.filter((key) => redactSecrets(`MAPS_KEY = "${key}"`, "a.py").includes(key));
    expect(missed.length).toBeLessThanOrEqual(5);
  }
});

it.each([
  ["a.ts", "password"],
  ["a.ts", 'token="a" '],
  ["a.sh", "key=/"],
  ["a.sh", "mysql "],
  ["a.yml", "password: |\n"],
  ["a.md", "-----BEGIN PRIVATE KEY----- "],
  ["a.csv", '"token,'],
  [".env", "a=\"'"],
])("keeps the lines of a long run in %s of %j", (path, piece) => {
  const text = `${piece.repeat(100_000 / piece.length)}\nthe end`;
  expect(redactSecrets(text, path).split("\n")).toHaveLength(text.split("\n").length);
});
