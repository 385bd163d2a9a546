import type { Description, View } from "../protocol";

/** False where one event has led to the next all along, so that there is no turn worth counting. */
export const hasTurns = ({ cards, actions }: Description, { reign }: View) => cards + actions.length + reign.age > 0;
