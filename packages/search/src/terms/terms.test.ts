import { expect, it } from "vitest";
import { stem } from "./stem.js";
import { countTerms } from "./terms.js";

const terms = (text) => [...countTerms(text).keys()];

it.each([
  "retry retries retried retrying",
  "validate validates validation validating",
  "cache caches cached caching",
  "stop stops stopped stopping",
  "add adds added adding",
  "class classes",
  "string strings",
  "rechnung rechnungen",
])("gives one stem to: %s", (words) => {
  expect(new Set(words.split(" ").map(stem)).size).toBe(1);
});

it("indexes an identifier whole and in parts, however it is spelled", () => {
  expect(terms("parseHTTPHeader")).toEqual(["pars", "http", "header", "parsehttpheader"]);
  expect(terms("PARSE_HTTP_HEADER")).toEqual(terms("parseHTTPHeader"));
  expect(terms("url_for")).toEqual(["url", "urlfor"]);
});

it("reads umlauts as identifiers spell them", () => {
  expect(terms("Größe Überweisung MÜLL")).toEqual(terms("groesse ueberweisung muell"));
});

it("drops stop words and hashes, folds accents, and pairs Chinese characters", () => {
  expect(terms(`the café is ${"f3".repeat(50)}`)).toEqual(terms("cafe"));
  expect(terms("重试次数。max")).toEqual(["重试", "试次", "次数", "max"]);
});
