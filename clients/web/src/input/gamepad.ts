import { useLayoutEffect } from "preact/hooks";
import { dialogIsOpen } from "../ui/dialog";
import { useLatest } from "./listen";
import { steer } from "./steer";

/** The standard layout, by what each button is for. The left stick also gives the four directions. */
const layout = { confirm: 0, back: 1, x: 2, y: 3, previous: 4, next: 5, menu: 9, up: 12, down: 13, left: 14, right: 15 };

export type PadButton = keyof typeof layout;

export interface PadListener {
  /** A button went down. Return true to keep it from the usual handling: directions move the focus, and confirm clicks. */
  press?(button: PadButton): boolean | undefined;
  /** The left stick moved sideways, from -1 to 1. Whoever takes this gets no left and right from the stick. */
  lean?(x: number): void;
}

const deadZone = 0.2;
const pushed = 0.6;

const listeners: { current: PadListener }[] = [];
let held = new Set<string>();
let leaning = 0;
let polling = false;

/** Listens to every gamepad while the component is mounted and no dialog is open. The last to mount is asked first. */
export function useGamepad(listener: PadListener): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    listeners.unshift(latest);
    return () => void listeners.splice(listeners.indexOf(latest), 1);
  }, []);
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const listening = dialogIsOpen() ? [] : listeners.map((listener) => listener.current);
  const leaner = listening.find((listener) => listener.lean);
  const axis = (i: number) => pads.map((pad) => pad.axes[i] ?? 0).find((value) => Math.abs(value) > deadZone) ?? 0;
  const [x, y] = [axis(0), axis(1)];
  const stick: Partial<Record<PadButton, boolean>> = { left: x < -pushed, right: x > pushed, up: y < -pushed, down: y > pushed };

  if (x !== leaning) leaner?.lean?.(x);
  leaning = x;

  const before = held;
  held = new Set();
  for (const [button, index] of Object.entries(layout) as [PadButton, number][]) {
    const byButton = pads.some((pad) => pad.buttons[index]?.pressed);
    if (!byButton && !stick[button]) continue;
    held.add(button);
    if (before.has(button) || (!byButton && leaner && Math.abs(x) > deadZone)) continue;
    document.documentElement.dataset.input = "gamepad";
    if (!listening.some((listener) => listener.press?.(button))) steer(button);
  }
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

addEventListener("gamepadconnected", () => polling || poll());
addEventListener("pointerdown", () => delete document.documentElement.dataset.input);
