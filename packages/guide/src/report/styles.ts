/** Each colour in the light scheme and in the dark one. */
const COLOURS: Readonly<Record<string, readonly [string, string]>> = {
  page: ["#f7f6f3", "#14161a"],
  card: ["#ffffff", "#1c1f25"],
  wash: ["#efede8", "#292d35"],
  line: ["#dedbd3", "#333842"],
  text: ["#1f2328", "#e6e8ec"],
  muted: ["#5f6670", "#9ea6b2"],
  accent: ["#0b6670", "#6cc9d2"],
  "accent-wash": ["#e1f1f2", "#17383d"],
  caution: ["#9a4207", "#f3b073"],
  "caution-wash": ["#fdeedc", "#3f2b17"],
  edge: ["#8a929c", "#737d8b"],
};

/** A tile's fill and its text, in each scheme, from no commits to the most. */
const HEATS = [
  { fill: ["#dfe8ef", "#26303c"], ink: ["#1f2328", "#e6e8ec"] },
  { fill: ["#f6e8c8", "#4d463c"], ink: ["#1f2328", "#f3f0ea"] },
  { fill: ["#f8ce8a", "#74552f"], ink: ["#1f2328", "#ffffff"] },
  { fill: ["#f2a254", "#a35f25"], ink: ["#1f2328", "#ffffff"] },
  { fill: ["#c5501b", "#e38a35"], ink: ["#ffffff", "#14161a"] },
  { fill: ["#8f2410", "#ffc46b"], ink: ["#ffffff", "#14161a"] },
];

function scheme(at: 0 | 1): string {
  const colours = Object.entries(COLOURS).map(([name, pair]) => `--${name}: ${pair[at]};`);
  const heats = HEATS.map(
    ({ fill, ink }, heat) => `.heat-${heat} { --fill: ${fill[at]}; --ink: ${ink[at]} }`,
  );
  return `:root { ${colours.join(" ")} }\n${heats.join("\n")}`;
}

