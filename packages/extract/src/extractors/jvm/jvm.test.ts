import { expect, it } from "vitest";
import { extract } from "../testing.js";

it("reads Maven's modules, and runs its wrapper from the root", async () => {
  const { runs, packages, said, commands } = await extract({
    mvnw: "",
    "pom.xml": `<?xml version="1.0"?>
<project>
  <parent><groupId>org.springframework.boot</groupId><artifactId>starter</artifactId></parent>
  <artifactId>shop</artifactId>
  <description>Sells things
    &amp; more.</description>
  <developers><developer><name>J&oslash;rn</name></developer></developers>
  <properties><java.version>21</java.version></properties>
  <modules><module>examples/demo</module><!-- <module>fixtures</module> --></modules>
  <build><plugins><plugin><artifactId>spotless-maven-plugin</artifactId></plugin></plugins></build>
</project>`,
    "examples/demo/pom.xml": "<project><artifactId>demo</artifactId></project>",
    "fixtures/pom.xml": "<project><artifactId>old</artifactId></project>",
  });
  expect(runs).toEqual([
    "test: ./mvnw test",
    "lint: ./mvnw spotless:check",
    "build: ./mvnw package -DskipTests",
  ]);
  expect(commands[0].narrow).toEqual({ runner: "maven", prefix: "./mvnw test" });
  expect(packages).toEqual([".", "examples/demo"]);
  expect(said("purpose")).toEqual(["Sells things & more."]);
  expect(said("toolchain")).toEqual([
    "Targets Java 21",
    "Packages are managed with Maven",
    "Uses Spring Boot",
  ]);
});

it.each([
  [
    "",
    "rootProject.name = 'shop'\ninclude 'app',\n  ':libs:core' // , 'old'\nproject(':app').projectDir = file('apps/main')",
  ],
  [
    ".kts",
    'rootProject.name = "shop"\ninclude(\n  ":app",\n  ":libs:core",\n)\n/* include(":old") */\nproject(":app").projectDir = file("apps/main")',
  ],
])("reads Gradle's projects from settings.gradle%s", async (dsl, settings) => {
  const { runs, packages, said, commands } = await extract({
    gradlew: "",
    "gradle/wrapper/gradle-wrapper.properties":
      "distributionUrl=https\\://example.invalid/gradle-8.5-bin.zip",
    [`settings.gradle${dsl}`]: settings,
    [`apps/main/build.gradle${dsl}`]: 'plugins { id("com.diffplug.spotless") }\nkotlin { jvmToolchain(17) }',
    [`libs/core/build.gradle${dsl}`]: "",
    [`old/build.gradle${dsl}`]: "",
  });
  expect(packages).toEqual([".", "apps/main", "libs/core"]);
  expect(runs).toEqual([
    "test: ./gradlew test",
    "lint: ./gradlew spotlessCheck",
    "build: ./gradlew assemble",
  ]);
  expect(commands[0].narrow).toEqual({ runner: "gradle", prefix: "./gradlew" });
  expect(said("toolchain")).toEqual(["Targets Java 17", "Packages are managed with Gradle 8.5"]);
});
