import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { init, project } from "./kit.js";

const SOURCE = "src/main/java/Till.java";
const UNTIDY = "public class Till {   public static int total( ) { return 4; } }\n";

const plugin = (group, name, version, configuration = "") =>
  `<plugin><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>
    <configuration>${configuration}</configuration></plugin>`;
const GOOGLE = "<java><googleJavaFormat><version>1.28.0</version></googleJavaFormat></java>";

describe.each([
  ["spotless:apply", plugin("com.diffplug.spotless", "spotless-maven-plugin", "3.5.0", GOOGLE)],
  ["spring-javaformat:apply", plugin("io.spring.javaformat", "spring-javaformat-maven-plugin", "0.0.47")],
  ["fmt:format", plugin("com.spotify.fmt", "fmt-maven-plugin", "2.27")],
])("%s", (goal, formatter) => {
  test("tidies a unit's work, which then lands at its first attempt", async (context) => {
    const cli = project(context, ["maven"], {
      ".gitignore": "target/\n",
      [SOURCE]: UNTIDY.replace("4", "3"),
      "pom.xml": `<project><modelVersion>4.0.0</modelVersion>
        <groupId>test.shop</groupId><artifactId>till</artifactId><version>1</version>
        <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
        <build><plugins>${formatter}</plugins></build></project>\n`,
    });
    await cli.sh(`mvn -B -q ${goal} && git commit --all --message Tidy`);
    const tidy = cli.read(SOURCE).replace("3", "4");
    await init(cli);
    cli.write({ [join(cli.env.HOME, "Till.java")]: UNTIDY, [join(cli.env.HOME, "a.sh")]: `cp ~/Till.java ${SOURCE}` });
    cli.addBrief("a", { owns: SOURCE, gate: `grep -q 4 ${SOURCE}` });

    const { exitCode, all } = await cli.flywheel("drive");
    expect(exitCode, all).toBe(0);
    expect(cli.read(SOURCE)).toBe(tidy);
    expect(cli.events("owns_checked")).toMatchObject([{ formatted: [SOURCE] }]);
  });
});
