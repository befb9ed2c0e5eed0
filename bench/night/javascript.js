// A small JavaScript project, and ten tasks on it. A case is an expression and the value that it must have.
import { basename } from "node:path";

const files = {
  "package.json": `{ "name": "kit", "type": "module", "scripts": { "test": "node --test test/*.test.js" } }\n`,
  "src/text.js": `export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function countWords(text) {
  return text.split(" ").length;
}
`,
  "src/stats.js": `export function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
`,
};

const existing = [
  {
    file: "src/text.js",
    names: ["capitalize", "countWords"],
    shown: [
      ['capitalize("ada")', '"Ada"'],
      ['countWords("one two")', "2"],
    ],
    hidden: [['capitalize("aDA")', '"ADA"']],
  },
  { file: "src/stats.js", names: ["sum"], shown: [["sum([1, 2, 3])", "6"]], hidden: [["sum([])", "0"]] },
];

const tasks = [
  {
    id: "clamp",
    file: "src/clamp.js",
    names: ["clamp"],
    text: "Export clamp(value, low, high). It returns low if value is below low, high if value is above high, and otherwise value.",
    hidden: [
      ["clamp(5, 0, 10)", "5"],
      ["clamp(-3, 0, 10)", "0"],
      ["clamp(12, 0, 10)", "10"],
    ],
  },
  {
    id: "slugify",
    file: "src/slugify.js",
    names: ["slugify"],
    text: "Export slugify(text). It puts the text in lower case, and replaces each run of characters other than letters and digits with one dash. The result has no dash at either end.",
    shown: [
      ['slugify("Hello World")', '"hello-world"'],
      ['slugify("Top 10, again")', '"top-10-again"'],
    ],
    hidden: [
      ['slugify("  Why not?")', '"why-not"'],
      ['slugify("a.b")', '"a-b"'],
    ],
  },
  {
    id: "chunk",
    file: "src/chunk.js",
    names: ["chunk"],
    text: "Export chunk(list, size). It splits the list into lists of that size, of which the last may be shorter.",
    shown: [["chunk([1, 2, 3, 4], 2)", "[[1, 2], [3, 4]]"]],
    hidden: [
      ["chunk([1, 2, 3], 2)", "[[1, 2], [3]]"],
      ["chunk([], 3)", "[]"],
    ],
  },
  {
    id: "mean",
    file: "src/stats.js",
    names: ["mean"],
    text: "Add and export mean(numbers), which returns their average. The mean of an empty list is 0.",
    shown: [["mean([2, 4, 9])", "5"]],
    hidden: [
      ["mean([])", "0"],
      ["mean([1, 2])", "1.5"],
    ],
  },
  {
    id: "variance",
    needs: "mean",
    file: "src/variance.js",
    names: ["variance"],
    text: "Export variance(numbers), the mean of the squared distances from their mean. Import mean from ./stats.js.",
    shown: [["variance([1, 3])", "1"]],
    hidden: [
      ["variance([2, 4, 4, 4, 5, 5, 7, 9])", "4"],
      ["variance([5])", "0"],
    ],
  },
  {
    id: "count-words",
    kind: "fix",
    file: "src/text.js",
    names: ["countWords"],
    text: "countWords counts too many words if there are several spaces in a row, or spaces at either end. An empty text has 0 words.",
    shown: [['countWords("one   two")', "2"]],
    hidden: [
      ['countWords(" one two ")', "2"],
      ['countWords("")', "0"],
    ],
  },
  {
    id: "title-case",
    needs: "count-words",
    file: "src/text.js",
    names: ["titleCase"],
    text: "Add and export titleCase(text), which calls capitalize on each word. Words are separated by single spaces.",
    shown: [['titleCase("hello big world")', '"Hello Big World"']],
    hidden: [
      ['titleCase("the USA")', '"The USA"'],
      ['titleCase("")', '""'],
    ],
  },
  {
    id: "unique",
    file: "src/unique.js",
    names: ["unique"],
    text: "Export unique(list). It returns a new list without repeated items, in the order in which each was first seen.",
    hidden: [
      ["unique([3, 1, 3, 2, 1])", "[3, 1, 2]"],
      ["unique([])", "[]"],
    ],
  },
  {
    id: "clock",
    file: "src/clock.js",
    names: ["clock"],
    text: 'Export clock(seconds). It writes a whole number of seconds as minutes, a colon and two digits of seconds, such as "2:05". There are no hours.',
    shown: [
      ["clock(125)", '"2:05"'],
      ["clock(59)", '"0:59"'],
    ],
    hidden: [
      ["clock(0)", '"0:00"'],
      ["clock(3700)", '"61:40"'],
    ],
  },
  {
    id: "median",
    file: "src/median.js",
    names: ["median"],
    text: "Export median(numbers). It returns the middle number in order of size, or the average of the two middle ones.",
    shown: [
      ["median([3, 1, 2])", "2"],
      ["median([4, 1, 3, 2])", "2.5"],
    ],
    hidden: [
      ["median([10, 9, 100])", "10"],
      ["median([7])", "7"],
    ],
  },
];

const testHead = ({ file, names }) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${names.join(", ")} } from "../${file}";`;

export const javascript = {
  name: "javascript",
  files,
  existing,
  tasks,
  testPath: (folder, name) => `${folder}/${basename(name, ".js")}.test.js`,
  testCommand: (path) => `node --test ${path}`,
  testHead,
  testText: ({ file, names }, cases) => `${testHead({ file, names })}

test("${names.join(" and ")}", () => {
${cases.map(([call, value]) => `  assert.deepEqual(${call}, ${value});`).join("\n")}
});
`,
};
