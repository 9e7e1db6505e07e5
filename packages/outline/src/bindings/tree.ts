import type { Tree } from "web-tree-sitter";

/** A node of a syntax tree, copied out of WebAssembly, where each question about one is a slow call. */
export class TreeNode {
  readonly type: string;
  /** Its role in its parent. */
  readonly field: string | undefined;
  readonly isNamed: boolean;
  readonly line: number;
  endLine: number;
  readonly children: TreeNode[] = [];
  readonly #source: string;
  readonly #start: number;
  readonly #end: number;

  constructor(
    source: string,
    shape: { type: string; field?: string; isNamed: boolean; start: number; end: number; line: number },
  ) {
    this.#source = source;
    this.type = shape.type;
    this.field = shape.field;
    this.isNamed = shape.isNamed;
    this.#start = shape.start;
    this.#end = shape.end;
    this.line = shape.line;
    this.endLine = shape.line;
  }

  get text(): string {
    return this.#source.slice(this.#start, this.#end);
  }

  /** Its children, without punctuation and keywords. */
  get named(): TreeNode[] {
    return this.children.filter(({ isNamed }) => isNamed);
  }

  get(field: string): TreeNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  getAll(field: string): TreeNode[] {
    return this.children.filter((child) => child.field === field && child.isNamed);
  }

  /** The first child of one of these types. A keyword's type is its text. */
  find(...types: string[]): TreeNode | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  findAll(...types: string[]): TreeNode[] {
    return this.children.filter(({ type }) => types.includes(type));
  }

  /** The first named child after a token, such as the value after "=". */
  findAfter(token: string): TreeNode | undefined {
    const place = this.children.findIndex(({ type }) => type === token);
    return place === -1 ? undefined : this.children.find(({ isNamed }, at) => isNamed && at > place);
  }
}

/** Copies a tree without its comments, and tells `visitLeaf` of each token. */
export function copyTree(tree: Tree, source: string, visitLeaf: (leaf: TreeNode) => void): TreeNode {
  const { types, fields } = tree.language;
  const cursor = tree.walk();
  let line = 1;
  let nextLineFeed = source.indexOf("\n");

  function copyNode(): TreeNode {
    const { startIndex: start, endIndex: end, nodeTypeId } = cursor;
    while (nextLineFeed !== -1 && nextLineFeed < start) {
      line++;
      nextLineFeed = source.indexOf("\n", nextLineFeed + 1);
    }
    const type = types[nodeTypeId] ?? cursor.nodeType;
    const field = fields[cursor.currentFieldId] ?? undefined;
    const node = new TreeNode(source, { type, field, isNamed: cursor.nodeIsNamed, start, end, line });
    if (type.endsWith("comment")) return node;
    if (!cursor.gotoFirstChild()) {
      visitLeaf(node);
      return node;
    }
    do {
      const child = copyNode();
      if (!child.type.endsWith("comment")) node.children.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    node.endLine = line;
    return node;
  }

  try {
    return copyNode();
  } finally {
    cursor.delete();
  }
}
