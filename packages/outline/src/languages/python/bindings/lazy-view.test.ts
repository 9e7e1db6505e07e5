import type { BindingsView, Declaration } from "@gromit/fact/internal";
import { expect, it } from "vitest";
import { viewBindings } from "../../../bindings.js";
import { scanPython } from "../scan.js";
import { openLazily } from "./lazy-view.js";
import { pythonReader } from "./reader.js";

const SCOPE_KEYS = new Set(["scope", "valueScope", "takenBy", "self", "super"]);

/** Scopes are numbered as they are read, so each is told by its name and place instead. */
function describeEach(view: BindingsView, items: readonly object[]): string[] {
  function nameScope(index: number): string {
    const { kind, name, order, parent } = view.getScope(index);
    return parent === undefined ? "" : `${nameScope(parent)}/${kind} ${name} ${order}`;
  }
  function replace(key: string, value: unknown): unknown {
    if (SCOPE_KEYS.has(key) && typeof value === "number") return nameScope(value);
    const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort()) : value;
  }
  return items.map((item) => JSON.stringify(item, replace)).sort();
}

function describeName(view: BindingsView, name: string) {
  const { declarations, uses, lines } = view.getName(name);
  return {
    name,
    declarations: describeEach(view, declarations),
    uses: describeEach(view, uses),
    lines: lines.toSorted(),
  };
}

const listInScope = (view: BindingsView, name: string, scope: number) =>
  view.getDeclarations(name, scope).filter((each) => each.scope === scope);

const getBody = ({ kind, value }: Declaration) =>
  kind === "type" && value !== null && typeof value === "object" && "scope" in value ? [value.scope] : [];

/** As the binder asks: for a name at the top of the file, and then in each class that is there. */
function describeMembers(view: BindingsView, classes: readonly string[], name: string) {
  const bodies = classes.flatMap((each) => listInScope(view, each, 0).flatMap(getBody));
  const declarations = [0, ...bodies].flatMap((scope) => listInScope(view, name, scope));
  return { name, declarations: describeEach(view, declarations) };
}

/** As the binder asks of a use: for a name in its scope, and in each around that. */
function describeVisible(view: BindingsView, used: string, name: string) {
  const listScopes = (index?: number) =>
    index === undefined ? [] : [index, ...listScopes(view.getScope(index).parent)];
  const scopes = new Set(view.getName(used).uses.flatMap(({ scope }) => listScopes(scope)));
  return describeEach(
    view,
    [...scopes].flatMap((scope) => listInScope(view, name, scope)),
  );
}

/** Each question goes to a view that has been asked nothing else. */
async function expectSameAsWhole(text: string): Promise<void> {
  const { definitions } = scanPython(text);
  const classes = definitions.filter(({ kind }) => kind === "class").map(({ name }) => name);
  const bindings = await pythonReader.read(text, "a.py");
  const whole = viewBindings(bindings);
  const open = () => openLazily(text, definitions);
  for (const name of bindings.names.keys()) {
    expect(describeName(open(), name)).toEqual(describeName(whole, name));
    expect(describeMembers(open(), classes, name)).toEqual(describeMembers(whole, classes, name));
    for (const used of bindings.names.keys())
      expect(describeVisible(open(), used, name)).toEqual(describeVisible(whole, used, name));
  }
}

const SOURCES = {
  "simple statements, and some that only look so": `import os.path
from shop import *
from cart import (Cart,
    Item as Line)
class Till:
    rate: int = 2
    def open(self):
        first = self.drawer = Cart()
        for each in first:
            total = total + each
            line = yield each
        total = 1; return total
def test_cart(cart, shop):
    cart.add(shop.find("a)", [1, (2)]), key='(')
    cart.check(isinstance(shop, Shop))
    cart.add(
        [item.price for item in shop.items],
        lambda order: order.total,
    )
    cart.add(found := shop.find())
    cart.log(f"{shop.name}", "it's", """a
    ) b""")  # (
    if found:
        shop = Shop()
        shop.open(found)
    cart.items().first = shop
    cart.close(shop); last = cart
    cart.broken(last
    def inner():
        shop.close()
`,
  "fields, however they are assigned": `
class Cart(Base):
    limit: int = 3

    def __init__(self, größe):
        self.plain = Item()
        self.aligned    = Item()
        self.tabbed\t= Item()
        self.größe = größe
        (self.first, [self.second, self.third]) = größe
        self.continued \\
            = Item()

    async def fill(self):
        for self.current in self.plain:
            with open() as self.file: pass
        with (open() as self.other): pass

    class Meta:
        def reset(cls): cls.count = 0
`,
  "definitions under conditions": `
try:
    from fast import load
except ImportError:
    Base = object
    @cached
    @retry(
        times=LIMIT)
    def load(path=DEFAULT):
        return Reader(path)
    class Reader(Base):
        kind = Base
        if DEBUG:
            def trace(self): return load
        else:
            trace = None
for each in load():
    each.run()
    def run(): return each
    each = run()
`,
  "outer names": `
cache = None
def fill():
    global cache
    cache = Cache()
    count = 0
    def bump():
        nonlocal count
        count = Counter()
    class Local:
        def get(self): self.value = count
class Holder:
    def clear(self):
        global cache
        cache = Empty()
`,
  "text that looks like code": `
def first():
    """
def quoted(): pass
    """
# A comment at the margin.
    return f"{second()}"
def second(): return first(); third
value = [each for each in second()]
`,
  "a bracket left open": `
def first():
    return call(1,
def second():
    return first()
class Third:
    def run(self): second()
`,
};

it.each(Object.entries(SOURCES))("gives what reading the whole file does, for %s", async (_, text) => {
  await expectSameAsWhole(text);
  await expectSameAsWhole(text.replaceAll("    ", "\t"));
});
