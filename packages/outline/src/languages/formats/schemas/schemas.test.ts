import { describe, expect, it } from "vitest";
import { createEmptyFiles, listDefinitions, listEdges } from "../testing.js";

describe("Protocol Buffers", () => {
  it("has messages, enums and services with their members, but no options", async () => {
    expect(
      await listDefinitions(
        "a.proto",
        "// message Old {}",
        "message Parcel {",
        '  option (resource) = { message Fake { } type: "a" };',
        "  map<string, Money> fees = 1 [(rules) = { min: 1 }];",
        "  oneof to { string street = 2; }",
        "  enum State { option allow_alias = true; NEW = 0; }",
        "  reserved 3;",
        "}",
        "service Courier {",
        "  rpc Quote(Parcel)",
        '    returns (stream Money) { option (http) = { get: "/a/{id}" }; }',
        "}",
      ),
    ).toEqual([
      "message Parcel 2-8",
      "  field fees 4-4",
      "  field street 5-5",
      "  enum State 6-6",
      "    value NEW 6-6",
      "service Courier 9-12",
      "  rpc Quote 10-11",
    ]);
  });

  it("imports from a folder above, or from the one place that has the path", async () => {
    expect(
      await listEdges({
        "proto/api/a.proto": `import "api/b.proto";\nimport public 'google/type/date.proto';\n// import "api/c.proto";\nimport "twice.proto";`,
        ...createEmptyFiles(
          "proto/api/b.proto proto/api/c.proto third/google/type/date.proto x/twice.proto y/twice.proto",
        ),
      }),
    ).toEqual(["1 proto/api/b.proto", "2 third/google/type/date.proto"]);
  });
});

describe("GraphQL", () => {
  it("has types, fields, operations and fragments", async () => {
    expect(
      await listDefinitions(
        "a.graphql",
        '"""type Old {}"""',
        'scalar Date @specifiedBy(url: "a")',
        "union Hit =",
        "  | Book | Film",
        "directive @auth(role: Role = ADMIN) on FIELD_DEFINITION",
        "extend type Query",
        "  implements Node {",
        "  type(",
        "    id: ID): Book @auth(role: USER)",
        "}",
        "enum Role { ADMIN @deprecated USER }",
        "query @cached { type { id } }",
        "query Shelf($by: Order = { a: 1 }) { ...Cover }",
        "fragment Cover on Book { id }",
      ),
    ).toEqual([
      "scalar Date 2-2",
      "union Hit 3-4",
      "directive auth 5-5",
      "type Query 6-10",
      "  field type 8-9",
      "enum Role 11-11",
      "  value ADMIN 11-11",
      "  value USER 11-11",
      "query Shelf 13-13",
      "fragment Cover 14-14",
    ]);
  });

  it("imports by comment", async () => {
    expect(
      await listEdges({
        "q/a.gql": '#import "../f/b.gql"\n# import Book, Film from "c.graphql"',
        ...createEmptyFiles("f/b.gql q/c.graphql"),
      }),
    ).toEqual(["1 f/b.gql", "2 q/c.graphql"]);
  });
});

it("reads Prisma's models, types and enums", async () => {
  expect(
    await listDefinitions(
      "schema.prisma",
      'generator client { provider = "a" }',
      "model User {",
      "  /// The key",
      '  model String @default("}")',
      "  @@index([model])",
      "}",
      "enum Role {",
      "  ADMIN",
      "}",
    ),
  ).toEqual(["model User 2-6", "  field model 4-4", "enum Role 7-9", "  value ADMIN 8-8"]);
});

describe("SQL", () => {
  it("has tables with their columns, but no constraints", async () => {
    expect(
      await listDefinitions(
        "a.sql",
        "-- CREATE TABLE old ();",
        "CREATE TABLE IF NOT EXISTS `shop`.`users` (",
        "  key varchar(9) DEFAULT 'a;b', price decimal(9, 2),",
        "  PRIMARY KEY (id), KEY by_price (price)",
        ");",
        'alter table only public."users" add column age int, add constraint a check (age > 0);',
        "CREATE INDEX ON users (age); create unique index by_age on users (age);",
        "INSERT INTO notes VALUES ('create table fake (a int)');",
      ),
    ).toEqual([
      "table users 2-5",
      "  column key 3-3",
      "  column price 3-3",
      "alteration users 6-6",
      "  column age 6-6",
      "index by_age 7-7",
    ]);
  });

  it.each([
    [
      "PostgreSQL",
      "CREATE OR REPLACE FUNCTION f() RETURNS int AS $body$\nBEGIN CREATE TEMP TABLE t (a int);\nEND $body$ LANGUAGE plpgsql;",
      "function",
    ],
    ["SQLite", "CREATE TRIGGER f AFTER UPDATE ON a BEGIN\nSELECT CASE WHEN 1 THEN 2 END;\nEND;", "trigger"],
    ["MySQL", "CREATE DEFINER=`a`@`%` PROCEDURE f() BEGIN\nIF 1 THEN SELECT 1; END IF;\nEND$$", "procedure"],
    ["SQL Server", "CREATE OR ALTER PROC [dbo].[f] AS\nSELECT 1\nFROM a\nGO", "procedure"],
  ])("ends a routine of %s after its body", async (_, routine, kind) => {
    const [first, second] = await listDefinitions("a.sql", routine, "CREATE VIEW v AS SELECT 1;");
    expect([first, second?.slice(0, 6)]).toEqual([`${kind} f 1-3`, "view v"]);
  });

  it("has named queries, and the scripts that it runs", async () => {
    expect(
      await listDefinitions(
        "q.sql",
        "-- name: GetUser :one",
        "SELECT 1;",
        "",
        "-- name: Ping :exec",
        "SELECT 2;",
      ),
    ).toEqual(["query GetUser 1-2", "query Ping 4-5"]);
    expect(
      await listEdges({
        "db/all.sql": "\\ir parts/a.sql\nSOURCE db/b.sql;",
        ...createEmptyFiles("db/parts/a.sql db/b.sql"),
      }),
    ).toEqual(["1 db/parts/a.sql", "2 db/b.sql"]);
  });
});
