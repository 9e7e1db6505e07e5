import * as outlining from "@gromit/outline";
import { expect, it } from "vitest";
import { createLinkTools } from "./testing.js";

const { listLinks } = createLinkTools(outlining);
const defineModule = (name: string, ...lines: string[]) =>
  [`defmodule ${name} do`, ...lines, "end"].join("\n");

const ROUTED = {
  "lib/web/router.ex": defineModule(
    "Web.Router",
    "  alias Web.Plugs.Health, as: Probe",
    '  scope "/", Web do',
    '    get "/", PageController, :index',
    '    # get "/old", PageController, :show',
    '    scope "/admin", alias: Admin do',
    '      resources "/pages", PageController,',
    "        only: [:index, :show], except: [:index]",
    "    end",
    "    live_session :user, on_mount: fn -> :ok end do",
    '      live "/cart", CartLive.Index, :edit',
    "    end",
    "  end",
    '  forward "/health", Probe',
  ),
  "lib/web/page_controller.ex": defineModule(
    "Web.PageController",
    "def index(c, _), do: c",
    "def show(c, _), do: c",
  ),
  "lib/web/admin/page_controller.ex": defineModule(
    "Web.Admin.PageController",
    "def index(c, _), do: c",
    "def show(c, _), do: c",
  ),
  "lib/web/live/index.ex": defineModule(
    "Web.CartLive.Index",
    "use Web, :live_view",
    "def mount(_, _, s), do: s",
  ),
  "lib/web/live/index.html.heex": "<p>Cart</p>",
  "lib/web/health.ex": defineModule("Web.Plugs.Health", "use Plug.Builder"),
};

it("links Phoenix's routes to controllers, LiveViews and plugs, through scopes and aliases", async () => {
  expect(await listLinks(ROUTED, "lib/web/router.ex")).toEqual([
    "handler lib/web/admin/page_controller.ex:3",
    "handler lib/web/health.ex:1",
    "handler lib/web/live/index.ex:3",
    "handler lib/web/page_controller.ex:2",
  ]);
  expect(await listLinks(ROUTED, "lib/web/page_controller.ex#show")).toEqual([]);
  expect(await listLinks(ROUTED, "lib/web/live/index.ex#mount")).toEqual([
    "template lib/web/live/index.html.heex:1",
    "route lib/web/router.ex:11",
  ]);
});

it("links a controller to its templates, in both of Phoenix's layouts", async () => {
  const files = {
    "web/controllers/cart_controller.ex": defineModule(
      "CartController",
      "def show(conn, _), do: render(conn, :show)",
      'def edit(conn, _), do: conn |> render("edit.html")',
      'def list(conn, _), do: render(conn, "list.json")',
      "def lost(conn, _), do: conn |> put_view(ErrorHTML) |> render(:show)",
    ),
    "web/controllers/cart_html.ex": defineModule("CartHTML", 'embed_templates "cart_html/*"'),
    "web/controllers/cart_json.ex": defineModule("CartJSON", "def show(a), do: a", "def edit(a), do: a"),
    "web/controllers/cart_html/show.html.heex": "",
    "web/controllers/user_html/show.html.heex": "",
    "web/templates/cart/edit.html.eex": "",
    "web/views/cart_view.ex": defineModule(
      "CartView",
      'def render("one.json", a), do: a',
      'def render("list.json", a), do: a',
    ),
  };
  expect(await listLinks(files, "web/controllers/cart_controller.ex")).toEqual([
    "template web/controllers/cart_html/show.html.heex:1",
    "template web/controllers/cart_json.ex:2",
    "template web/templates/cart/edit.html.eex:1",
    "template web/views/cart_view.ex:3",
  ]);
  expect(await listLinks(files, "web/controllers/cart_html/show.html.heex")).toEqual([
    "view web/controllers/cart_controller.ex:2",
    "view web/controllers/cart_html.ex:2",
  ]);
});

it("links an Ecto schema to the migrations of its own application", async () => {
  const files = {
    "a/mix.exs": "",
    "a/lib/basket.ex": defineModule("Shop.Basket", 'schema "carts" do', "end"),
    "a/priv/repo/migrations/1.exs":
      "create table(:carts) do\nend\ncreate unique_index(:carts, [:a])\n# drop table(:carts)",
    "a/priv/repo/migrations/2.exs": 'alter table("lines") do\nadd :cart_id, references(:carts)\nend',
    "b/mix.exs": "",
    "b/priv/repo/migrations/1.exs": "create table(:carts)",
  };
  expect(await listLinks(files, "a/lib/basket.ex#Basket")).toEqual([
    "migration a/priv/repo/migrations/1.exs:1",
    "migration a/priv/repo/migrations/1.exs:3",
  ]);
  expect(await listLinks(files, "a/priv/repo/migrations/1.exs")).toEqual(["model a/lib/basket.ex:1"]);
});
