type Namespaces = readonly string[] | ReadonlySet<string>;

/** Of some namespaces, in their order, at least those that declare one of the names. */
export type NarrowNamespaces = (namespaces: Namespaces, ...names: string[]) => string[];

/**
 * A file may open thousands of namespaces and use thousands of names, so trying each name in each namespace is
 * quadratic. This starts from the name instead, where fewer declarations have it than there are namespaces.
 */
export function createNamespaceNarrower(declared: Iterable<string>, separator: string): NarrowNamespaces {
  const getLastPart = (name: string) => name.split(separator).at(-1) ?? "";
  const byLastPart = new Map<string, string[]>();
  for (const qualified of declared) {
    const namesakes = byLastPart.get(getLastPart(qualified)) ?? [];
    namesakes.push(qualified);
    byLastPart.set(getLastPart(qualified), namesakes);
  }
  const positionsByList = new WeakMap<Namespaces, Map<string, number>>();

  function findHomes(name: string): string[] {
    return (byLastPart.get(getLastPart(name)) ?? [])
      .filter((qualified) => qualified === name || qualified.endsWith(separator + name))
      .map((qualified) => qualified.slice(0, -(separator + name).length));
  }

  return (namespaces, ...names) => {
    const count = "size" in namespaces ? namespaces.size : namespaces.length;
    const isCommon = (name: string) => (byLastPart.get(getLastPart(name))?.length ?? 0) >= count;
    if (names.some(isCommon)) return [...namespaces];
    const positions =
      positionsByList.get(namespaces) ??
      new Map([...new Set(namespaces)].map((each, index) => [each, index]));
    positionsByList.set(namespaces, positions);
    return [...new Set(names.flatMap(findHomes))]
      .filter((home) => positions.has(home))
      .sort((left, right) => (positions.get(left) ?? 0) - (positions.get(right) ?? 0));
  };
}
