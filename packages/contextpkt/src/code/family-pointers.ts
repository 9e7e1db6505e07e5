import type { Definition, Family, Span } from "@gromit/fact/contract";
import { inFolder } from "@gromit/text/internal";
import type { ProjectView } from "../contract.js";
import type { Pointer } from "./pointer.js";

const EXAMPLE_LINES = { source: 70, other: 12 };

/** The lists that register things of a kind, and one of those things. */
export function pointAtFamily(view: ProjectView, { folder, size, example, registries }: Family): Pointer[] {
  return [
    ...registries
      .filter(({ path }) => path !== example)
      .map(({ path, listed, spans }) => ({
        path,
        why: `lists ${listed} of the ${size}${inFolder(folder)}`,
        only: spans,
        isEnough: true,
      })),
    {
      path: example,
      why: `an example, of the ${size}${inFolder(folder)}`,
      only: [chooseExampleLines(view, example)],
      isEnough: true,
    },
  ];
}

/** Its start, unless that would be mostly imports, and then the start of its largest definition. */
function chooseExampleLines(view: ProjectView, path: string): Span {
  const { role, lines = 1 } = view.file(path) ?? {};
  const count = role === "source" ? EXAMPLE_LINES.source : EXAMPLE_LINES.other;
  const measure = ({ start_line, end_line }: Definition) => end_line - start_line;
  const [main] = view.definitionsOf(path).toSorted((left, right) => measure(right) - measure(left));
  const start =
    main && lines > count && main.start_line > count / 2 && measure(main) > count ? main.start_line : 1;
  return { start, end: Math.min(lines, start + count - 1) };
}
