import { expect, it } from "vitest";
import { findTask } from "./find-task.js";
import { parseSpec } from "./parse-spec.js";

it.each([
  ["## 任务 @: 导出", "2"],
  ["## 任务@：导出", "2"],
  ["## 任务 @: 导出", "任务 2"],
  ["## タスク@ 出力する", "2"],
  ["## 작업 @. 내보내기", "2"],
  ["## Задача @. Экспорт", "2"],
  ["## Tâche @ : Exporter", "2"],
  ["## Feladat @: Exportálás", "2"],
  ["## 第@步：导出", "2"],
  ["**任务 @：导出**", "2"],
  ["@、导出", "2"],
  ["- [ ] T00@：导出", "T002"],
  ["- [ ] **T00@**：导出", "T002"],
  ["- [ ] 【T00@】导出", "T002"],
  ["- [ ] T00@导出", "T002"],
  ["- [ ] Ｔ００@\u3000导出", "T002"],
  ["- [ ] 1.@：导出", "1.2"],
  ["- [ ] task@: Export", "task2"],
])("finds a task that is written as %s by %s", (form, id) => {
  const lines = ["1", "2", "3"].map((number) => form.replace("@", number));
  expect(findTask(parseSpec(lines.join("\n\n")), id, "tasks.md").start).toBe(3);
});

it("reads Chinese numerals", () => {
  expect(findTask(parseSpec("## 任务二：导出\n## 任务十二：导入"), "12", "tasks.md").start).toBe(2);
});
