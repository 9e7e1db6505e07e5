export interface Element {
  readonly text: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  /** Where it starts in the text. */
  readonly offset: number;
}

export interface Xml {
  readonly root: Element;
  /** The elements at a path below the root, such as `modules/module`. After `//`, the path may start at any depth. */
  select(path: string): Element[];
}

/** The library is needed only when an XML file has changed. */
export async function parseXml(text: string): Promise<Xml> {
  return (await import("./xml-document.js")).parseXmlDocument(text);
}
