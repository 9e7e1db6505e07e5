/** Frameworks in which a file's path is its route. The first row that matches decides. */
const CONVENTIONS: readonly RegExp[] = [
  // The app router of Next.js, and SvelteKit.
  /(?:^|\/)app\/(.{1,300})\/(?:page|route)\.[jt]sx?$/,
  /(?:^|\/)routes\/(.{1,300})\/\+(?:page|page\.server|server)\.(?:svelte|[jt]s)$/,
  // Nuxt's handlers, which may end in a method.
  /(?:^|\/)server\/(api\/.{1,300}?)(?:\.(?:get|post|put|patch|delete))?\.[jt]s$/,
  // The pages of Next.js, Nuxt and Astro.
  /(?:^|\/)pages\/(.{1,300})\.(?:[jt]sx?|vue|astro)$/,
];
/** Remix, React Router and TanStack Router. */
const FLAT_ROUTE = /(?:^|\/)(?:app\/routes\/(.{1,300})\.[jt]sx?|src\/routes\/(.{1,300})\.[jt]sx)$/;
/** A group, a slot and a layout add nothing to the URL. */
const PATHLESS = /^(?:\([^$]*\)|@.*|_.*|index)$/;

/** The route that a file serves by its place alone, such as `/users/[id]`. */
export function findFileRoute(path: string): string | undefined {
  if (!/(?:app|routes|pages|server)\//.test(path)) return undefined;
  const segments = splitNestedRoute(path) ?? splitFlatRoute(path);
  return segments && `/${segments.filter((segment) => !PATHLESS.test(segment)).join("/")}`;
}

function splitNestedRoute(path: string): string[] | undefined {
  // `app/routes/users/route.tsx` is Remix's, though it looks like a handler of Next.js.
  if (path.includes("app/routes/")) return undefined;
  return CONVENTIONS.map((pattern) => pattern.exec(path)?.[1])
    .find(Boolean)
    ?.split("/");
}

/** Dots stand for slashes, `($lang)` is optional, and a trailing `_` or `+` only changes the nesting. */
function splitFlatRoute(path: string): string[] | undefined {
  const written = FLAT_ROUTE.exec(path)?.slice(1).join("");
  if (!written || written.endsWith("_layout")) return undefined;
  return written
    .replace(/\/route$/, "")
    .split(/[./]/)
    .map((segment) => segment.replace(/[_+]$/, "").replace(/^\((\$\w+)\)$/, "$1?"));
}
