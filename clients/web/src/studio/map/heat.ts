import type { Showings, ShownNode } from "../shapes";

/** Each step is ten times the last, so that one colour means the same in any game. */
export const heatSteps = [
  "Never",
  "Under once in 100 runs",
  "Under once in 10 runs",
  "Under once a run",
  "1 to 10 a run",
  "More",
];

export interface Heat {
  /** Into `heatSteps`. */
  step: number;
  short: string;
  sentence: string;
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** How often a node came up, if it is a card or an event. */
export function heatOf(node: ShownNode, reach?: Showings): Heat | undefined {
  if (!reach?.runs || !(node.keys || node.kind === "event")) return undefined;
  const counts = node.keys ? reach.cards : reach.events;
  const times = (node.keys ?? [node.name]).reduce((sum, key) => sum + (Object.hasOwn(counts, key) ? (counts[key] ?? 0) : 0), 0);
  if (times === 0) return { step: 0, short: "never", sentence: `Never came up in ${reach.runs.toLocaleString("en")} runs` };
  const rate = times / reach.runs;
  const step = 1 + [0.01, 0.1, 1, 10].filter((least) => rate >= least).length;
  return rate >= 0.5
    ? { step, short: `${figure.format(rate)}×`, sentence: `Comes up ${figure.format(rate)} times a run` }
    : { step, short: `1 in ${figure.format(1 / rate)}`, sentence: `Comes up once in ${figure.format(1 / rate)} runs` };
}
