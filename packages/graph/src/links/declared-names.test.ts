import { expect, it } from "vitest";
import { findDeclaredNames } from "./declared-names.js";

function listNames(path: string, ...lines: string[]): string[] {
  return findDeclaredNames(path, lines.join("\r\n")).map(
    ({ name, kind, start_line, end_line }) => `${kind} ${name} ${start_line}-${end_line}`,
  );
}

it("reads the types and root fields of a gql string, but no arguments or other fields", () => {
  expect(
    listNames(
      "a.ts",
      'gql`"""type Old {}"""',
      "type Book { id: ID }",
      "extend type Query {",
      "book(",
      "id: ID): Book @auth(a: 1)",
      "}`",
    ),
  ).toEqual(["type Book 2-2", "type Query 3-6", "field book 4-5"]);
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
  expect(listNames("a.graphql", "type Query { a: ID }")).toEqual([]);
});
