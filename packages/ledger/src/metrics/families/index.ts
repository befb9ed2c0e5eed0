import { capacity } from "./capacity.js";
import { cost } from "./cost.js";
import { flow } from "./flow.js";
import { quality } from "./quality.js";
import { reliability } from "./reliability.js";

export const definitions = [...flow, ...quality, ...reliability, ...cost, ...capacity];

export type MetricId = (typeof definitions)[number]["id"];
