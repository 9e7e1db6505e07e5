import { createImportResolver, createOutliner } from "@gromit/outline";
import { describe, expect, it } from "vitest";
import { createLinkTools } from "../testing.js";

const { listLinks } = createLinkTools({ createImportResolver, createOutliner });

describe("Django", () => {
  const files = {
    "shop/views.py": `from .models import Book
def home(request):
    return render(
        request, 'home.html')
def old(request):
    """Was: render(request, "home.html"), or template_name = "home.html"."""
    # return render(request, "home.html")
    open("home.html")
class Cart(View):
    template_name = "shop/cart.html"
class Books(generic.ListView):
    model = Book
`,
    "shop/models.py": "class Book(Model): ...",
    "shop/templates/home.html": `{% extends "base.html" %}
{# {% include "shop/cart.html" %} #}
{% comment %}
{% include "shop/cart.html" %}
{% endcomment %}
`,
    "shop/templates/shop/cart.html": "{% include 'shop/book_list.html' with a=1 %}",
    "shop/templates/shop/book_list.html": "",
    "blog/templates/home.html": "",
    "templates/base.html": "",
    "news/views.py": 'def home(request): return render(request, "home.html")',
  };

  it("joins a view and its own app's template, but not from comments or other strings", async () => {
    expect(await listLinks(files, "shop/views.py#home")).toEqual(["template shop/templates/home.html:1"]);
    expect(await listLinks(files, "shop/views.py#old")).toEqual([]);
    expect(await listLinks(files, "shop/templates/home.html")).toEqual([
      "view shop/views.py:4",
      "template templates/base.html:1",
    ]);
  });

  it("doesn't choose between other apps' namesakes", async () => {
    expect(await listLinks(files, "news/views.py")).toEqual([]);
    expect(await listLinks(files, "blog/templates/home.html")).toEqual([]);
  });

  it("follows template_name, includes and a generic view's default", async () => {
    expect(await listLinks(files, "shop/views.py#Cart")).toEqual([
      "template shop/templates/shop/cart.html:1",
    ]);
    expect(await listLinks(files, "shop/templates/shop/book_list.html")).toEqual([
      "template shop/templates/shop/cart.html:1",
      "view shop/views.py:11",
    ]);
  });
});

describe("Rails", () => {
  const files = {
    "app/controllers/posts_controller.rb": `class PostsController < ApplicationController
  def show
  end
  def create
    render :new, status: 422
    # render "show"
    render json: "show"
    render "show" + suffix
  end
  private
  def secret
  end
end
`,
    "app/views/posts/show.html.erb": `<p>It's here</p><%= render 'form' %>
<%= render partial: "shared/row" %>
<%# render "old" %>
`,
    "app/views/posts/new.html.erb": "",
    "app/views/posts/secret.html.erb": "",
    "app/views/posts/_form.html.erb": "",
    "app/views/posts/_old.html.erb": "",
    "app/views/users/_form.html.erb": "",
    "app/views/shared/_row.html.erb": "",
    "app/views/admin/posts/show.html.erb": "",
  };

  it("joins an action with the template of its name, and those it renders", async () => {
    expect(await listLinks(files, "app/controllers/posts_controller.rb#show")).toEqual([
      "template app/views/posts/show.html.erb:1",
    ]);
    expect(await listLinks(files, "app/controllers/posts_controller.rb#create")).toEqual([
      "template app/views/posts/new.html.erb:1",
    ]);
  });

  it("follows partials", async () => {
    expect(await listLinks(files, "app/views/posts/show.html.erb")).toEqual([
      "view app/controllers/posts_controller.rb:2",
      "template app/views/posts/_form.html.erb:1",
      "template app/views/shared/_row.html.erb:1",
    ]);
  });

  it("finds a partial that is rendered by its full name", async () => {
    const controller = { "app/controllers/users_controller.rb": 'render action: "_form"' };
    expect(await listLinks({ ...files, ...controller }, "app/views/users/_form.html.erb")).toEqual([
      "view app/controllers/users_controller.rb:1",
    ]);
  });

  it("leaves out private methods and namesakes", async () => {
    expect(await listLinks(files, "app/views/posts/secret.html.erb")).toEqual([]);
    expect(await listLinks(files, "app/views/users/_form.html.erb")).toEqual([]);
    expect(await listLinks(files, "app/views/admin/posts/show.html.erb")).toEqual([]);
  });
});

describe("Laravel", () => {
  const files = {
    artisan: "",
    "app/Pages.php": `<?php
class Pages {
  function show() { return view('pages.show', []); }
  // view('pages.old')
  function other() { return view('pages.old' . $end); }
}
`,
    "resources/views/pages/show.blade.php": `@extends("layout")
{{-- @include('pages.old') --}}
<x-forms.input /> @includeWhen(isOn($a, 'pages.old'), 'pages.note')
`,
    "resources/views/layout.blade.php": "",
    "resources/views/pages/old.blade.php": "",
    "resources/views/pages/note.blade.php": "",
    "resources/views/components/forms/input.blade.php": "",
    "admin/artisan": "",
    "admin/resources/views/pages/show.blade.php": "",
  };

  it("follows view(), directives and components", async () => {
    expect(await listLinks(files, "resources/views/pages/show.blade.php")).toEqual([
      "view app/Pages.php:3",
      "template resources/views/components/forms/input.blade.php:1",
      "template resources/views/layout.blade.php:1",
      "template resources/views/pages/note.blade.php:1",
    ]);
  });

  it("leaves out comments, computed names and other applications", async () => {
    expect(await listLinks(files, "resources/views/pages/old.blade.php")).toEqual([]);
    expect(await listLinks(files, "admin/resources/views/pages/show.blade.php")).toEqual([]);
  });
});

describe("Express", () => {
  const files = {
    "package.json": "{}",
    "routes/home.js": `function home(req, res) { res.render("home"); }
// res.render("layout");
`,
    "views/home.pug": "extends layout",
    "views/layout.pug": "",
    "other/package.json": "{}",
    "other/app.js": "res.render('home');",
  };

  it("follows res.render and includes, within a package", async () => {
    expect(await listLinks(files, "views/home.pug")).toEqual([
      "view routes/home.js:1",
      "template views/layout.pug:1",
    ]);
    expect(await listLinks(files, "views/layout.pug")).toEqual(["template views/home.pug:1"]);
  });
});

describe("Next.js", () => {
  const files = {
    "web/next.config.js": "",
    "web/app/layout.tsx": "export default function Root() {}",
    "web/app/(shop)/layout.tsx": "",
    "web/app/(blog)/layout.tsx": "",
    "web/app/(shop)/cart/page.tsx": `
export default function Cart() {}`,
    "spa/package.json": "{}",
    "spa/app/layout.tsx": "",
    "spa/app/page.tsx": "",
  };

  it("joins a page with the layouts above it", async () => {
    expect(await listLinks(files, "web/app/(shop)/cart/page.tsx#Cart")).toEqual([
      "template web/app/(shop)/layout.tsx:1",
      "template web/app/layout.tsx:1",
    ]);
    expect(await listLinks(files, "web/app/layout.tsx#Root")).toEqual([
      "view web/app/(shop)/cart/page.tsx:2",
    ]);
  });

  it("leaves out other groups, and other frameworks", async () => {
    expect(await listLinks(files, "web/app/(blog)/layout.tsx")).toEqual([]);
    expect(await listLinks(files, "spa/app/page.tsx")).toEqual([]);
  });
});
