import { createImportResolver, createOutliner } from "@gromit/outline";
import { describe, expect, it } from "vitest";
import { createLinkTools } from "../testing.js";

const { listLinks } = createLinkTools({ createImportResolver, createOutliner });

describe("Django", () => {
  const files = {
    "site/urls.py": `from shop import views as shop
urlpatterns = [
    path("", login_required(shop.home), name="home"),
    path("cart/", shop.Cart.as_view()),
    # path("old/", shop.old),
    path("blog/", include('blog.urls')),
]
`,
    "shop/__init__.py": "",
    "shop/views/__init__.py": "from .pages import *",
    "shop/views/pages.py": `@cached
def home(request): ...
def old(request): ...
class Cart(View):
    def get(self, request): ...
`,
    "blog/__init__.py": "",
    "blog/urls.py": `from .views import (
    home,
)
urlpatterns = [re_path(r"^$", home)]
`,
    "blog/views.py": "def home(request): ...",
  };

  it("follows imports, re-exports, wrappers and include", async () => {
    expect(await listLinks(files, "site/urls.py")).toEqual([
      "route blog/urls.py:4",
      "handler shop/views/pages.py:2",
      "handler shop/views/pages.py:4",
    ]);
    expect(await listLinks(files, "blog/urls.py")).toEqual([
      "handler blog/views.py:1",
      "route site/urls.py:6",
    ]);
  });

  it("gives a view only its own routes", async () => {
    expect(await listLinks(files, "shop/views/pages.py#home")).toEqual(["route site/urls.py:3"]);
    expect(await listLinks(files, "shop/views/pages.py#get")).toEqual(["route site/urls.py:4"]);
    expect(await listLinks(files, "shop/views/pages.py#old")).toEqual([]);
  });
});

describe("Rails", () => {
  const files = {
    "config/routes.rb": `Rails.application.routes.draw do
  resources :posts,
    only: %i[index] do
    if Rails.env.test?
      post :publish, on: :member
    end
  end
  namespace :admin do
    resources :posts, except: [:index]
  end
  # get "a", to: "posts#show"
  get '/feed' => 'posts#index'
  resource :profile
end
`,
    "app/controllers/posts_controller.rb": `class PostsController
  def index; end
  def show; end
  def publish; end
end`,
    "app/controllers/admin/posts_controller.rb": `class Admin::PostsController
  def index; end
  def show; end
end`,
    "app/controllers/profiles_controller.rb": `class ProfilesController < Base
end`,
  };

  it("reads resources, members, namespaces and targets", async () => {
    expect(await listLinks(files, "app/controllers/posts_controller.rb#index")).toEqual([
      "route config/routes.rb:2",
      "route config/routes.rb:12",
    ]);
    expect(await listLinks(files, "app/controllers/posts_controller.rb#publish")).toEqual([
      "route config/routes.rb:5",
    ]);
    expect(await listLinks(files, "app/controllers/admin/posts_controller.rb#show")).toEqual([
      "route config/routes.rb:9",
    ]);
  });

  it("takes the class for actions that it inherits", async () => {
    expect(await listLinks(files, "app/controllers/profiles_controller.rb#ProfilesController")).toEqual([
      "route config/routes.rb:13",
    ]);
  });

  it("leaves out actions that aren't routed", async () => {
    expect(await listLinks(files, "app/controllers/posts_controller.rb#show")).toEqual([]);
    expect(await listLinks(files, "app/controllers/admin/posts_controller.rb#index")).toEqual([]);
  });
});

describe("Laravel", () => {
  const files = {
    "routes/web.php": `<?php
use App\\Http\\Controllers\\{PostController, Admin};
Route::get('/', [PostController::class, 'index']);
Route::resource('posts', Admin\\PostController::class)->only(['show']);
Route::controller(PostController::class)->group(function () {
    Route::post("/a", "store");
});
// Route::get('/b', [PostController::class, 'show']);
Route::get('/c', 'PostController@store');
`,
    "app/Http/Controllers/PostController.php": `<?php
namespace App\\Http\\Controllers;
class PostController {
  function index() {}
  function store() {}
  function show() {}
}`,
    "app/Http/Controllers/Admin/PostController.php": `<?php
namespace App\\Http\\Controllers\\Admin;
class PostController {
  function index() {}
  function show() {}
}`,
  };

  it("reads arrays, strings, resources and groups", async () => {
    expect(await listLinks(files, "app/Http/Controllers/PostController.php#index")).toEqual([
      "route routes/web.php:3",
    ]);
    expect(await listLinks(files, "app/Http/Controllers/PostController.php#store")).toEqual([
      "route routes/web.php:6",
      "route routes/web.php:9",
    ]);
    expect(await listLinks(files, "app/Http/Controllers/Admin/PostController.php#show")).toEqual([
      "route routes/web.php:4",
    ]);
  });

  it("leaves out namesakes and comments", async () => {
    expect(await listLinks(files, "app/Http/Controllers/PostController.php#show")).toEqual([]);
    expect(await listLinks(files, "app/Http/Controllers/Admin/PostController.php#index")).toEqual([]);
  });
});

