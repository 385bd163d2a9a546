import type { WhyNot } from "../../protocol";

const reasons: Partial<Record<string, string>> = {
  same_bearer: "spoke last",
  zero_weight: "no weight",
};

export const reasonOf = ({ reason }: WhyNot) => reasons[reason] ?? reason.replaceAll("_", " ");
