import { expect, it } from "vitest";
import { findDeclaredNames } from "./declared-names.js";

function listNames(path: string, ...lines: string[]): string[] {
  return findDeclaredNames(path, lines.join("\r\n")).map(
    ({ name, kind, start_line, end_line }) => `${kind} ${name} ${start_line}-${end_line}`,
  );
}

it("reads a .proto file", () => {
  expect(
    listNames(
      "a.proto",
      "// message Old {}",
      "enum Kind {}",
      "service Shop {",
      "rpc Get(A) returns (B) {",
      "}",
      "}",
    ),
  ).toEqual(["enum Kind 2-2", "service Shop 3-6", "rpc Get 4-5"]);
});

it("reads GraphQL's types and root fields, but no arguments or other fields", () => {
  expect(
    listNames(
      "a.graphql",
      '"""type Old {}"""',
      "type Book { id: ID }",
      "extend type Query {",
      "book(",
      "id: ID): Book @auth(a: 1)",
      "}",
    ),
  ).toEqual(["type Book 2-2", "type Query 3-6", "field book 4-5"]);
});

it("reads Prisma's models and SQL's tables", () => {
  expect(listNames("schema.prisma", "generator client {}", "model User {", "}")).toEqual(["model User 2-3"]);
  expect(listNames("a.sql", "-- CREATE TABLE old ();", "CREATE TABLE `users` (", "id int);")).toEqual([
    "table users 2-3",
  ]);
});

it("reads classes, but no values, mixins or computed names", () => {
  expect(
    listNames(
      "a.scss",
      "a.link:hover { margin: 1.5em; background: url(a.png); }",
      ".icon-#{$a} { @include b.mix { } }",
      "@media print { .card { &__top { } } }",
    ),
  ).toEqual(["class link 1-1", "class card 3-3", "class card__top 3-3"]);
});

it("reads Django's URL names", () => {
  expect(
    listNames(
      "urls.py",
      "urlpatterns = [",
      "path('', View.as_view(name='no'),",
      "name='home'),",
      '# path("", a, name="old")',
      "]",
    ),
  ).toEqual(["route home 2-3"]);
});

it("reads Laravel's route names, with those of their groups", () => {
  expect(
    listNames(
      "routes/web.php",
      "<?php Route::name('admin.')->group(function () {",
      "Route::resource('posts', A::class)->only('show');",
      "});",
      "Route::view('/', 'a')->name('home');",
    ),
  ).toEqual(["route admin.posts.show 2-2", "route home 4-4"]);
});

it("reads Rails' route names as their helpers", () => {
  const names = listNames(
    "config/routes.rb",
    "namespace :admin do",
    "resources :posts, only: [:index, :edit] do",
    "get :draft, on: :member",
    "resource :cover, only: :show",
    "end",
    "end",
    "get 'a/:id', to: 'a#b', as: :short",
  );
  expect(names.filter((name) => name.includes("_path"))).toEqual([
    "route admin_posts_path 2-2",
    "route edit_admin_post_path 2-2",
    "route draft_admin_post_path 3-3",
    "route admin_post_cover_path 4-4",
    "route short_path 7-7",
  ]);
  expect(names).toContain("route short_url 7-7");
});

it("finds none in other files", () => {
  expect(listNames("a.ts", "type Query = {}; enum Kind {}")).toEqual([]);
  expect(listNames("a.min.css", ".a{}")).toEqual([]);
});

it("reads a file whose extension is in capitals", () => {
  expect(findDeclaredNames("db/SCHEMA.SQL", "CREATE TABLE carts (id int);")).toMatchObject([
    { name: "carts" },
  ]);
});
