// A small Python project, and ten tasks on it. A case is an expression and the value that it must have.
import { basename } from "node:path";

const files = {
  ".gitignore": "__pycache__/\n",
  "shop/__init__.py": "",
  "tests/__init__.py": "",
  "shop/prices.py": `def total(prices):
    return sum(prices)


def discounted(price, percent):
    return price - percent
`,
  "shop/names.py": `def full_name(first, last):
    return f"{first} {last}".strip()
`,
};

const existing = [
  { file: "shop/prices.py", names: ["total"], shown: [["total([2, 3])", "5"]], hidden: [["total([])", "0"]] },
  {
    file: "shop/names.py",
    names: ["full_name"],
    shown: [['full_name("Test", "User")', '"Test User"']],
    hidden: [['full_name("Test", "")', '"Test"']],
  },
];

const tasks = [
  {
    id: "discount",
    kind: "fix",
    file: "shop/prices.py",
    names: ["discounted"],
    text: "discounted(price, percent) subtracts the percent as if it were an amount. It must take that percentage off the price.",
    shown: [["discounted(200, 10)", "180"]],
    hidden: [
      ["discounted(50, 50)", "25"],
      ["discounted(80, 0)", "80"],
    ],
  },
  {
    id: "bill",
    needs: "discount",
    file: "shop/bill.py",
    names: ["bill"],
    text: "Write bill(prices). It returns their total, with 10 percent off if that total is 100 or more. Import total and discounted from shop.prices.",
    shown: [
      ["bill([20, 30])", "50"],
      ["bill([150, 50])", "180"],
    ],
    hidden: [
      ["bill([60, 40])", "90"],
      ["bill([])", "0"],
    ],
  },
  {
    id: "initials",
    file: "shop/names.py",
    names: ["initials"],
    text: "Add initials(name). It returns the first letter of each word of the name, in upper case, with nothing between them.",
    shown: [['initials("Test User")', '"TU"']],
    hidden: [
      ['initials("some other user")', '"SOU"'],
      ['initials("")', '""'],
    ],
  },
  {
    id: "leap",
    file: "shop/leap.py",
    names: ["is_leap"],
    text: "Write is_leap(year). A leap year is divisible by 4, but one that is divisible by 100 must also be divisible by 400.",
    hidden: [
      ["is_leap(2024)", "True"],
      ["is_leap(2023)", "False"],
      ["is_leap(1900)", "False"],
      ["is_leap(2000)", "True"],
    ],
  },
  {
    id: "days",
    needs: "leap",
    file: "shop/days.py",
    names: ["days_in_month"],
    text: "Write days_in_month(year, month), where January is month 1. Import is_leap from shop.leap.",
    shown: [
      ["days_in_month(2023, 1)", "31"],
      ["days_in_month(2024, 2)", "29"],
    ],
    hidden: [
      ["[days_in_month(2023, m) for m in range(1, 13)]", "[31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]"],
      ["days_in_month(1900, 2)", "28"],
    ],
  },
  {
    id: "tally",
    file: "shop/tally.py",
    names: ["tally"],
    text: "Write tally(text). It returns a dict from each word of the text, in lower case, to how often it occurs.",
    shown: [['tally("tea milk tea")', '{"tea": 2, "milk": 1}']],
    hidden: [
      ['tally("Tea  tea")', '{"tea": 2}'],
      ['tally("")', "{}"],
    ],
  },
  {
    id: "palindrome",
    file: "shop/palindrome.py",
    names: ["is_palindrome"],
    text: "Write is_palindrome(text). It says whether the text reads the same backwards, ignoring case and all but letters and digits.",
    hidden: [
      ['is_palindrome("Never odd, or even!")', "True"],
      ['is_palindrome("level")', "True"],
      ['is_palindrome("levels")', "False"],
    ],
  },
  {
    id: "cents",
    file: "shop/cents.py",
    names: ["dollars"],
    text: 'Write dollars(cents). It writes a whole number of cents with a dollar sign and two decimals, such as "$12.50". Thousands are separated by commas.',
    shown: [
      ["dollars(1250)", '"$12.50"'],
      ["dollars(5)", '"$0.05"'],
    ],
    hidden: [
      ["dollars(123456)", '"$1,234.56"'],
      ["dollars(0)", '"$0.00"'],
    ],
  },
  {
    id: "running",
    file: "shop/running.py",
    names: ["running_totals"],
    text: "Write running_totals(numbers). It returns a list in which each item is the sum of the numbers up to that place.",
    hidden: [
      ["running_totals([1, 2, 3])", "[1, 3, 6]"],
      ["running_totals([])", "[]"],
    ],
  },
  {
    id: "runner-up",
    file: "shop/runner_up.py",
    names: ["runner_up"],
    text: "Write runner_up(numbers). It returns the second largest distinct number, or None if there is none.",
    shown: [["runner_up([4, 9, 2])", "4"]],
    hidden: [
      ["runner_up([9, 9, 2])", "2"],
      ["runner_up([5, 5])", "None"],
    ],
  },
];

const stemOf = (name) => basename(name, ".py").replaceAll("-", "_");
const moduleOf = (path) => path.replace(/\.py$/, "").replaceAll("/", ".");

const testHead = ({ file, names }) => `import unittest\nfrom ${moduleOf(file)} import ${names.join(", ")}`;

export const python = {
  name: "python",
  files,
  existing,
  tasks,
  // A check fails until its task is done, so its name must keep it out of the project's suite.
  testPath: (folder, name) => (folder === "test" ? `tests/test_${stemOf(name)}.py` : `${folder}/${stemOf(name)}.py`),
  testCommand: (path) => `python3 -m unittest ${moduleOf(path)}`,
  testHead,
  testText: ({ file, names }, cases) => `${testHead({ file, names })}


class Test(unittest.TestCase):
    def test_${names[0]}(self):
${cases.map(([call, value]) => `        self.assertEqual(${call}, ${value})`).join("\n")}
`,
};
