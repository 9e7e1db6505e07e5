import type { ScannedPack } from "../../contract.js";

export const terraform: ScannedPack = {
  name: "terraform",
  version: "1",
  extensions: { tf: "Terraform", tofu: "Terraform", tfvars: null },
  tests: { files: ["*.tftest.hcl", "*.tofutest.hcl"] },
  scan: async (text) => (await import("./outline.js")).outlineTerraform(text),
  createResolver: async (tree) => (await import("./resolver.js")).createTerraformResolver(tree),
};
