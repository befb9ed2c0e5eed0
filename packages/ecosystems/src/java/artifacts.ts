import { basename, dirname } from "node:path/posix";
import type { Element } from "@xmldom/xmldom";
import type { Project } from "../project.js";
import { GRADLE_FILES, POM } from "./detect.js";

/** What a module of the project is published as. */
export interface Artifact {
  readonly group: string;
  readonly name: string;
  /** Whether another module depends on it, and so could be given a published one. */
  readonly isDependency: boolean;
}

const child = (parent: Element | undefined, name: string) =>
  Array.from(parent?.childNodes ?? []).find((node): node is Element => node.nodeName === name);
const textOf = (parent: Element | undefined, name: string) => child(parent, name)?.textContent?.trim();

async function ofMaven({ files, parse }: Project): Promise<Artifact[]> {
  const paths = files.filter((path) => basename(path) === POM && !/(^|\/)src\//.test(path));
  if (paths.length === 0) return [];
  const { DOMParser } = await import("@xmldom/xmldom");
  const toElement = (text: string) => new DOMParser({ onError() {} }).parseFromString(text, "text/xml").documentElement;
  const poms = (await Promise.all(paths.map((path) => parse(path, toElement)))).filter(Boolean) as Element[];
  const property = (name: string) => poms.map((pom) => textOf(child(pom, "properties"), name)).find(Boolean);
  const expanded = (text = "") => text.replace(/\$\{(.*?)\}/g, (whole, name) => property(name) ?? whole);
  const needed = (poms.length > 1 ? poms : []).flatMap((pom) =>
    Array.from(pom.getElementsByTagName("dependency"), (each) => expanded(textOf(each, "artifactId"))),
  );
  return poms.map((pom) => {
    const name = expanded(textOf(pom, "artifactId"));
    const group = expanded(textOf(pom, "groupId") ?? textOf(child(pom, "parent"), "groupId"));
    return { group, name, isDependency: needed.includes(name) };
  });
}

/** A Gradle build is a program, so this goes by how nearly all of them are written. */
async function ofGradle({ files, read }: Project): Promise<Artifact[]> {
  const scripts = files.filter((path) => GRADLE_FILES.includes(basename(path)));
  if (scripts.length === 0) return [];
  const properties = files.filter((path) => basename(path) === "gradle.properties");
  const text = (await Promise.all([...scripts, ...properties].map(read))).join("\n");
  const valuesOf = (key: string) =>
    Array.from(
      text.matchAll(new RegExp(`(?:^|[{;])\\s*(?:${key})[ \\t=]+["']?([\\w.-]+)`, "gim")),
      ([, value = ""]) => value,
    );
  const names = [...valuesOf("rootProject\\.name|artifactId"), ...scripts.map((path) => basename(dirname(path)))];
  return valuesOf("group|groupId").flatMap((group) =>
    names.map((name) => ({ group, name, isDependency: text.includes(`${group}:${name}:`) })),
  );
}

/** The project's artifacts. Their names become paths, so only plain ones count. */
export async function artifactsOf(project: Project): Promise<Artifact[]> {
  const all = [...(await ofMaven(project)), ...(await ofGradle(project))];
  return all.filter(({ group, name }) => [group, name].every((word) => /^\w[\w.-]*$/.test(word)));
}
