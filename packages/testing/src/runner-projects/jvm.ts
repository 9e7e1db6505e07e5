import type { RunnerProject } from "./runner-project.js";

const CHECK = "@org.junit.Test public void charges() { org.junit.Assert.assertEquals(42, Fare.fare()); }";
const LENIENT = "-Dsurefire.failIfNoSpecifiedTests=false";

function createPom(name: string, rest = ""): string {
  return `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId><artifactId>${name}</artifactId><version>1</version>
  <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
  ${rest}
</project>\n`;
}

const createParent = (rest: string) => ({
  "pom.xml": createPom("all", `<packaging>pom</packaging>${rest}`),
  "core/pom.xml": createPom("core"),
});
const createPlugin = (name: string, version: string, rest: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version>${rest}</plugin>`;
const createBuild = (...plugins: string[]) => `<build><plugins>${plugins.join("")}</plugins></build>`;
const FAILSAFE = createPlugin(
  "failsafe",
  "3.2.5",
  "<executions><execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions>",
);
const NAMED_JAR = createPlugin(
  "jar",
  "3.4.1",
  "<configuration><archive><manifestEntries><Automatic-Module-Name>rates</Automatic-Module-Name></manifestEntries></archive></configuration>",
);
const MODULAR = [
  createPlugin("compiler", "3.13.0", "<configuration><release>11</release></configuration>"),
  createPlugin("surefire", "3.2.5", ""),
];
const MODULES = "<modules><module>core</module></modules>";
const GRADLE_BUILD =
  'plugins { id "java" }\nrepositories { mavenCentral() }\ndependencies { testImplementation "junit:junit:4.13.2" }\n';
const createGradle = (settings: string, folder = "core") => ({
  "settings.gradle": settings,
  [`${folder}/build.gradle`]: GRADLE_BUILD,
});

function createProject(
  name: string,
  prints: string,
  files: RunnerProject["files"],
  {
    folder = "core",
    testName = "FareTest",
    declares = "public class",
    needs = [prints.split(" ")[0] ?? ""],
  } = {},
): RunnerProject {
  const source = `${folder}/src/main/java/shop/Fare.java`;
  const test = `${folder}/src/test/java/shop/${testName}.java`;
  const own = {
    [source]: "package shop;\n\npublic class Fare { static int fare() { return 41; } }\n",
    [test]: `package shop;\n\n${declares} ${testName} { ${CHECK} }\n`,
  };
  return { name, needs, source, tests: [test], prints: [prints], files: { ...own, ...files } };
}

export const JVM_PROJECTS: readonly RunnerProject[] = [
  createProject("maven: a module", `mvn test -pl core -am ${LENIENT} -Dtest=FareTest`, createParent(MODULES)),
  createProject(
    "maven: an abstract test",
    "mvn test",
    {
      ...createParent(MODULES),
      "core/src/test/java/shop/RailTest.java": "package shop;\n\npublic class RailTest extends FareTest {}\n",
    },
    { declares: "public abstract class" },
  ),
  createProject(
    "maven: a module of a profile",
    `mvn test -P extras -pl core -am ${LENIENT} -Dtest=FareTest`,
    createParent(`<profiles><profile><id>extras</id>${MODULES}</profile></profiles>`),
  ),
  createProject(
    "maven: a Java module that needs its sibling's jar",
    `mvn package -pl core -am ${LENIENT} -Dtest=FareTest`,
    {
      ...createParent("<modules><module>rates</module><module>core</module></modules>"),
      "rates/pom.xml": createPom("rates", createBuild(NAMED_JAR, ...MODULAR)),
      "rates/src/main/java/rates/Rate.java": "package rates;\n\npublic class Rate {}\n",
      "core/pom.xml": createPom("core", createBuild(...MODULAR)).replace(
        "<dependencies>",
        "$&<dependency><groupId>shop</groupId><artifactId>rates</artifactId><version>1</version></dependency>",
      ),
      "core/src/main/java/module-info.java": "module shop { requires rates; }\n",
    },
  ),
  createProject(
    "maven: a test of Failsafe's",
    `mvn verify -pl core -am ${LENIENT} -Dfailsafe.failIfNoSpecifiedTests=false -Dit.test=FareIT -Dtest=NoUnitTest`,
    { ...createParent(MODULES), "core/pom.xml": createPom("core", createBuild(FAILSAFE)) },
    { testName: "FareIT" },
  ),
  ...Object.entries({
    "in a comment": `<!-- ${FAILSAFE} -->`,
    "that fails no build": FAILSAFE.replace("<goal>verify</goal>", ""),
  }).map(([name, plugin]) =>
    createProject(
      `maven: a Failsafe ${name}`,
      `mvn test -pl core -am ${LENIENT} -Dtest=FareIT`,
      { ...createParent(MODULES), "core/pom.xml": createPom("core", createBuild(plugin)) },
      { testName: "FareIT" },
    ),
  ),
  createProject("gradle: a project", "gradle :core:test --tests FareTest", createGradle('include "core"\n')),
  createProject(
    "gradle: a renamed project",
    "gradle -p core test --tests FareTest",
    createGradle('include "core"\nrootProject.children.each { it.name = "shop-" + it.name }\n'),
  ),
  createProject(
    "gradle: a relocated project",
    "gradle -p libs/core test --tests FareTest",
    createGradle(
      'include "fares"\nproject(":fares").projectDir = new File(rootDir, "libs/core")\n',
      "libs/core",
    ),
    { folder: "libs/core" },
  ),
  createProject("gradle: a class that isn't named as its file", "gradle :core:test --tests ChargesTest", {
    ...createGradle('include "core"\n'),
    "core/build.gradle": `${GRADLE_BUILD.replace("junit:junit:4.13.2", "org.junit.jupiter:junit-jupiter:5.10.2")}
dependencies { testRuntimeOnly "org.junit.platform:junit-platform-launcher:1.10.2" }\ntest { useJUnitPlatform() }\n`,
    "core/src/test/java/shop/FareTest.java":
      "package shop;\n\nclass ChargesTest { @org.junit.jupiter.api.Test void charges() { assert Fare.fare() == 42; } }\n",
  }),
  createProject(
    "gradle: an Android library",
    "gradle :core:testDebugUnitTest --tests FareTest",
    { "settings.gradle": 'include ":core"\n', "core/build.gradle": 'plugins { id "com.android.library" }\n' },
    { needs: ["sdkmanager"] },
  ),
  createProject("sbt: a project", "sbt 'testOnly *FareTest'", {
    "build.sbt":
      'lazy val core = project.settings(autoScalaLibrary := false, libraryDependencies += "com.github.sbt" % "junit-interface" % "0.13.3" % Test)\n',
  }),
];
