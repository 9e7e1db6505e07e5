import { matchOneWord } from "@gromit/text/internal";
import { type ExactSources, listLikelyHolders, listParts } from "./holders.js";
import { isComment } from "./source-lines.js";

export interface Action {
  readonly name: string;
  /** Its route, after the resource's name. */
  readonly rest: readonly string[];
  /** It has that route only in a resource of which there is just one, and so no id. */
  readonly isOfOnlyOne?: boolean;
}

/** Its group is the names, as in `resources :stories, :tags` or `Route::apiResource('photos.comments', …)`. */
const DECLARATION = /[rR]esources?[ (](:\w[\w :,]{0,200}|["'][\w/.-]{1,100}["'])/;
const OF_ONLY_ONE = /\bresource :/;
/** Its groups are the option, and a list of actions or one. */
const LIMIT = /\b(only|except)[:(] ?((?:%[iw])?[[(][^\])]{0,200}|[:"']\w{1,40})/;
/** A resource has these without naming them. */
const USUAL_ACTION = matchOneWord("index show new create store edit update destroy delete");
/** Laravel adds these to a whole file of routes. */
const USUAL_PREFIX = /^(?:api|v\d{1,2})$/;
const MAX_ROUTES_FILES = 8;

const listWords = (text = "") => text.split(/[^\w-]+/);

/** What the files of routes say of a resource. */
export async function readDeclarations(sources: ExactSources, routesFile: RegExp, resource: string) {
  const terms = listParts(resource);
  const isSearched = (file: number) => routesFile.test(sources.getPath(file));
  const files = listLikelyHolders(
    { ...sources, isSearched },
    { terms, least: terms.length, limit: MAX_ROUTES_FILES },
  );
  const lines = (await Promise.all(files.map(sources.readLines))).flat().filter((line) => !isComment(line));
  const declarations = lines.filter((line) => listWords(DECLARATION.exec(line)?.[1]).includes(resource));
  const words = new Set(lines.flatMap((line) => listWords(line.replaceAll("-", "_"))));
  const isNamed = (name: string) => words.has(name.replaceAll("-", "_"));

  function gives(declaration: string, { name, isOfOnlyOne }: Action): boolean {
    if (isOfOnlyOne && !OF_ONLY_ONE.test(declaration)) return false;
    if (!USUAL_ACTION.test(name)) return isNamed(name);
    const [, option, listed] = LIMIT.exec(declaration) ?? [];
    return option === undefined || listWords(listed).includes(name) === (option === "only");
  }

  return {
    hasAction: (action: Action) => declarations.some((declaration) => gives(declaration, action)),
    mayHavePrefix: (prefix: readonly string[]) => mayBePrefix(prefix, isNamed),
  };
}

/** A namespace comes just before a resource, and another resource before its id. `/var/lib/users` has neither. */
export function mayBePrefix(prefix: readonly string[], isNamed: (name: string) => boolean): boolean {
  return prefix.length === 0 || prefix.slice(-2).some((name) => isNamed(name) || USUAL_PREFIX.test(name));
}
