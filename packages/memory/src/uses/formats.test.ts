import { expect, it } from "vitest";
import { expectMarkedUses, openRepo } from "./testing.js";

it("matches the uses in schemas, stylesheets and templates, and lists the rest as mentions", async () => {
  await expectMarkedUses({
    "money.proto": "package pay;\nmessage Money { int64 pence = 1; }",
    "ship.proto": `import "money.proto";
// Costs Money @mention(Money)
message Parcel {
  pay.Money fee = 1; @resolved(Money)
  enum State { NEW = 0; }
  State state = 2; @resolved(Parcel.State)
}
message Van {
  enum State { IDLE = 0; } @mention(Parcel.State)
  State state = 1; @mention(Parcel.State)
}`,
    "schema.graphql": `type Query {
  shelf: [Book!] @resolved(Book)
}
type Book {
  isbn: ID
}`,
    "shelf.gql": `query {
  mine: shelf { @resolved(shelf)
    isbn @possible(Book.isbn)
    ...Cover @resolved(Cover)
  }
}
fragment Cover on Book { isbn } @resolved(Book) @resolved(Book.isbn)`,
    "schema.prisma": `model Author {
  code Int
}
model Post {
  author Author @relation(fields: [by], references: [code]) @resolved(Author) @resolved(Author.code)
}`,
    "1.sql": "CREATE TABLE carts (id int);",
    "2.sql": `ALTER TABLE carts ADD note text; @resolved(carts)
CREATE INDEX a ON public.carts (id); @resolved(carts)
SELECT 'from carts'; @mention(carts)`,
    "_theme.scss": "$ink: red;\n@mixin wide { }",
    "site.scss": `@use "theme";
a { color: theme.$ink; } @resolved($ink)
b { @include theme.wide; } @resolved(wide)`,
    "templates/forms.html": "{% macro money_field(a) %}{% endmacro %}\n{% block footer %}{% endblock %}",
    "templates/page.html": `{% extends "forms.html" %}
{{ money_field(1) }} @resolved(money_field)
{% block footer %}{% endblock %} @resolved(templates/forms.html:footer)
{% block subtotal %}{% endblock %} @mention(subtotal)
{{ cart.subtotal }} @mention(subtotal)`,
    "resources/views/a.blade.php": `@section('format_price') @endsection @mention(format_price)
{{ format_price(1) }} @mention(format_price)
<?php format_price(1); ?> @resolved(format_price)`,
    "helpers.php": "<?php function format_price($a) {}",
    "cart.py": "def subtotal(): pass",
  });
});

it("keeps a message apart from the code that is generated for it, and follows a change through its fields", async () => {
  const { memory } = await openRepo({
    "a.proto":
      "message Money {}\nmessage Parcel {\n  Money fee = 1;\n}\nservice Courier {\n  rpc Quote(Parcel) returns (Parcel);\n}",
    "a_pb.ts": "export class Money {}",
    "pay.ts": 'import { Money } from "./a_pb";',
  });
  const { definitions, mentions } = await memory.refs("Money");
  expect(
    definitions.map(({ path, uses }) => [path, uses.map((use) => `${use.path}:${use.line}`)]).sort(),
  ).toEqual([
    ["a.proto", ["a.proto:3"]],
    ["a_pb.ts", ["pay.ts:1"]],
  ]);
  expect(mentions).toEqual([]);
  const { reached } = await memory.impact("a.proto:Money");
  expect(reached.map(({ depth, name }) => `${depth} ${name}`)).toEqual([
    "1 Parcel",
    "1 Money",
    "2 Courier.Quote",
  ]);
});

it("lists what a change to a stylesheet, a schema or a template leaves behind", async () => {
  const { memory, write, git } = await openRepo({
    "_theme.scss": "@mixin wide { }\n",
    "site.scss": '@use "theme";\na { @include theme.wide; }\n',
    "templates/base.html": "{% block side %}{% endblock %}\n",
    "templates/gone.html": "{% block main %}{% endblock %}\n",
    "templates/a.html":
      '{% extends "base.html" %}\n{% block side %}<p class="side">{{ cart.line_total }}{% endblock %}\n',
    "templates/b.html": '{% extends "gone.html" %}\n{% block main %}{% endblock %}\n{{ line_total }}\n',
    "a.sql": "CREATE TABLE lines (line_total int);\n",
    "cart.py": "def line_total(): pass\n",
  });
  write({ "_theme.scss": "@mixin broad { }\n", "templates/base.html": "<p></p>\n", "cart.py": "\n" });
  git("rm", "templates/gone.html");
  const { sections } = await memory.briefChanged();
  const leftovers = sections.find(({ name }) => name === "leftovers")?.content ?? "";
  expect(leftovers.match(/(?<=^- ).*?` still \w+/gm)).toEqual([
    "`site.scss:2` still uses",
    "`templates/a.html:2` still uses",
    "`templates/b.html:1` still uses",
    "`a.sql:1` still mentions",
    "`templates/b.html:3` still mentions",
  ]);
});

it("finds, shows and binds a notebook's code at the lines of its file", async () => {
  const outputs = [{ data: { "image/png": "iVBOR".repeat(20_000) } }];
  const cells = [
    { cell_type: "markdown", source: ["import load_days\n", "def fake(): it's text"] },
    {
      cell_type: "code",
      outputs,
      source: ["!pip install load_days\n", "from load import load_days\n", "%run setup.py"],
    },
    { cell_type: "code", outputs, source: ["def smooth_rainfall():\n", "    return load_days()\n", "x = 1"] },
  ];
  const json = JSON.stringify({ cells }, null, 1);
  const findLine = (text: string) => json.split("\n").findIndex((line) => line.includes(text)) + 1;
  const { memory } = await openRepo({
    "rain.ipynb": json,
    "load.py": "def load_days(): pass\n",
    "setup.py": "",
  });

  expect(await memory.show("rain.ipynb")).toMatchObject({
    language: "Jupyter",
    symbols: [{ name: "smooth_rainfall", start_line: findLine("def smooth") }],
    imports: ["load.py", "setup.py"],
  });
  const { definitions, mentions } = await memory.refs("load_days");
  expect(definitions[0]?.uses.map(({ line }) => line)).toEqual([
    findLine("from load"),
    findLine("return load"),
  ]);
  expect(mentions.map(({ text }) => text)).toEqual(["import load_days", "!pip install load_days"]);
  const packet = JSON.stringify(await memory.brief("smooth_rainfall uses the wrong window"));
  expect(packet).toContain("def smooth_rainfall():\\n    return load_days()");
  expect(packet).not.toMatch(/iVBOR|cell_type/);
});