export const STYLES = `
${scheme(0)}
@media screen and (prefers-color-scheme: dark) { ${scheme(1)} }
:root { color-scheme: light dark; --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace }
html { scroll-padding-top: 6.5rem }
* { box-sizing: border-box }
[hidden], .item.miss { display: none !important }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
header, nav > div, main { max-width: 70rem; margin: auto; padding: 0 1.5rem }
main { min-height: 100vh; padding-bottom: 4rem }
h1 { margin: 0; font-size: 2.25rem; line-height: 1.2; letter-spacing: -0.02em }
h2 { margin: 2.5rem 0 0.75rem; font-size: 1.2rem }
p { margin: 0.15rem 0 }
a { color: var(--accent); text-underline-offset: 0.35em }
code, dfn, svg, .origin, td:first-child { font-family: var(--mono) }
code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--wash); font-size: 0.86em }
dfn { margin-right: 0.4em; font-size: 0.92em; font-style: normal; font-weight: 600 }
.muted, .note, figcaption, output { color: var(--muted); font-size: 0.87rem }
.note, figcaption { margin: 0.6rem 0 }

header { padding-block: 2.5rem 1.5rem }
.totals { display: flex; flex-wrap: wrap; gap: 0.5rem 2.25rem; margin: 1rem 0 0; padding: 0; list-style: none; color: var(--muted) }
.totals b { color: var(--text); font-size: 1.3rem }
nav { position: sticky; top: 0; z-index: 1; border-block: 1px solid var(--line); background: var(--page) }
nav > div { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 1rem; padding-block: 0.5rem }
.links { display: flex; flex: 0 1 auto; gap: 0.9rem; overflow-x: auto; padding: 0.25rem; white-space: nowrap; font-size: 0.87rem }
.links a { color: var(--muted); text-decoration: none }
.links a:hover { color: var(--accent) }
search { display: grid; flex: 1 1 13rem; align-items: center }
search > * { grid-area: 1 / 1 }
#search { width: 100%; padding: 0.35rem 6.5rem 0.35rem 0.7rem; border: 1px solid var(--edge); border-radius: 8px; background: var(--card); color: inherit; font: inherit; font-size: 1rem }
#search::placeholder { color: var(--muted) }
output { justify-self: end; margin-right: 0.7rem; pointer-events: none }

.rows, .scroll, .graph { border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.rows { margin: 0; padding: 0; overflow: hidden; list-style: none }
.rows > li { display: flex; align-items: baseline; justify-content: space-between; gap: 0.1rem 2rem; margin-top: -1px; padding: 0.6rem 1rem; border-top: 1px solid var(--line); outline-offset: -2px }
.rows > li:target { background: var(--accent-wash) }
.origin { flex: none; max-width: 30%; color: var(--muted); font-size: 0.75rem; text-align: right }
.origin a { color: inherit; text-decoration-color: var(--edge) }
.rows > .fact { flex-direction: column }
.fact .origin { max-width: none; text-align: left }
.kind { display: inline-block; width: 3rem; color: var(--accent); font-weight: 600 }
.run { white-space: pre-wrap; user-select: all }
.badge { padding: 0.1em 0.6em; border-radius: 1em; background: var(--wash); color: var(--muted); font: 0.75rem system-ui, sans-serif; white-space: nowrap }
.declared { background: var(--accent-wash); color: var(--accent) }
.inferred, .caution { background: var(--caution-wash); color: var(--caution) }
summary { padding: 0.5rem 0.25rem; color: var(--accent); cursor: pointer }
/* A fold's count is wrong for what a search leaves of it. */
.searching summary span, .searching :not(.kinds) > summary { display: none }
.searching details { margin-top: 0.5rem }
.kinds summary { color: inherit }
.kinds { border-top: 1px solid var(--line) }
.kinds[open] { padding-bottom: 1rem }
.scroll { max-height: 32rem; overflow-y: auto }
table { width: 100%; border-spacing: 0; table-layout: fixed; font-size: 0.85rem }
th { color: var(--muted); font-weight: 600; text-align: left; white-space: nowrap }
th, td { padding: 0.35rem 1rem }
td { border-top: 1px solid var(--line) }
td:first-child { font-size: 0.8rem }
th:nth-child(2) { width: 13rem }
tr > :nth-child(n + 3) { width: 6rem; padding-left: 0; text-align: right; font-variant-numeric: tabular-nums }

figure { margin: 0 0 1rem }
svg { display: block }
.graph { padding: 1.25rem; overflow-x: auto }
.graph svg { max-width: max(100%, 40rem); margin: auto }
.node rect { fill: var(--accent-wash); stroke: var(--accent) }
.node:hover rect, .node:focus rect { stroke-width: 2.5 }
.node text { fill: var(--text); font-weight: 600; text-anchor: middle }
.node .folder { fill: var(--muted); font-weight: 400 }
.edge { fill: none; stroke: var(--edge) }
.edge.up { stroke: var(--caution); stroke-dasharray: 5 4 }
#down { fill: var(--edge) }
#up { fill: var(--caution) }
svg .miss { opacity: 0.18 }
.treemap { position: relative; display: flex; flex-wrap: wrap; gap: 0.6rem 0.4rem }
.treemap input { position: absolute; opacity: 0 }
.treemap label { padding: 0.2rem 0.9rem; border: 1px solid var(--line); border-radius: 1rem; font-size: 0.87rem; cursor: pointer }
:checked + label { border-color: var(--accent); background: var(--accent-wash); color: var(--accent) }
:focus-visible + label { outline: 2px solid var(--accent); outline-offset: 2px }
.view { display: none; order: 1; width: 100% }
:checked + label + .view { display: block }
.view rect { fill: var(--fill); stroke: var(--page) }
.view text { fill: var(--ink) }
.view .mark:hover rect { stroke: var(--text) }
.frame { --fill: var(--edge); --ink: var(--text); font-weight: 600 }
.frame rect { fill-opacity: 0.14; stroke-width: 2 }
.legend { display: inline-flex; flex-wrap: wrap; gap: 0 0.8rem; margin-left: 0.8rem }
.legend i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.3em; border-radius: 2px; background: var(--fill) }
.narrow { display: none }

@media (max-width: 40rem) {
  header, nav > div, main { padding-inline: 0.9rem }
  .totals { column-gap: 1.25rem }
  .rows > li { flex-direction: column; padding-inline: 0.75rem }
  .origin { max-width: none; text-align: left }
  .graph { padding: 0.5rem }
  .wide, tr > :nth-child(2) { display: none }
  .narrow { display: block }
  .legend { display: flex; margin: 0 }
  th, td { padding-inline: 0.6rem }
  tr > :nth-child(3) { width: 3.6rem }
  tr > :nth-child(4) { width: 5rem }
}
`;
