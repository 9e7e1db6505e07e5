import { createImportResolver, createOutliner } from "@gromit/outline";
import { describe, expect, it } from "vitest";
import { createLinkTools } from "../testing.js";

const { listLinks } = createLinkTools({ createImportResolver, createOutliner });

describe("Django", () => {
  const files = {
    "shop/models.py": `class Order(Model):
    def total(self): ...
class Item(Model): ...`,
    "shop/migrations/0001_initial.py": `operations = [
    migrations.CreateModel(name="Order", fields=[]),
    migrations.AddField(model_name='order', name="item"),
    # migrations.DeleteModel("Item"),
]
`,
    "blog/models.py": "class Order(Model): ...",
  };

  it("joins a model and its operations", async () => {
    expect(await listLinks(files, "shop/models.py#Order")).toEqual([
      "migration shop/migrations/0001_initial.py:2",
      "migration shop/migrations/0001_initial.py:3",
    ]);
    expect(await listLinks(files, "shop/migrations/0001_initial.py")).toEqual(["model shop/models.py:1"]);
  });

  it("leaves out fields, methods and other apps", async () => {
    expect(await listLinks(files, "shop/models.py#Item")).toEqual([]);
    expect(await listLinks(files, "shop/models.py#total")).toEqual([]);
    expect(await listLinks(files, "blog/models.py")).toEqual([]);
  });
});

describe("Rails", () => {
  const files = {
    "app/models/category.rb": `class Category < ApplicationRecord
end`,
    "app/models/old.rb": `class Old < ApplicationRecord
  self.table_name = "people"
end`,
    "app/models/person.rb": `class Person
end`,
    "app/models/blog/category.rb": `class Blog::Category < ApplicationRecord
end`,
    "db/schema.rb": `create_table "categories"
create_table "people"`,
    "db/migrate/1_add.rb": `add_column :categories, :people, :text
# drop_table :people`,
    "other/db/schema.rb": 'create_table "categories"',
  };

  it("joins a record with its own application's table, and no other class", async () => {
    expect(await listLinks(files, "app/models/category.rb#Category")).toEqual([
      "migration db/migrate/1_add.rb:1",
      "schema db/schema.rb:1",
    ]);
    expect(await listLinks(files, "db/schema.rb")).toEqual([
      "model app/models/category.rb:1",
      "model app/models/old.rb:1",
    ]);
  });
});

describe("Laravel", () => {
  const files = {
    "composer.json": "{}",
    "app/Models/BlogPost.php": `<?php
class BlogPost extends Model {}`,
    "app/Events/BlogPost.php": `<?php
class BlogPost extends Event {}`,
    "database/migrations/1_posts.php": `<?php
Schema::create('blog_posts', $define);`,
  };

  it("joins a model, but no namesake, with its migration", async () => {
    expect(await listLinks(files, "database/migrations/1_posts.php")).toEqual([
      "model app/Models/BlogPost.php:2",
    ]);
    expect(await listLinks(files, "app/Models/BlogPost.php#BlogPost")).toEqual([
      "migration database/migrations/1_posts.php:2",
    ]);
  });
});

describe("Prisma", () => {
  const files = {
    "prisma/schema.prisma": `model User {
  @@map("users")
}
model Post {
}`,
    "prisma/migrations/1/migration.sql": `CREATE TABLE "public"."users" ();
-- DROP TABLE "Post";
ALTER TABLE "Post" ADD a int;`,
    "other/migrations/1/migration.sql": 'CREATE TABLE "Post" ();',
  };

  it("follows @@map, in its own migrations", async () => {
    expect(await listLinks(files, "prisma/schema.prisma#Post")).toEqual([
      "migration prisma/migrations/1/migration.sql:3",
    ]);
    expect(await listLinks(files, "prisma/migrations/1/migration.sql#users")).toEqual([
      "model prisma/schema.prisma:1",
    ]);
  });
});

describe("Go", () => {
  const files = {
    "go.mod": "module shop",
    "rows/rows.go": `package rows
type User struct { ID int \`db:"id"\` }
type Legacy struct {}
func (Legacy) TableName() string { return "old" }`,
    "api/user.go": `package api
type User struct { ID int \`json:"id"\` }`,
    "schema.sql": `create table if not exists users (id int);
create table old (id int);`,
    "tool/go.mod": "module tool",
    "tool/schema.sql": "create table users (id int);",
  };

  it("joins only rows with the tables of their module", async () => {
    expect(await listLinks(files, "schema.sql")).toEqual(["model rows/rows.go:2", "model rows/rows.go:3"]);
    expect(await listLinks(files, "rows/rows.go#User")).toEqual(["schema schema.sql:1"]);
  });
});
