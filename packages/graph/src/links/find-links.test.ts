import { createImportResolver, createOutliner } from "@gromit/outline";
import { expect, it } from "vitest";
import { findDeclaredNames } from "./declared-names.js";
import { findLinks } from "./find-links.js";
import { createLinkTools } from "./testing.js";

const { createCode } = createLinkTools({ createImportResolver, createOutliner });

const FILES = {
  "shop/urls.py": "from . import views\nurlpatterns = [path('', views.home), path('a', views.home)]  # total",
  "shop/views.py": "@cached\ndef home(request):\n    return render(request, 'home.html')",
  "shop/templates/home.html": "total",
  "shop/prices.py": "def total(): ...",
};

it("gives the line of a definition's name, once", async () => {
  expect(await findLinks(await createCode(FILES), { path: "shop/urls.py" })).toEqual([
    { path: "shop/views.py", line: 2, relation: "handler", name: "home", text: "def home(request):" },
  ]);
});

it("reads only the file of an ordinary function", async () => {
  const code = await createCode(FILES);
  const path = "shop/prices.py";
  expect(await findLinks(code, { path, definition: code.definitionsOf(path)[0] })).toEqual([]);
  expect(code.read).toEqual([path]);
});

it("takes files that are cut off anywhere", async () => {
  const text = `urlpatterns = [path("a", include((b\nRoute::get('/', [A::class, gql\`type Query { a(\n.a { &-b /* r.GET("/", f(`;
  const paths = [
    "urls.py",
    "routes/web.php",
    "config/routes.rb",
    "a.go",
    "a.ts",
    "a.scss",
    "a.proto",
    "a.graphql",
  ];
  for (let length = 0; length <= text.length; length += 5) {
    const cut = text.slice(0, length);
    const code = await createCode(Object.fromEntries(paths.map((path) => [path, cut])));
    for (const path of paths) {
      expect(await findLinks(code, { path })).toEqual([]);
      expect(() => findDeclaredNames(path, cut)).not.toThrow();
    }
  }
});
