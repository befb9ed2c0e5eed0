import { expect, test } from "vitest";
import { picksNewCase } from "./new-cases.js";
import { outline } from "./outline.js";

const PATH = "tests/test_price.py";
const OLD = "def test_total():\n    assert total([1]) == 1\n";
const NEW = "\ndef test_refund_twice():\n    assert refund(2) == 4\n";

test.each([
  [OLD + NEW, `pytest ${PATH} -k refund_twice`, true],
  [`import decimal\n${OLD}${NEW}`, `pytest ${PATH}::test_refund_twice`, true],
  [OLD + NEW, `pytest ${PATH}`, false],
  [OLD + NEW, `pytest ${PATH} -k total`, false],
  [OLD.replace("== 1", ">= 0") + NEW, `pytest ${PATH} -k "total or refund_twice"`, false],
  [`${OLD}\n# pytest\n`, `pytest ${PATH}`, false],
])("a gate that picks a new case is known, case %#", (text, command, picks) => {
  const edit = { path: PATH, isAdded: false, isGone: false, was: outline(PATH, OLD), now: outline(PATH, text) };
  expect(picksNewCase(edit, command)).toBe(picks);
});
