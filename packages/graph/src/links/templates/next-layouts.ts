import { getFolder, isWithin } from "@gromit/text/internal";
import type { Convention, Edge } from "../convention.js";
import { findDefaultExport } from "../names/script.js";
import { describeNextFile, findNextRoot, listNextFiles, type NextFile } from "../routes/next-files.js";

/** A page, and each layout that wraps it. */
export const nextLayouts: Convention = {
  listSources: (_code, { path }) => (/(?:^|\/)(?:app|pages)\//.test(path) ? [path] : []),

  async readEdges(code, path) {
    const root = await findNextRoot(code, path);
    const own = root === undefined ? undefined : describeNextFile(root, path);
    if (root === undefined || !own) return [];

    const edges: Edge[] = [];
    for (const other of listNextFiles(code, root)) {
      const [page, layout] = own.role === "page" ? [own, other] : [other, own];
      if (!isWrapped(page, layout)) continue;
      edges.push({
        from: { path: page.path, line: (await findDefaultExport(code, page.path)).line, relation: "view" },
        to: {
          path: layout.path,
          line: (await findDefaultExport(code, layout.path)).line,
          relation: "template",
        },
      });
    }
    return edges;
  },
};

function isWrapped(page: NextFile, layout: NextFile): boolean {
  return page.role === "page" && layout.role === "layout" && isWithin(page.path, getFolder(layout.path));
}
