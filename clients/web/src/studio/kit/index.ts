// What every panel is made of.
export type { Place, Subject } from "../shapes";
export * from "./controls";
export * from "./files";
export * from "./layout";
export * from "./shortcuts";
export * from "./studio";
export * from "./subjects";
export * from "./use-answer";
export * from "./words";
