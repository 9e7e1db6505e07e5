import type { Callee, Definition } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";

type Place = Pick<Callee, "path" | "name" | "kind" | "start_line" | "end_line">;

interface Call {
  readonly caller: Place;
  readonly callee: Callee;
}

/** Each costs a binding of its calls, so only the likeliest are followed. */
const MAX_DEFINITIONS = 10;
const MAX_GO_BETWEENS = 12;
const MAX_CALLS = 12;
const MAX_IMPORTS = 4;
const CALLABLE = ["function", "method"];
const HAVE_MEMBERS = ["class", "struct", "interface", "trait", "impl", "module", "namespace"];

const identify = ({ path, start_line }: Place) => `${path}:${start_line}`;

/** The calls that lead from one definition of a code section to another, and the imports between its other files. */
export async function connectionsSection(view: ProjectView, code: Candidate): Promise<Candidate> {
  const definitions = listShownDefinitions(view, code.items).slice(0, MAX_DEFINITIONS);
  const calls = orderFromEntry(await findConnectingCalls(view, definitions)).slice(0, MAX_CALLS);
  const paths = [...new Set(code.items.flatMap(({ shows }) => (shows?.range ? shows.path : [])))];
  const imports = paths.flatMap((path) =>
    (view.importLinesOf?.(path) ?? [])
      .filter((edge) => edge.path !== path && paths.includes(edge.path))
      .filter(
        (edge) => !calls.some(({ caller, callee }) => caller.path === path && callee.path === edge.path),
      )
      .map((edge): Item => {
        const label = `${path}:${edge.line}`;
        return { label, text: `- ${inlineCode(label)} imports ${inlineCode(edge.path)}`, concerns: [path] };
      }),
  );
  return {
    name: "architecture",
    tier: "extra",
    items: [...calls.map(callItem), ...imports.slice(0, MAX_IMPORTS)],
  };
}

/** In the order of the items, which is that of importance. */
function listShownDefinitions(view: ProjectView, items: readonly Item[]): Place[] {
  const places = items.flatMap(({ shows }) => {
    if (!shows?.range) return [];
    const { path, range } = shows;
    const overlaps = ({ start_line, end_line }: Definition) => start_line <= range[1] && range[0] <= end_line;
    const shown = view.definitionsOf(path).filter(overlaps);
    const callable = shown.filter(({ kind }) => CALLABLE.includes(kind));
    const outermost = callable.filter(({ depth }) => depth <= (callable[0]?.depth ?? 0));
    return (outermost.length > 0 ? outermost : shown.slice(-1)).map((each) => ({ ...each, path }));
  });
  return [...new Map(places.map((place) => [identify(place), place])).values()];
}

/** Direct calls, and those that pass through one other definition. */
async function findConnectingCalls(view: ProjectView, definitions: readonly Place[]): Promise<Call[]> {
  const shown = new Set(definitions.map(identify));
  const isShown = ({ callee }: Call) => shown.has(identify(callee));
  // A class's calls are those of its methods, which may not be shown.
  const first = await listCalls(
    view,
    definitions.filter(({ kind }) => !HAVE_MEMBERS.includes(kind)),
  );
  const firstTo = new Map(first.toReversed().map((call) => [identify(call.callee), call]));
  const outward = first
    .filter((call) => !isShown(call) && firstTo.get(identify(call.callee)) === call)
    .filter(({ callee }) => CALLABLE.includes(callee.kind))
    .slice(0, MAX_GO_BETWEENS);
  const onward = await listCalls(
    view,
    outward.map(({ callee }) => callee),
  );
  const indirect = outward.flatMap((call) => {
    const back = onward.filter(
      (next) =>
        next.caller === call.callee && isShown(next) && identify(next.callee) !== identify(call.caller),
    );
    return back.length > 0 ? [call, ...back] : [];
  });
  return [...first.filter(isShown), ...indirect];
}

/** Only those that are certain, since a guess would be read as the answer. */
async function listCalls(view: ProjectView, callers: readonly Place[]): Promise<Call[]> {
  const callees = callers.length > 0 ? await view.callsOf?.(callers) : [];
  return callers.flatMap((caller, at) =>
    (callees?.[at] ?? [])
      .filter(({ certainty, path }) => certainty === "resolved" && view.file(path))
      .filter((callee) => !isInside(callee, caller))
      .map((callee) => ({ caller, callee })),
  );
}

function isInside(inner: Place, outer: Place): boolean {
  return (
    inner.path === outer.path && outer.start_line <= inner.start_line && inner.end_line <= outer.end_line
  );
}

/** Depth first from what nothing here calls, so that the list reads as the code runs. */
function orderFromEntry(calls: readonly Call[]): Call[] {
  const ordered = new Set<Call>();
  function follow(call: Call): void {
    if (ordered.has(call)) return;
    ordered.add(call);
    for (const next of calls) if (identify(next.caller) === identify(call.callee)) follow(next);
  }
  const called = new Set(calls.map(({ callee }) => identify(callee)));
  for (const call of [...calls.filter(({ caller }) => !called.has(identify(caller))), ...calls]) follow(call);
  return [...ordered];
}

function callItem({ caller, callee }: Call): Item {
  const label = `${caller.path}:${callee.line}`;
  const where = callee.path === caller.path ? `line ${callee.start_line}` : inlineCode(identify(callee));
  return {
    label,
    text: `- ${inlineCode(label)}: ${inlineCode(caller.name)} calls ${inlineCode(callee.name)} (${where})`,
  };
}
