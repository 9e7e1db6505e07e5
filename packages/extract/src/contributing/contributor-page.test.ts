import { expect, it } from "vitest";
import { testExtractor } from "../testing.js";
import { contributorPageExtractor } from "./contributor-page.js";

async function quote(files) {
  const { facts, warnings } = await testExtractor(contributorPageExtractor, files);
  expect(warnings).toEqual([]);
  return facts.map(({ content }) => content);
}

const PAGE = `# Contributing

Thanks for helping! Feel free to add tests.

## Reporting bugs

You must include a failing test.

## Code style

* Format your code with [ruff](https://x.invalid).
* Prefer plain words.

## Adding a new carrier

Change these files:

1. Fork the repository.
2. Copy \`carriers/post.py\`.
3. List it in \`CARRIERS\`.

## Policy

We like people. We do not accept
code written by AI tools.
`;

it("quotes what a page demands of a change, with its lines, gravest first", async () => {
  expect(await quote({ "CONTRIBUTING.md": PAGE })).toEqual([
    "`CONTRIBUTING.md:24-25` (Policy): “We do not accept code written by AI tools.”",
    "`CONTRIBUTING.md:11-12` (Code style): “• Format your code with ruff. • Prefer plain words.”",
    "`CONTRIBUTING.md:16-20` (Adding a new carrier): “Change these files: • Copy `carriers/post.py`. • List it in `CARRIERS`.”",
  ]);
});

it.each([
  ["docs/contributing.rst", "Guide\n=====\n\nStyle\n~~~~~\n\nYou must format your code::\n\n    make fmt\n"],
  [
    "CONTRIBUTING.adoc",
    "= Guide\n\n== Style\n\nYou must format your code:\n\n[source,sh]\n----\nmake fmt\n----\n",
  ],
  ["CONTRIBUTING", "STYLE\n\nYou must format your code:\n\n    $ make fmt\n"],
  [".github/Contributing.md", "## Style\n\nYou **must** format your code:\n```sh\nmake fmt\n```\n"],
  [
    "README.md",
    "# Shop\n\nYou must add tests.\n\n## Contributing\n\n### Style\n\nYou must format your code: `make fmt`",
  ],
])("reads %s", async (path, page) => {
  expect((await quote({ [path]: page })).map((text) => text.replace(/^\S+ /, "").toLowerCase())).toEqual([
    "(style): “you must format your code: `make fmt`”",
  ]);
});

it("doesn't repeat a rule file, or another page", async () => {
  const files = {
    "CONTRIBUTING.md": "Please add tests for every fix.\n\nUpdate the changelog.",
    ".github/pull_request_template.md": "- [ ] Update the changelog\n- [ ] No AI tools were used",
  };
  expect(await quote({ ...files, "AGENTS.md": "- Add tests for every fix" })).toEqual([
    "`CONTRIBUTING.md:3`: “Update the changelog.”",
  ]);
  expect(await quote({ "CONTRIBUTING.md": PAGE, "CLAUDE.md": "Follow @CONTRIBUTING.md." })).toEqual([]);
});

it.each([
  ["Please avoid:\n\n* Opening large patches\n* Adding themes", 1],
  ["Please update the changelog if you change:\n\n* a flag\n* a theme", 1],
  ["We don’t accept new themes.", 1],
  ["Not every change requires a changelog entry.", 0],
  ["1. [Write tests](#write-tests)\n2. [Update the docs](#docs)", 0],
  ["To run the tests, you need to start the server.", 0],
])("finds in %j %i demands", async (page, count) => {
  expect(await quote({ "CONTRIBUTING.md": page })).toHaveLength(count);
});

it("never parts a list from the words that make it a ban", async () => {
  const items = "\n\n- Add a dependency\n- Update the changelog";
  expect(await quote({ "CONTRIBUTING.md": `We do not accept changes that:${items}` })).toEqual([
    "`CONTRIBUTING.md:1-4`: “We do not accept changes that: • Add a dependency • Update the changelog”",
  ]);
  expect(await quote({ "CONTRIBUTING.md": `You can help in these ways:${items}` })).toEqual([]);
});