describe("Next.js", () => {
  const files = {
    "package.json": '{ "dependencies": { "next": "15" } }',
    "app/api/posts/[id]/route.ts": `export function GET() {}
export function DELETE() {}`,
    "app/posts/[id]/page.tsx": "",
    "app/posts/new/page.tsx": "",
    "pages/about.tsx": "",
    "ui/post.tsx": `fetch(\`/api/posts/\${id}\`, { method: "DELETE" });
client.get("/posts/" + id);
const link = <p>Don't <Link href='/posts/new?a=1' /></p>;
router.push(\`/posts/\${id}\`);
// router.push("/about");
paths.push("/about");
text.replace("/about", "");
`,
  };

  it("picks the endpoint's method", async () => {
    expect(await listLinks(files, "app/api/posts/[id]/route.ts#DELETE")).toEqual(["route ui/post.tsx:1"]);
    expect(await listLinks(files, "app/api/posts/[id]/route.ts#GET")).toEqual(["route ui/post.tsx:2"]);
  });

  it("prefers a fixed segment", async () => {
    expect(await listLinks(files, "app/posts/new/page.tsx")).toEqual(["route ui/post.tsx:3"]);
    expect(await listLinks(files, "app/posts/[id]/page.tsx")).toEqual(["route ui/post.tsx:4"]);
  });

  it("leaves out strings that go nowhere", async () => {
    expect(await listLinks(files, "pages/about.tsx")).toEqual([]);
  });
});

describe("Express", () => {
  const files = {
    "app.js": `const express = require("express");
const users = require("./users");
const app = express();
app.use("/users", users);
`,
    "users.js": `import * as handlers from "./handlers.js";
import { auth, remove as drop } from "./handlers.js";
const router = express.Router();
router.get("/", auth, handlers.list);
router.route("/:id").delete(wrap(drop));
client.get("/users", auth);
/* router.get("/old", auth); */
module.exports = router;
`,
    "handlers.js": `export function list() {}
export function remove() {}
export function auth() {}`,
    "other.js": "export function list() {}",
  };

  it("follows handlers and mounted routers", async () => {
    expect(await listLinks(files, "users.js")).toEqual([
      "route app.js:4",
      "handler handlers.js:1",
      "handler handlers.js:2",
    ]);
    expect(await listLinks(files, "handlers.js#remove")).toEqual(["route users.js:5"]);
  });

  it("finds a handler that is assigned to exports", async () => {
    const assigned = { ...files, "handlers.js": "\nexports.list = [validate, wrap(async () => {})];" };
    expect(await listLinks(assigned, "users.js")).toContain("handler handlers.js:2");
  });

  it("leaves out middleware, clients and namesakes", async () => {
    expect(await listLinks(files, "handlers.js#auth")).toEqual([]);
    expect(await listLinks(files, "other.js#list")).toEqual([]);
  });
});

describe("Go", () => {
  const files = {
    "go.mod": "module example.com/shop",
    "main.go": `package main
import "example.com/shop/api"
func main() {
	users := &api.Users{}
	mux.HandleFunc("GET /users", users.List)
	r.Get("/health", api.Health)
	g.POST("login", api.Auth, login)
	m.Path("/h").HandlerFunc(logged(api.Health))
	// mux.HandleFunc("/auth", api.Auth)
	cache.Get("key", api.Auth)
}
func login(c *gin.Context) {}
`,
    "echo.go": `package main
import "github.com/labstack/echo/v4"
func route(e *echo.Echo) { e.GET("/a", show, guard) }
func show(c echo.Context) error { return nil }
func guard(next echo.HandlerFunc) echo.HandlerFunc { return next }
`,
    "api/api.go": `package api
func (u *Users) List(w http.ResponseWriter, r *http.Request) {}
func Health(w http.ResponseWriter, r *http.Request) {}
func Auth(c *gin.Context) {}
`,
    "api/posts.go": `package api
func (p *Posts) List(w http.ResponseWriter, r *http.Request) {}`,
  };

  it("reads net/http, chi, gin, gorilla and echo", async () => {
    expect(await listLinks(files, "api/api.go#List")).toEqual(["route main.go:5"]);
    expect(await listLinks(files, "api/api.go#Health")).toEqual(["route main.go:6", "route main.go:8"]);
    expect(await listLinks(files, "main.go#login")).toEqual(["route main.go:7"]);
    expect(await listLinks(files, "echo.go#show")).toEqual(["route echo.go:3"]);
  });

  it("leaves out middleware and another type's method", async () => {
    expect(await listLinks(files, "api/api.go#Auth")).toEqual([]);
    expect(await listLinks(files, "echo.go#guard")).toEqual([]);
    expect(await listLinks(files, "api/posts.go#List")).toEqual([]);
  });
});
