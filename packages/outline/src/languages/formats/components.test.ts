import { expect, it } from "vitest";
import { createEmptyFiles, listDefinitions, listEdges } from "./testing.js";

const OTHERS = createEmptyFiles("Chart.svelte Card.astro lib.ts menu.ts old.ts _theme.scss a.css");

it("reads Astro's frontmatter, scripts, styles and expressions", async () => {
  const text = `---
import Card from "./Card.astro";
export const sample = "<script>import './old'</script>";
interface Props { title: string }
if (!sample) return Astro.redirect("/");
---
<p>It's import("./old") --- {(await import("./lib")).title}</p>
<script>
  import "./menu";
  function toggle(open: boolean) {}
</script>
<script type="application/ld+json" set:html={list.map((a) => a)} />
<style lang="scss">@use "theme";</style>`;
  expect(await listDefinitions("a.astro", text)).toEqual([
    "variable sample 3-3",
    "interface Props 4-4",
    "function toggle 10-10",
  ]);
  expect(await listEdges({ "a.astro": text, ...OTHERS })).toEqual([
    "2 Card.astro",
    "7 lib.ts",
    "9 menu.ts",
    "13 _theme.scss",
  ]);
  expect(await listEdges({ "a.astro": '<hr />\n---\nimport "./old";\n---', ...OTHERS })).toEqual([]);
});

it("reads the imports in Svelte's markup, but none in text, strings or comments", async () => {
  const text = `{#await import("./Chart.svelte") then chart}{/await}
<script>let a; // note</script><button on:click={() => { import('./lib'); }}>Don't import("./old")</button>
<!-- {#await import("./old")} --> {'import("./old")'}
{#if a}{@const menu = import(
  \`./menu\`)}{/if}
<style src="./a.css"></style>`;
  expect(await listEdges({ "a.svelte": text, ...OTHERS })).toEqual([
    "1 Chart.svelte",
    "2 lib.ts",
    "4 menu.ts",
    "6 a.css",
  ]);
});

it("reads the imports in Vue's directives and styles", async () => {
  const text = `<template><a @click="() => import('./lib')" title="import('./old')" /></template>
<style lang="scss">
@import "./theme";
</style>`;
  expect(await listEdges({ "a.vue": text, ...OTHERS })).toEqual(["1 lib.ts", "3 _theme.scss"]);
});
