import type { IconNode } from "lucide";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Description } from "../../protocol";
import type { Playable, Trial } from "../news";

/** Something of the game, as one panel hands it to another. */
export interface Subject {
  kind: string;
  key: string;
}

export interface PanelProps {
  /** What another panel has asked this one to show. It is a new object at each asking. */
  subject?: Subject;
}

export interface Panel {
  id: string;
  title: string;
  icon: IconNode;
  /** Whether a game has anything for it. */
  suits?(content: Description): boolean;
  Component: ComponentType<PanelProps>;
}

export interface Studio extends Playable {
  content: Description;
  trial?: Trial;
  open(panel: string, subject?: Subject): void;
  /** Shows a message for a while. */
  tell(message: string, tone?: "bad" | "info"): void;
  /** Changes the game in play. If the server says no, the author is told why, and the result is undefined. */
  move<Result = true>(route: string, input: object): Promise<Result | undefined>;
  /** Searches for real play that leads to a subject, and plays it. */
  takeTo(subject: Subject): void;
}

export const StudioContext = createContext<Studio>(undefined as never);
export const useStudio = () => useContext(StudioContext);

/** Whether a panel is the one in sight. The others keep their state, and ask nothing. */
export const InSight = createContext(true);
