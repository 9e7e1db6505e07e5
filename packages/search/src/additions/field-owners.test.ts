import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const TEXTS = {
  "models.py": "class Tag\nclass Category\nclass Address\nclass Radio\nclass User",
  "api.py": "class TagSerializer\nclass RadioStation\nclass TagCloud",
  "tests/test_tags.py": "class Tag",
};

it.each([
  ["Add a colour field to tags", "models.py:Tag api.py:TagSerializer"],
  ["Tags should have a description field that is shown in the dialog", "models.py:Tag api.py:TagSerializer"],
  ["feat: add disabled property for user", "models.py:User"],
  ["Add a column `slug` to the categories table, so that links are short", "models.py:Category"],
  ["Each address needs a floor attribute", "models.py:Address"],
  ["Add a new field called zip on addresses", "models.py:Address"],
  ["Add a comment field to radio stations", "api.py:RadioStation models.py:Radio"],
  ["Add a search field to the user list", ""],
  ["The name field on users is too short", ""],
  ["Add a colour to tags", ""],
  ["Tags need a better field validator", ""],
  ["Cannot add a custom field to a user", ""],
  ["Add a new field validator for users", ""],
  ["Add an index on the email column for users", ""],
  ["Add a colour field to the tag editor", ""],
])("for %j finds %j", async (task, expected) => {
  const { listFieldOwners } = await (await setUp().index(TEXTS)).search(task);
  expect(
    listFieldOwners()
      .map(({ path, name }) => `${path}:${name}`)
      .join(" "),
  ).toBe(expected);
});
