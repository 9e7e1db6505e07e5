import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const TEXTS = {
  "urls.py": [
    "router = DefaultRouter()",
    'router.register(r"documents", views.SearchViewSet)',
    'router.register(\n    "admin/tags",\n    TagViewSet,\n    basename="tags",\n)',
    '# router.register("drafts", TagViewSet)',
  ].join("\n"),
  "views.py": [
    "class DocumentViewSet(ModelViewSet):",
    "    def list(self): ...",
    "    def destroy(self): ...",
    '    @action(\n        methods=["get"],\n        detail=True,\n    )',
    "    def download(self): ...",
    '    @action(detail=False, url_path="bulk-edit")',
    "    def edit_many(self): ...",
    "    def share(self): ...",
    "class SearchViewSet(\n    DocumentViewSet,\n):",
    "    def list(self): ...",
    "class TagViewSet(ReadOnlyModelViewSet):",
    "    def create(self): ...",
  ].join("\n"),
};

it.each([
  ["GET /api/documents/", ["views.py:15 /documents"]],
  ["DELETE /api/documents/7/", ["views.py:3 /documents/:id"]],
  ["GET /api/documents/7/download/", ["views.py:8 /documents/:id/download"]],
  ["POST /api/documents/bulk-edit/", ["views.py:10 /documents/bulk-edit"]],
  ["PATCH /api/documents/7/", ["views.py:12 /documents/:id"]],
  ["POST /api/admin/tags/", ["views.py:17 /tags"]],
  ["GET /api/admin/tags/7", ["views.py:16 /tags/:id"]],
  ["DELETE /api/admin/tags/7", []],
  ["GET /api/documents/chat/", []],
  ["POST /api/tags/", []],
  ["POST /api/documents/7/share/", []],
  ["GET /api/drafts/", []],
  ["It is written to /var/lib/documents", []],
])("for %j finds %j", async (query, expected) => {
  const index = await setUp().index(TEXTS, { readText: async (path) => TEXTS[path] });
  const { exactMatches } = await index.search(query);
  expect(exactMatches.map(({ path, line, text }) => `${path}:${line} ${text}`)).toEqual(expected);
});
