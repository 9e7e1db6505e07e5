import { createImportResolver, createOutliner } from "@gromit/outline";
import { describe, expect, it } from "vitest";
import { createLinkTools } from "../testing.js";

const { listLinks } = createLinkTools({ createImportResolver, createOutliner });

describe("a stylesheet", () => {
  const files = {
    "ui/Card.tsx": `import styles from './Card.module.scss';
// import "./old.css";
export function Card() {
  return <p className={styles.title}>{styles["title-big"]}</p>;
}
const download = "./old.css";
`,
    "ui/Card.module.scss": `.unused { }
.title {
  &-big { }
}
.title .unused { }`,
    "ui/old.css": "",
    "admin/Card.module.scss": ".title { }",
    "ng/list.component.ts": `@Component({ styleUrls: ["./list.component.css"] })
export class ListComponent {}`,
    "ng/list.component.css": "",
  };

  it("is joined with the component that loads it", async () => {
    expect(await listLinks(files, "ui/Card.module.scss")).toEqual(["component ui/Card.tsx:1"]);
    expect(await listLinks(files, "ng/list.component.ts#ListComponent")).toEqual([
      "stylesheet ng/list.component.css:1",
    ]);
  });

  it("has each class joined with its uses", async () => {
    expect(await listLinks(files, "ui/Card.module.scss#title-big")).toEqual(["component ui/Card.tsx:4"]);
    expect(await listLinks(files, "ui/Card.module.scss#unused")).toEqual([]);
  });

  it("isn't joined by a comment, a plain string or its name alone", async () => {
    expect(await listLinks(files, "ui/old.css")).toEqual([]);
    expect(await listLinks(files, "admin/Card.module.scss")).toEqual([]);
  });
});
