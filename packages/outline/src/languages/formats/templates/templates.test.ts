import { expect, it } from "vitest";
import { createEmptyFiles, listDefinitions, listEdges } from "../testing.js";

it("reads Django's and Jinja's blocks, macros and imports", async () => {
  const text = `{% extends "shop/base.html" %}{# {% include "shop/old.html" %} #}
{%- from 'forms.html' import field %}
{% block content %}
  {% block side %}{% include "shop/"|add:name %}{% endblock side %}
  {% verbatim %}{% block fake %}{% endverbatim %}
{% endblock %}
{#
{% macro old() %}{% endmacro %}
#}
{% macro price(amount) -%}{%- endmacro %}`;
  expect(await listDefinitions("a.html", text)).toEqual([
    "block content 3-6",
    "  block side 4-4",
    "macro price 10-10",
  ]);
  expect(
    await listEdges({
      "shop/templates/shop/cart.html": text,
      ...createEmptyFiles("shop/templates/shop/base.html shop/templates/shop/old.html templates/forms.html"),
    }),
  ).toEqual(["1 shop/templates/shop/base.html", "2 templates/forms.html"]);
  expect(await listEdges({ "views/a/b.njk": '{% extends "base.njk" %}', "views/base.njk": "" })).toEqual([
    "1 views/base.njk",
  ]);
});

it.each([
  '<style>@media print{#top{color:red}}</style><h1 id="a" class="b">{{ title }}</h1><script src="b.html"></script>',
  '<p>Write</p><pre><code>{% extends "b.html" %}{% block content %}{% endblock %}</code></pre>',
  '<p>Write <code>{{ define "a" }}{{ template "b.html" }}{{ end }}</code></p>',
])("gives a plain page no outline: %s", async (text) => {
  expect(await listDefinitions("a.html", text)).toEqual([]);
  expect(await listEdges({ "a.html": text, "b.html": "" })).toEqual([]);
});

it("reads Go's templates, and imports the one file that defines a called name", async () => {
  const text = `{{/* {{ define "old" }} */}}{{ define "page" -}}
{{ if .A }}{{ range .B }}{{ template "row" . }}{{ end }}{{ else if .C }}{{ end }}
{{- block "side" . }}{{ template "content" . }}{{ end }}
{{ template "foot.html" }}{{ include "app.labels" . | indent 2 }}
{{- end }}`;
  expect(await listDefinitions("a.gohtml", text)).toEqual(["template page 1-5", "  template side 3-3"]);
  expect(
    await listEdges({
      "t/a.html": text,
      "t/rows.tmpl": '{{define "row"}}{{end}}',
      "t/one.html": '{{define "content"}}{{end}}',
      "t/two.html": '{{define "content"}}{{end}}',
      "t/foot.html": "",
      "t/_helpers.tpl": '{{- define "app.labels" -}}{{- end }}',
    }),
  ).toEqual(["2 t/rows.tmpl", "4 t/foot.html", "4 t/_helpers.tpl"]);
});

it("reads Blade's sections, views, components and classes", async () => {
  const text = `@extends('layouts.app') {{-- @include('old') --}}
@section('title', trans('a'))
@section('body')
  <x-alert /> {{ \\App\\Cart::total() }}
  @push('scripts') @endpush
@stop`;
  expect(await listDefinitions("a.blade.php", text)).toEqual([
    "section title 2-2",
    "section body 3-6",
    "  section scripts 5-5",
  ]);
  expect(
    await listEdges({
      "resources/views/a.blade.php": text,
      "composer.json": '{ "autoload": { "psr-4": { "App\\\\": "app/" } } }',
      ...createEmptyFiles(`resources/views/layouts/app.blade.php resources/views/old.blade.php
        resources/views/components/alert.blade.php app/Cart.php`),
    }),
  ).toEqual([
    "1 resources/views/layouts/app.blade.php",
    "4 resources/views/components/alert.blade.php",
    "4 app/Cart.php",
  ]);
});

it("reads ERB's sections, partials and components, but not its text", async () => {
  const text = `<% content_for :side do %>
  <% if a %><% b.each do |c| %><%= render "row", c: c %><% end %><% end %>
<% end %>
<% provide(:title, "A") %><%# render "old" %> We render "old" here.
<%= render partial: "shared/foot" %><%= render CardComponent.new %>`;
  expect(await listDefinitions("a.html.erb", text)).toEqual(["section side 1-3", "section title 4-4"]);
  expect(
    await listEdges({
      "app/views/posts/index.html.erb": text,
      "app/components/card_component.rb": "class CardComponent; end",
      ...createEmptyFiles(
        "app/views/posts/_row.html.erb app/views/posts/_old.html.erb app/views/shared/_foot.html.haml",
      ),
    }),
  ).toEqual([
    "2 app/views/posts/_row.html.erb",
    "5 app/views/shared/_foot.html.haml",
    "5 app/components/card_component.rb",
  ]);
});

it("resolves HEEx's components to templates and modules", async () => {
  expect(
    await listEdges({
      "lib/web/user_html/new.html.heex": `<Layouts.app><.link /><%!-- <.old /> --%>
<.user_form />
<.live_component module={Web.CarLive.Form} />
<Icons.star /><%= render(Web.SharedView, "foot.html") %>`,
      ...createEmptyFiles(`lib/web/layouts.ex lib/web/layouts/app.html.heex lib/web/user_html/user_form.html.heex
        lib/web/user_html/old.html.heex lib/web/car_live/form.ex lib/web/user_live/form.ex lib/web/icons.ex
        lib/web/templates/shared/foot.html.eex`),
    }),
  ).toEqual([
    "1 lib/web/layouts/app.html.heex",
    "2 lib/web/user_html/user_form.html.heex",
    "3 lib/web/car_live/form.ex",
    "4 lib/web/icons.ex",
    "4 lib/web/templates/shared/foot.html.eex",
  ]);
});
