import { test } from "vitest";
import { driveMany } from "./many-units.js";

test("50 units with needs, failures and limits all land, and none is dispatched twice", () => driveMany(50));
