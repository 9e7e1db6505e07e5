import { findLineNumber } from "@gromit/text/internal";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { Malformed } from "./parsed.js";

export function parseXmlDocument(text: string) {
  const root = parseRoot(text);
  const all = listDescendants(root, "");
  const describe = (element: XmlElement) => ({
    text: element.text.replace(/\s+/g, " ").trim(),
    attributes: element.attributes,
    offset: element.start,
    line: findLineNumber(text, element.start),
  });
  return {
    root: describe(root),
    select: (wanted: string) =>
      all
        .filter(({ path }) =>
          wanted.startsWith("//") ? path.endsWith(wanted.slice(1)) : path === `/${wanted}`,
        )
        .map(({ element }) => describe(element)),
  };
}

function parseRoot(text: string): XmlElement {
  try {
    // Maven knows HTML's entities, which people use in their names.
    return parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root ?? new XmlElement("");
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new Malformed(error.line, error.message.replace(/ \(line .*/s, ""));
  }
}

function listDescendants(parent: XmlElement, above: string): { path: string; element: XmlElement }[] {
  return parent.children.flatMap((element) => {
    if (!(element instanceof XmlElement)) return [];
    const path = `${above}/${element.name}`;
    return [{ path, element }, ...listDescendants(element, path)];
  });
}
