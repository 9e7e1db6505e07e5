import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const define = (keyword, names) => names.map((name) => `  ${keyword} ${name}`).join("\n");

const TEXTS = {
  "config/routes.rb": [
    "resources :stories, :tags do",
    "  resources :line_items, only: :create",
    "end",
    "resource :profile",
    "namespace(:admin) { resources :stories }",
    'get "/stories/top" => "home#top"',
    'get "/read/:id/(:title)(.:format)" => "stories#show"',
    "post :upvote",
    "resources :photos, only: %i[index destroy]",
    "# resources :drafts",
  ].join("\n"),
  "app/controllers/stories_controller.rb": define("def", [
    "index",
    "show",
    "new",
    "create",
    "destroy",
    "upvote",
  ]),
  "app/controllers/admin/stories_controller.rb": define("def", ["index", "update"]),
  "app/controllers/line_items_controller.rb": define("def", ["create"]),
  "app/controllers/profiles_controller.rb": define("def", ["show", "update"]),
  "app/controllers/drafts_controller.rb": define("def", ["index"]),
  "app/controllers/photos_controller.rb": `${define("def", ["index", "show", "destroy"])}\nprivate\n  def upvote`,
  "app/views/about.html.erb": '<a href="/stories">',
  "routes/api.php": "Route::apiResource('categories', CategoryController::class);",
  "app/Http/Controllers/CategoryController.php": define("public function", ["index()", "store()"]),
  "lib/web/router.ex": 'resources "/pets", PetController',
  "lib/web/controllers/pet_controller.ex": define("def", ["show(conn)", "delete(conn)"]),
};

it.each([
  ["/stories is slow", ["app/controllers/stories_controller.rb:1 /stories"]],
  ["GET /stories/abc.json", ["app/controllers/stories_controller.rb:2 /stories/:id"]],
  ["GET /stories/new", ["app/controllers/stories_controller.rb:3 /stories/new"]],
  ["POST /stories", ["app/controllers/stories_controller.rb:4 /stories"]],
  ["DELETE /stories/7", ["app/controllers/stories_controller.rb:5 /stories/:id"]],
  ["POST /stories/7/upvote", ["app/controllers/stories_controller.rb:6 /stories/:id/upvote"]],
  ["GET /admin/stories", ["app/controllers/admin/stories_controller.rb:1 /stories"]],
  ["POST /stories/7/line_items", ["app/controllers/line_items_controller.rb:1 /line_items"]],
  ["PATCH /profile", ["app/controllers/profiles_controller.rb:2 /profile"]],
  ["POST /api/categories", ["app/Http/Controllers/CategoryController.php:2 /categories"]],
  ["DELETE /pets/3", ["lib/web/controllers/pet_controller.ex:2 /pets/:id"]],
  ["GET /stories/top", ["config/routes.rb:6 /stories/top"]],
  ["GET /read/7", ["config/routes.rb:7 /read/:id/(:title)(.:format)"]],
  ["GET /read/7/hello", ["config/routes.rb:7 /read/:id/(:title)(.:format)"]],
  ["GET /photos/3", []],
  ["DELETE /photos", []],
  ["DELETE /photos/upvote", ["app/controllers/photos_controller.rb:3 /photos/:id"]],
  ["It is written to /var/lib/photos", []],
  ["GET /drafts", []],
  ["POST /stories/7/share", []],
])("for %j finds %j", async (query, expected) => {
  const index = await setUp().index(TEXTS, { readText: async (path) => TEXTS[path] });
  const { exactMatches } = await index.search(query);
  expect(exactMatches.map(({ path, line, text }) => `${path}:${line} ${text}`)).toEqual(expected);
});
