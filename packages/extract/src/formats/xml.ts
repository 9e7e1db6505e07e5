import { lineAt } from "@gromit/text";
import type { XmlElement } from "@rgrove/parse-xml";
import { Malformed } from "./parsed.js";

export interface Element {
  readonly text: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
}

export interface Xml {
  readonly root: Element;
  /** The elements at a path below the root, such as `modules/module`. After `//`, the path may start at any depth. */
  select(path: string): Element[];
}

export async function parseXml(text: string): Promise<Xml> {
  const library = await import("@rgrove/parse-xml");
  const found: { path: string; element: XmlElement }[] = [];
  function visit(parent: XmlElement | null, above: string) {
    for (const element of parent?.children ?? []) {
      if (!(element instanceof library.XmlElement)) continue;
      found.push({ path: `${above}/${element.name}`, element });
      visit(element, `${above}/${element.name}`);
    }
  }

  const describe = (element: XmlElement | null): Element => ({
    text: element?.text.replace(/\s+/g, " ").trim() ?? "",
    attributes: element?.attributes ?? {},
    line: lineAt(text, element?.start ?? 0),
  });
  const select = (wanted: string) =>
    found
      .filter(({ path }) =>
        wanted.startsWith("//") ? path.endsWith(wanted.slice(1)) : path === `/${wanted}`,
      )
      .map(({ element }) => describe(element));

  try {
    // Maven knows HTML's entities, which people use in their names.
    const { root } = library.parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    visit(root, "");
    return { root: describe(root), select };
  } catch (error) {
    if (!(error instanceof library.XmlError)) throw error;
    throw new Malformed(error.line, error.message.replace(/ \(line .*/s, ""));
  }
}
