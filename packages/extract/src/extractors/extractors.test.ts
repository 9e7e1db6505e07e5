import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("describes the last stage of a Dockerfile", async () => {
  const Dockerfile =
    'ARG V=20\nfrom --platform=x node:${V} AS base\nEXPOSE 80\nFROM golang AS tools\nFROM base\nCMD ["node", \\\n  "app.js"]\n';
  expect((await extract({ Dockerfile })).said("component")).toEqual([
    "`Dockerfile` builds an image on `node:20`, exposes 80, starts `node app.js`",
  ]);
});

it("takes a README's opening sentence for the purpose, past its badges", async () => {
  const readme =
    "# Shop\n[![CI](a.svg)](b)\n\nA **small** [shop](https://example.invalid) for\ncats.\n\n## Use\n";
  expect((await extract({ "README.md": readme })).said("purpose")).toEqual(["A small shop for cats."]);
  expect(
    (await extract({ "README.md": "# Shop\n\n## Install\n\nRun the installer now.\n" })).said("purpose"),
  ).toEqual([]);
});

it("names each malformed file and its line, and goes on with the rest", async () => {
  const { warnings, runs } = await extract({
    "package.json": '{\n  "name": }',
    "pyproject.toml": "[project]\n\nname = = 1",
    ".github/workflows/ci.yml": "on: push\njobs:\n\tx: 1",
    Makefile: "test:\n\tpytest",
  });
  expect(warnings.map((warning) => warning.split(" ")[0])).toEqual([
    "pyproject.toml:3",
    "package.json:2",
    ".github/workflows/ci.yml:3",
  ]);
  expect(runs).toEqual(["test: make test"]);
});

it.each([
  ["pom.xml", "<project>\n<a></b>\n</project>", 2],
  ["Shop.csproj", "<Project>\n\n<a b></a></Project>", 3],
  ["Shop.sln", "nonsense", 1],
  ["Cargo.toml", "[package]\nname = ", 2],
  ["composer.json", '{\n"scripts": [}', 2],
  ["setup.cfg", "[metadata]\nnonsense", 2],
  ["tox.ini", "commands = pytest", 1],
  ["Taskfile.yml", "tasks:\n\ta: 1", 2],
  [".gitlab-ci.yml", "a:\n\tb: 1", 2],
  ["compose.yaml", "a:\n\tb: 1", 2],
])("warns once of a malformed %s", async (path, text, line) => {
  const { warnings } = await extract({ [path]: text });
  expect(warnings.map((warning) => warning.split(" ")[0])).toEqual([`${path}:${line}`]);
});

it("lists the services of a Compose file", async () => {
  const { said } = await extract({
    "compose.yaml": "services:\n  web: { build: ./app }\n  db:\n    image: postgres:${V:-16}",
  });
  expect(said("component")).toEqual(["`compose.yaml` runs `web` (built from `app`), `db` (`postgres:16`)"]);
});

it.each([
  "# Shop\n\nSee the website for more.\n\n_Note: this is old._\n\nA shop for cats.",
  "Shop\n====\nA shop for cats. It is used like this:\n\n```js\nopen()\n```",
  "# Shop\n\n```js\nopen()\n\nconst shop = sell()\n\n```\n\nA shop for cats.",
])("takes neither a pointer nor an example for the purpose: %j", async (readme) => {
  expect((await extract({ "README.md": readme })).said("purpose")).toEqual(["A shop for cats."]);
});

it("takes a banner's sentence for the purpose, and not a sponsor's", async () => {
  const readme =
    '<p align="center">Shop is a server that sells things.</p>\n\nAvailable for three systems<br>\n</div>\n';
  expect((await extract({ "README.md": readme })).said("purpose")).toEqual([
    "Shop is a server that sells things.",
  ]);
});
