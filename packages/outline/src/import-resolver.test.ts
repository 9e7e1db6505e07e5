import { expect, it } from "vitest";
import { createImportResolver } from "./import-resolver.js";

const MANIFESTS = {
  "tsconfig.base.json": '{ // aliases\n "compilerOptions": { "paths": { "@/*": ["./web/src/*"], }, }, }',
  "web/tsconfig.json": '{ "extends": "../tsconfig.base" }',
  "web/package.json": '{ "name": "web", "imports": { "#db/*": "./src/db/*.js" } }',
  "libs/core/package.json": JSON.stringify({
    name: "@acme/core",
    exports: { ".": { import: "./dist/node/index.js" }, "./extra/*": "./dist/extra/*.mjs" },
  }),
  "libs/core/test/fixture/package.json": '{ "name": "@acme/core" }',
  "libs/path/package.json": '{ "name": "path" }',
  "go.mod": "// the service\nmodule example.com/m\n",
  "tools/go.mod": "module example.com/m/devtools\n",
};
const SOURCES = `
  web/src/main.ts web/src/util.ts web/src/ui/index.tsx web/src/db/pool.ts web/src/style.css web/src/lib/Nav.svelte
  libs/core/src/node/index.ts libs/core/src/extra/x.ts libs/core/test/fixture/index.js libs/path/index.js
  src/shop/__init__.py src/shop/cart.py src/shop/json.py src/shop/pay/__init__.py src/shop/pay/card.py
  tests/helpers.py tests/test_cart.py main.go api/client.go tools/gen/gen.go`;

const resolver = createImportResolver({
  paths: [...Object.keys(MANIFESTS), ...SOURCES.trim().split(/\s+/)],
  readText: async (path) => MANIFESTS[path],
});

it.each([
  ["web/src/main.ts", "./util.js", ["web/src/util.ts"]],
  ["web/src/main.ts", "./ui", ["web/src/ui/index.tsx"]],
  ["web/src/main.ts", "./style.css?inline", ["web/src/style.css"]],
  ["web/src/main.ts", "@/util", ["web/src/util.ts"]],
  ["web/src/main.ts", "#db/pool", ["web/src/db/pool.ts"]],
  ["web/src/main.ts", "@acme/core", ["libs/core/src/node/index.ts"]],
  ["web/src/main.ts", "@acme/core/extra/x", ["libs/core/src/extra/x.ts"]],
  ["web/src/App.vue", "~/util", ["web/src/util.ts"]],
  ["web/src/routes/+page.svelte", "$lib/Nav.svelte", ["web/src/lib/Nav.svelte"]],
  ["web/src/main.ts", "path", []],
  ["web/src/main.ts", "react", []],
  ["web/src/main.ts", "../../../outside", []],
  ["tests/test_cart.py", "shop.cart", ["src/shop/cart.py"]],
  ["tests/test_cart.py", "shop cart Shop", ["src/shop/cart.py", "src/shop/__init__.py"]],
  ["tests/test_cart.py", "helpers", ["tests/helpers.py"]],
  ["src/shop/pay/card.py", "..cart Cart", ["src/shop/cart.py"]],
  ["src/shop/cart.py", ". pay", ["src/shop/pay/__init__.py"]],
  ["src/shop/cart.py", ". Shop", ["src/shop/__init__.py"]],
  ["src/shop/cart.py", "json", []],
  ["main.go", "example.com/m/api", ["api"]],
  ["api/client.go", "example.com/m", ["."]],
  ["main.go", "example.com/m/devtools/gen", ["tools/gen"]],
  ["main.go", "example.com/more/api", []],
])("from %s, resolves %s", async (from, written, expected) => {
  const [specifier, ...names] = written.split(" ");
  expect(await resolver.resolve(from, { specifier, names, line: 1 })).toEqual(expected);
});

it.each([
  ["Main.java", "Cart.java", "opens", "."],
  ["Main.cs", "Cart.cs", "opens", "."],
  ["main.rb", "cart.rb", "within", "::"],
])(
  "reads the namespaces of %s once, and not for each name that it uses",
  async (from, target, field, separator) => {
    const count = 200;
    let reads = 0;
    const namespaces = new Proxy(
      Array.from({ length: count }, (_, index) => `Shop${index}`),
      {
        get(list, key) {
          if (/^\d/.test(String(key))) reads++;
          return list[key];
        },
      },
    );
    const scopes = { [from]: { [field]: namespaces }, [target]: { declares: [`Shop150${separator}Cart`] } };
    const files = { paths: [from, target], readText: async () => "", scopeOf: (path) => scopes[path] };
    const { resolve } = createImportResolver(files);

    for (let index = 0; index < count; index++)
      expect(await resolve(from, { specifier: "Cart", implicit: true, line: 1 })).toEqual([target]);
    expect(reads).toBe(count);
  },
);
