import { expect, it } from "vitest";
import { createEmptyFiles, listDefinitions, listEdges } from "../testing.js";

it("reads what a stylesheet defines, but no values, locals or computed names", async () => {
  expect(
    await listDefinitions(
      "a.scss",
      "$ink: (a: #fff, b: 1.5em);",
      'a.link:hover, #top [href$=".pdf"] { $local: 1; background: url(data:image/png;base64,a//b); }',
      ".icon-#{$a.b} { @include b.mix { } }",
      "@media print { .card {",
      "  &__top { --gap: 1px }",
      "} }",
      "@mixin wide($a: 1) { %base { } }",
      "@keyframes spin { 12.5% { } }",
      ".md\\:flex { }",
    ),
  ).toEqual([
    "variable $ink 1-1",
    "class link 2-2",
    "id top 2-2",
    "class card 4-6",
    "  class card__top 5-5",
    "    variable --gap 5-5",
    "mixin wide 7-7",
    "  placeholder %base 7-7",
    "keyframes spin 8-8",
    "class md:flex 9-9",
  ]);
  expect(await listDefinitions("a.less", "@ink: red;", ".round(@by) { }", ".a { .round(1px); }")).toEqual([
    "variable @ink 1-1",
    "mixin round 2-2",
    "class a 3-3",
  ]);
  expect(await listDefinitions("a.css", ".a { b: rgb(1;", "--größe: 1 }", ".b { }")).toEqual([
    "class a 1-2",
    "  variable --größe 2-2",
    "class b 3-3",
  ]);
  expect(await listDefinitions("a.min.css", ".a{}")).toEqual([]);
});

it("resolves Sass's partials, index files, load paths, aliases and packages", async () => {
  expect(
    await listEdges({
      "src/ui/card.scss": `@use "sass:math";
@use "theme/colours" as c with ($a: 1);
@forward "../base";
@import "one",
  'two.scss';
// @use "old";
@use "tokens";
@use "@/styles/grid";
@import "~@acme/kit/reset";
@include meta.load-css("late");
@import "bootstrap/scss/one", "card", "@acme/kit";`,
      "kit/package.json": '{ "name": "@acme/kit", "exports": { "sass": "./all.scss" } }',
      ...createEmptyFiles(`src/ui/theme/_colours.scss src/base/_index.scss src/ui/one.sass src/ui/_two.scss src/ui/_old.scss
        src/styles/_tokens.scss src/styles/_grid.scss kit/_reset.scss kit/all.scss src/ui/late.css src/ui/_math.scss`),
    }),
  ).toEqual([
    "2 src/ui/theme/_colours.scss",
    "3 src/base/_index.scss",
    "4 src/ui/one.sass",
    "5 src/ui/_two.scss",
    "7 src/styles/_tokens.scss",
    "8 src/styles/_grid.scss",
    "9 kit/_reset.scss",
    "10 src/ui/late.css",
    "11 kit/all.scss",
  ]);
});

it.each([
  ["a.css", "@import url(b.css) layer(base);", "b.css"],
  ["a.css", '@import url( "./b.css?v=2" ) screen, print;', "b.css"],
  ["a.css", '@import"b.css";', "b.css"],
  ["a.css", "@IMPORT 'b.css';", "b.css"],
  ["public/css/a.css", "@import url(/css/b.css);", "public/css/b.css"],
  ["a.module.css", '.a { composes: b c from "./b.module.css"; }', "b.module.css"],
  ["a.less", '@import (reference) "b";', "b.less"],
  ["a.sass", "@import b\n.a\n  color: red", "_b.sass"],
])("resolves the import in %s: %s", async (path, text, target) => {
  expect(await listEdges({ [path]: text, [target]: "" })).toEqual([`1 ${target}`]);
});
