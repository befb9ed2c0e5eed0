import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { init, landsGoodAndHoldsBroken, project, SLOW } from "./kit.js";

/** `build` is also the name of Gradle's output, which must not hide this package. */
const SOURCE = "till/src/main/java/build/Till.java";
const SOURCES = {
  [SOURCE]: "package build;\npublic class Till { public static int total() { return 3; } }\n",
  "shop/src/test/java/ShopTest.java": `public class ShopTest {
    @org.junit.Test public void total() { org.junit.Assert.assertTrue(build.Till.total() > 0); }
  }\n`,
};

const at = (group, name, version) =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
const pom = (body) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>\n`;
const module = (name, body = "") =>
  pom(`<parent>${at("test.shop", "all", "1")}</parent><artifactId>${name}</artifactId>${body}`);
const MAVEN = {
  ...SOURCES,
  "pom.xml": `\ufeff${pom(`${at("test.shop", "all", "1")}<packaging>pom</packaging>
    <modules><module>till</module><module>shop</module></modules>
    <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>`)}`,
  "till/pom.xml": module("till"),
  "shop/pom.xml": module(
    "shop",
    `<dependencies><dependency>${at("test.shop", "till", "1")}</dependency>
      <dependency>${at("junit", "junit", "4.13.2")}</dependency></dependencies>`,
  ),
};

test("Maven, where no cell sees or changes the jars that the owner has installed", SLOW, async (context) => {
  const cli = project(context, ["maven"], MAVEN);
  const canCover = process.platform === "linux";
  if (canCover) await cli.sh("mvn -B -q install -pl till -am");
  const installed = join(cli.env.HOME, ".m2/repository/test/shop");
  await landsGoodAndHoldsBroken(cli, SOURCE);

  const probe = async (gate) => {
    cli.addBrief("probe", { gate });
    return (await cli.flywheel("lint", "--probe", ".flywheel/briefs/probe.txt")).all;
  };
  if (canCover) {
    expect(await probe("mvn -B -o test -pl shop")).toContain("fails on the base");
    expect(await probe("mvn -B install -DskipTests && mvn -B -o test -pl shop")).toContain("0 problems, 0 warnings");
    expect(existsSync(join(installed, "shop/1"))).toBe(false);
  }
});

test("with no sandbox to cover an installed module, doctor names it", async (context) => {
  const cli = project(context, ["maven"], MAVEN);
  const repository = join(cli.outside, "maven repository");
  cli.write({
    [join(cli.env.HOME, ".m2/settings.xml")]: `<settings><localRepository>${repository}</localRepository></settings>`,
    [join(repository, "test/shop/till/maven-metadata-local.xml")]: "",
  });
  await init(cli);
  await cli.flywheel("config", "set", "sandbox.mode", "off");
  const { exitCode, stdout } = await cli.flywheel("doctor");
  expect(exitCode).toBe(1);
  expect(stdout).toContain(`a build of test.shop:till in ${repository}/test/shop/till`);
});

test("Gradle, while the owner's daemon is at hand", SLOW, async (context) => {
  const cli = project(context, ["gradle"], {
    ...SOURCES,
    "settings.gradle": "include 'till', 'shop'\n",
    "till/build.gradle": "plugins { id 'java' }\n",
    "shop/build.gradle": `plugins { id 'java' }
      repositories { mavenCentral() }
      dependencies { implementation project(':till'); testImplementation 'junit:junit:4.13.2' }\n`,
  });
  try {
    await cli.sh("gradle --daemon -Dorg.gradle.daemon.idletimeout=300000 help");
    await landsGoodAndHoldsBroken(cli, SOURCE, "gradle --daemon test");
  } finally {
    await cli.sh("gradle --stop");
  }
});
