/** A path, and what is selected from it between braces. */
const CLAUSE = /([^,{}]+)(?:\{([^}]*)\}?)?/g;
const EVERYTHING = /^(?:_|\*|given\b.*)$/s;

/** Each name of an import, with what it is called in the file. For all of a package or an object, that is "_". */
export function expandImport(text: string): { path: string; alias: string }[] {
  const code = text.replace(/^import|\/\/.*|`|\b_root_\./g, "");
  return [...code.matchAll(CLAUSE)].flatMap(([, start = "", selectors]) => {
    const dot = start.lastIndexOf(".");
    const owner = start.slice(0, Math.max(0, dot)).replace(/\s/g, "");
    return (selectors?.split(",") ?? [start.slice(dot + 1)]).flatMap((selector) => {
      if (EVERYTHING.test(selector.trim())) return [{ path: owner, alias: "_" }];
      const [name = "", alias = name] = selector.split(/=>|\sas\s/).map((part) => part.trim());
      // `Name => _` leaves it out.
      return name === "" || alias === "_" ? [] : [{ path: owner ? `${owner}.${name}` : name, alias }];
    });
  });
}
