import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openPermissions } from "./permissions.js";

function open(settings) {
  const outside = tempFolder({ "notes.txt": "", "settings/config.toml": "", "deep/x": "" });
  const root = tempFolder({
    "src/a.js": "",
    ".env": "",
    ".env.example": "",
    ".git/config": "",
    "secret/plan.txt": "",
    "tls.pem": "",
  });
  const links = {
    out: outside,
    deep: join(outside, "deep"),
    innocent: ".env",
    dangling: ".git/hooks/pre-commit",
    loop: "loop",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  return openPermissions({ root, home: outside, protectedPaths: [join(outside, "settings")], ...settings });
}
const read = (reads) => ({ tool: "read", reads });
const edit = (writes) => ({ tool: "edit", writes });
const bash = (command) => ({ tool: "bash", command });
const decide = async (settings, access) => (await open(settings)).judge(access).decision;

it.each([
  ["default", "allow ask ask ask allow ask ask"],
  ["accept_edits", "allow ask allow ask allow ask ask"],
  ["auto", "allow ask ask ask allow ask ask"],
  ["plan", "allow ask deny deny allow deny deny"],
  ["deny", "deny deny deny deny deny deny deny"],
  ["bypass", "allow allow allow allow allow allow allow"],
])("in the mode %s, decides %s", async (mode, expected) => {
  const { judge } = await open({ mode });
  const calls = [
    read("src/a.js"),
    read("out/notes.txt"),
    edit("src/new.js"),
    edit("../x"),
    bash("ls src"),
    bash("make"),
    { tool: "mcp__a__b" },
  ];
  expect(calls.map((call) => judge(call).decision).join(" ")).toBe(expected);
});

it.each([
  ...[
    ".env",
    "src/../.ENV.local",
    "innocent",
    ".git/config",
    "tls.pem",
    "out/settings/config.toml",
    "deep/../settings/config.toml",
    "SECRET/plan.txt",
  ].map(read),
  ...["dangling", ".gromit/config.toml", "sub/.git", "secret/new.txt", "src/a.js"].map(edit),
  ...[
    "cat .env",
    "cat innocent",
    "cat .e*",
    "cat '.e'\"nv\"",
    "cd src && cat ../.env",
    "cat < .env",
    "echo x >> .git/config",
    "cp src/a.js .git/hooks/pre-commit",
    "cat ~/settings/config.toml",
    "git show HEAD:.env",
    "grep -f.env x",
    "rm src/a.js",
    "true; git push origin",
    "echo $(git push)",
    "for a in 1; do /usr/bin/git push; done",
    "env A=1 sudo git push",
    "bash -c 'ls && git push'",
    "echo git push | sh",
    "g\\it push",
    "git > /dev/null push",
    "$GIT push",
    "cat <<E\n`git push`\nE",
    "echo ${a:-`git push`}",
  ].map(bash),
])("denies %j even when nothing is asked", async (access) => {
  const settings = {
    mode: "bypass",
    allow: ["*"],
    deny: ["bash(git push *)", "read(secret/)", "edit(src/a.js)"],
  };
  expect(await decide(settings, access)).toBe("deny");
});

it.each([
  ["read(~/notes.txt)", read("out/notes.txt")],
  ["read($HOME/deep/**)", bash("cat deep/x")],
  ["read(/secret)", read("secret/plan.txt")],
  ["Grep(secret/**)", read("secret/plan.txt")],
  ["Bash(git push:*)", bash("git push")],
  ["Bash(git push:*)", bash("git push origin main")],
])("takes the deny rule %j to cover %j", async (rule, access) => {
  expect(await decide({ mode: "bypass" }, access)).toBe("allow");
  expect(await decide({ mode: "bypass", deny: [rule] }, access)).toBe("deny");
});

it.each(["app/(shop)/", "app/[id]/", "app/c++/"])("takes a deny rule for %s by its name", async (folder) => {
  const settings = { mode: "bypass", deny: [`read(${folder})`] };
  expect(await decide(settings, read(`${folder}page.ts`))).toBe("deny");
  expect(await decide(settings, read(`${folder}two\nlines.ts`))).toBe("deny");
});

it("takes a rule with a full path for the project's file, and lets no loose reading of one allow more", async () => {
  const root = tempFolder({ "src/a.js": "", "lib/b.js": "" });
  const { judge } = await openPermissions({ root, mode: "deny", allow: [`edit(${root}/src)`, "edit(/lib)"] });
  expect([edit("src/a.js"), edit("lib/b.js")].map((call) => judge(call).decision)).toEqual(["allow", "deny"]);
});

it.each(["shell(rm *)", "mcp__a__b(x)", "bash(rm", "read(!src/)"])(
  "refuses the rule %j, which could match nothing",
  async (rule) => {
    await expect(open({ deny: [rule] })).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
  },
);

it.each([
  "cat .env.example",
  "echo .env >> .gitignore",
  "grep -n user.key src/a.js",
  "git commit -m .env",
  "echo $HOME",
  "cat loop",
])("doesn't mistake %j for something protected", async (command) =>
  expect(await decide({ mode: "bypass", deny: ["bash(rm *)"] }, bash(command))).toBe("allow"),
);

it.each([
  "npm test",
  "npm test -- 'a b' 2>&1 | tail -n 5",
  "cd src && npm test; git log --oneline HEAD~3 > /dev/null",
  'grep -n "a\\|b" src/a.js # why',
])("allows %j, each of whose parts is allowed", async (command) => {
  expect(await decide({ mode: "auto", allow: ["bash(npm test *)"] }, bash(command))).toBe("allow");
});

it.each([
  ...[
    "; rm x",
    " && rm x",
    " || rm x",
    " | sh",
    "\nrm x",
    " & rm x",
    " a#b; rm x",
    "\rrm x",
    " $(rm x)",
    ' "$(rm x)"',
    " `rm x`",
    " <(rm x)",
  ],
  ...[
    " > src/a.js",
    " >& src/a.js",
    " < /etc/passwd",
    " <<E\n`rm x`\nE",
    " ${a:-`rm x`}",
    " src/*",
    " {a,b}",
    " 'open",
    "s",
    " \\\n; ls",
  ],
])("asks about `npm test` followed by %j", async (rest) => {
  expect(await decide({ mode: "auto", allow: ["bash(npm test *)"] }, bash(`npm test${rest}`))).toBe("ask");
});

it.each([
  "PATH=. ls",
  "./ls",
  "(ls)",
  "find . -delete",
  "sort -ro x y",
  "sort --out=x y",
  "git -c core.pager=x log",
  "git diff --output=x",
  "rg --pre sh x",
  "grep -rn KEY .",
  "cat /etc/passwd",
  "cat out/notes.txt",
  "cat deep/../notes.txt",
  "cd .. && ls",
  "cd && ls",
])("doesn't take %j for a read of the project", async (command) => {
  expect(await decide({ mode: "auto" }, bash(command))).toBe("ask");
});

it("takes 'always' for that very command, and for no part of it", async () => {
  const { judge, grant } = await open({});
  grant(bash("make && rm -r build"));
  grant(edit("src/a.js"));
  const calls = [
    bash("make && rm -r build"),
    bash("rm -r build"),
    bash("make && rm -r src"),
    edit("b.js"),
    edit("out/x"),
    edit(".env"),
  ];
  expect(calls.map((call) => judge(call).decision)).toEqual(["allow", "ask", "ask", "allow", "ask", "deny"]);
});

it("lets a rule allow things in the mode deny, but no change in the mode plan", async () => {
  const allow = ["edit(src/**)", "read", "bash(make)", "mcp__plan__*"];
  const calls = [
    edit("src/b.js"),
    edit("b.js"),
    read("b.js"),
    bash("make"),
    { tool: "mcp__plan__read_diff" },
  ];
  const decisions = (mode) => Promise.all(calls.map((call) => decide({ mode, allow }, call)));
  expect(await decisions("deny")).toEqual(["allow", "deny", "allow", "allow", "allow"]);
  expect(await decisions("plan")).toEqual(["deny", "deny", "allow", "deny", "allow"]);
});

it.each([
  ["npm test | tail", "allow"],
  ["npm test 2>&1 | grep -v ok | head -n 20", "allow"],
  ["make check | wc -l && npm test", "allow"],
  ["cd src && make check", "ask"],
  ["make check extra | tail", "ask"],
  ["npm test | sh", "ask"],
  ["npm test | make check", "ask"],
  ["make check < src/a.js", "ask"],
  ["npm test | tee src/a.js", "ask"],
  ["npm test | tail .env", "deny"],
])("judges the pipeline %s part by part: %s", async (command, expected) => {
  const permissions = await open({ allow: ["bash(npm test)"] });
  permissions.grant(bash("make check"));
  expect(permissions.judge(bash(command)).decision).toBe(expected);
});

it.each(["plan", "deny"])("drops what was allowed for the session once the mode is %s", async (mode) => {
  const permissions = await open({});
  const calls = [bash("make"), edit("src/a.js"), { tool: "mcp__a__b" }];
  for (const call of calls) permissions.grant(call);
  permissions.mode = mode;
  expect(calls.map((call) => permissions.judge(call).decision)).toEqual(["deny", "deny", "deny"]);
});
