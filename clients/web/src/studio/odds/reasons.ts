export interface WhyNot {
  reason: string;
  detail: string;
}

export interface Score {
  priority: number;
  score: number;
  multiplier: number;
  weight: number;
}

const reasons: Partial<Record<string, string>> = {
  same_bearer: "spoke last",
  zero_weight: "no weight",
};

export const reasonOf = ({ reason }: WhyNot) => reasons[reason] ?? reason.replaceAll("_", " ");
