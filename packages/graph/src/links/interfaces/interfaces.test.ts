import { createImportResolver, createOutliner } from "@gromit/outline";
import { describe, expect, it } from "vitest";
import { createLinkTools } from "../testing.js";

const { listLinks } = createLinkTools({ createImportResolver, createOutliner });

describe("Protocol Buffers", () => {
  const files = {
    "go.mod": "module example.com/shop",
    "proto/v1/shop.proto": `message Order {
  message Item {}
}
service Shop {
  rpc GetOrder(OrderRequest) returns (Order);
}
`,
    "proto/v2/shop.proto": `message Order {
  message Item {}
}
service Shop {
  rpc GetOrder(OrderRequest) returns (Order);
}
`,
    "gen/v1/shop.pb.go": `// source: v1/shop.proto
package v1
type Order struct {}
type Order_Item struct {}`,
    "gen/v2/shop.pb.go": `// source: v2/shop.proto
package v2
type Order struct {}`,
    "server/server.go": `package server
import pb "example.com/shop/gen/v1"
func (s *Server) GetOrder(ctx context.Context, in *pb.OrderRequest) {}
func (s *Store) GetOrder(ctx context.Context, id int) {}
func (c *Client) GetOrder(ctx context.Context, in *pb.OrderRequest, all ...grpc.CallOption) {}
`,
    "proto/v2/server.py": `class Server(shop_pb2_grpc.ShopServicer):
    def GetOrder(self, request, context): ...`,
  };

  it("joins a message and its generated type", async () => {
    expect(await listLinks(files, "proto/v1/shop.proto#Item")).toEqual(["generated gen/v1/shop.pb.go:4"]);
    expect(await listLinks(files, "gen/v2/shop.pb.go#Order")).toEqual(["definition proto/v2/shop.proto:1"]);
  });

  it("joins an rpc with the servers of its own version", async () => {
    expect(await listLinks(files, "proto/v1/shop.proto")).toEqual([
      "generated gen/v1/shop.pb.go:1",
      "implementation server/server.go:3",
    ]);
    expect(await listLinks(files, "proto/v2/shop.proto#GetOrder")).toEqual([
      "implementation proto/v2/server.py:2",
    ]);
    expect(await listLinks(files, "server/server.go")).toEqual(["definition proto/v1/shop.proto:5"]);
  });
});

describe("GraphQL", () => {
  const files = {
    "api/schema.graphql": `type Book { title: String }
type Query {
  books(title: String): [Book]
  # old: Book
}`,
    "api/resolvers.ts": `export const resolvers = {
  Query: {
    books: () => ({ old: 1 }),
  },
  Author: { books() {} },
};`,
    "api/query.go": `package api
func (r *queryResolver) Books() {}
func (r *authorResolver) Books() {}`,
    "api/generated/types.ts": "export type Book = {};",
    "api/book.ts": "export type Book = {};",
    "other/schema.js": `const types = gql\`
  type Query { books: Int }
\`;`,
    "other/resolvers.js": "const Query = { books() {} };",
  };

  it("joins a root field and its resolvers", async () => {
    expect(await listLinks(files, "api/schema.graphql#books")).toEqual([
      "implementation api/query.go:2",
      "implementation api/resolvers.ts:3",
    ]);
    expect(await listLinks(files, "other/resolvers.js")).toEqual(["definition other/schema.js:2"]);
  });

  it("joins a type with generated code only", async () => {
    expect(await listLinks(files, "api/schema.graphql#Book")).toEqual(["generated api/generated/types.ts:1"]);
    expect(await listLinks(files, "api/generated/types.ts#Book")).toEqual([
      "definition api/schema.graphql:1",
    ]);
  });
});
