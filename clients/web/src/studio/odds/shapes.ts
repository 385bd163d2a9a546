// The shapes of internal/host/studio/odds.go, and of the protocol's odds within them.
import type { Subject } from "../kit";

export interface Request {
  action: string;
  hero: string;
}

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

export interface Row extends Subject {
  speaker?: string;
  text?: string;
  chance: number;
  came: boolean;
  why_not?: WhyNot;
  score?: Score;
  /** That an event usually answers. */
  action?: string;
}

export interface List {
  rows: Row[];
  matching: number;
  possible: number;
  sum: number;
}

export interface Working {
  hero: string;
  conditions: {
    condition: string;
    succeeded: boolean;
    found: string;
    adds: number;
    multiplies: number;
    priority?: number;
    after: Score;
  }[];
  total: Score;
  chance: number;
  why_not?: WhyNot;
  outranked_by: (Score & { name: string })[];
  rivals: (Score & { name: string })[];
}

export interface Odds {
  cards: List;
  events: List;
  /** In the last move, the last first. */
  made: Request[];
  request: Request;
  /** Whether that request was made, and is not supposed. */
  real: boolean;
  working?: Working[];
}

const reasons: Partial<Record<string, string>> = {
  same_bearer: "spoke last",
  zero_weight: "no weight",
};

export const reasonOf = ({ reason }: WhyNot) => reasons[reason] ?? reason.replaceAll("_", " ");
