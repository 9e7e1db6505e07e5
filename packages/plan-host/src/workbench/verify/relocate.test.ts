import { expect, it } from "vitest";
import { relocateText } from "./relocate.js";

const relocate = (text) => relocateText(text, { root: "/app", copy: "/tmp/app" });

it.each(["/app", "path = '/app/src'", "cc -I/app/include", "file:///app/lib", "/bin:/app/bin"])(
  "points %s at the copy",
  (text) => expect(relocate(text)).toBe(text.replace("/app", "/tmp/app")),
);

it.each(["./app/src", "@/app/page", "/srv/app/src", "/application", "/app-old/src"])(
  "leaves %s as it is",
  (text) => expect(relocate(text)).toBe(text),
);

it.each([
  [String.raw`C:\work\app\src`, String.raw`D:\tmp\app\src`],
  [String.raw`"C:\\work\\app\\src"`, String.raw`"D:\\tmp\\app\\src"`],
  ["file:///C:/work/app/src", "file:///D:/tmp/app/src"],
  [String.raw`C:\work\app-old`, String.raw`C:\work\app-old`],
])("turns Windows's %s into %s", (text, expected) => {
  expect(relocateText(text, { root: String.raw`C:\work\app`, copy: String.raw`D:\tmp\app` })).toBe(expected);
});
