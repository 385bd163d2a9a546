// Reading and changing the game's files.
export type { Address, EditOp as Op } from "../shapes";
export * from "./address";
export { apply, applyOrRefuse, canEdit, inTurn, redo, undo } from "./saving";
export { useHistory, useReading } from "./store";
export { useTrial } from "./use-trial";
