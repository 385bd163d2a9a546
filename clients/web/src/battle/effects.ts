// The battle's animations. They only decorate: with reduced motion nothing moves, and numbers still appear where they apply.
import { reducedMotion } from "../ui/motion";

export const elementOf = (id = 0) => document.querySelector<HTMLElement>(`.battle [data-piece="${id}"]`);

export function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

const ease = "cubic-bezier(0.2, 0.7, 0.2, 1)";

/** Transforms add up, so that a card can be shaken while it slides. */
function move(element: Element | null, transforms: string[], duration: number, easing = ease): void {
  if (!reducedMotion()) element?.animate({ transform: transforms }, { duration, easing, composite: "add" });
}

function raise(element: Element, duration: number): void {
  for (const layer of [element.closest("li"), element.closest(".battle > *")]) layer?.animate({ zIndex: [6, 6] }, duration);
}

/** Adds a passing mark to the layer above the table. */
function spawn(kind: string, [x, y]: [number, number], frames: PropertyIndexedKeyframes, duration: number): HTMLElement {
  const mark = document.createElement("span");
  mark.className = `battle-mark battle-mark-${kind}`;
  Object.assign(mark.style, { left: `${x}px`, top: `${y}px` });
  document.querySelector(".battle-marks")?.append(mark);
  mark.animate(frames, duration).onfinish = () => mark.remove();
  return mark;
}

const marksOver = (id?: number) => document.querySelectorAll(`.battle-mark[data-over="${id}"]`);

/** A number or a few words that rise from a card or a fighter. */
export function float(id: number | undefined, text: string, kind: "damage" | "good" | "bad" | "energy"): void {
  const element = elementOf(id);
  if (!element) return;
  const [x, y] = centreOf(element);
  const stacked = marksOver(id).length % 3;
  const rise = ["scale(0.3)", "scale(1.25)", "none", "translateY(-0.5rem)", "translateY(-1rem)"];
  const frames = { opacity: [0, 1, 1, 1, 0], offset: [0, 0.1, 0.2, 0.8, 1], ...(!reducedMotion() && { transform: rise }) };
  const mark = spawn(kind, [x, y + stacked * (y < innerHeight / 2 ? 26 : -26)], frames, 1100);
  mark.dataset.over = String(id);
  mark.dir = "auto";
  mark.textContent = text;
  const half = mark.offsetWidth / 2;
  mark.style.left = `${Math.max(half, Math.min(x, innerWidth - half))}px`;
}

export function shake(id?: number): void {
  const jolts = [0, -7, 6, -4, 2, 0].map((x) => `translateX(${x}px) rotate(${x / 3}deg)`);
  move(elementOf(id), jolts, 340, "linear");
}

export function pulse(id?: number): void {
  move(elementOf(id), ["scale(1)", "scale(1.14)", "scale(1)"], 380, "ease-in-out");
}

/** The blow lands halfway through. */
export function lunge(id: number, target: number, duration: number): void {
  const [attacker, defender] = [elementOf(id), elementOf(target)];
  if (!attacker || !defender) return;
  const [[x, y], [toX, toY]] = [centreOf(attacker), centreOf(defender)];
  const along = (part: number, scale: number) => `translate(${(toX - x) * part}px, ${(toY - y) * part}px) scale(${scale})`;
  raise(attacker, duration);
  move(attacker, [along(0, 1), along(-0.06, 1.15), along(0.82, 1.1), along(0.25, 1.05), along(0, 1)], duration, "ease-in-out");
}

/** A streak of light from one thing to another. */
export function bolt(id: number, target: number, duration: number): void {
  const [from, to] = [elementOf(id), elementOf(target)];
  if (!from || !to || reducedMotion()) return;
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const turn = `rotate(${Math.atan2(toY - y, toX - x)}rad)`;
  const transform = [`translate(0, 0) ${turn}`, `translate(${toX - x}px, ${toY - y}px) ${turn}`];
  spawn("bolt", [x, y], { transform, easing: "ease-in" }, duration);
}

/** A card's going: broken, or else lifted away. */
export function vanish(id: number | undefined, broken: boolean, duration: number): void {
  const element = elementOf(id);
  if (!element) return;
  element.animate({ opacity: [1, 0.9, 0], ...(broken && { filter: ["none", "grayscale(1)", "grayscale(1)"] }) }, duration + 30);
  const gone = broken ? "translateY(12%) rotate(9deg) scale(0.7)" : "translateY(-45%) scale(1.2)";
  move(element, ["none", gone], duration + 30, "ease-in");
  // A neighbour will slide into its place, and must not seem to be the one that was hit.
  for (const mark of marksOver(id)) mark.animate({ opacity: 0 }, { duration, easing: "ease-in", fill: "forwards" });
  if (!broken || reducedMotion()) return;
  for (let shard = 0; shard < 9; shard++) {
    const flight = (reach: number) => `rotate(${shard * 40}deg) translateX(${reach}px) rotate(${reach * 4}deg)`;
    const transform = [flight(8), flight(element.offsetWidth * (0.6 + (shard % 3) * 0.2))];
    spawn("shard", centreOf(element), { transform, opacity: [1, 0], easing: "ease-out" }, 650);
  }
}

export type Places = Map<string | undefined, DOMRect>;

const cards = () => [...document.querySelectorAll<HTMLElement>(":is(.battle-hand, .battle-half) [data-piece]")];

export function measure(): Places {
  return new Map(cards().map((card) => [card.dataset.piece, card.getBoundingClientRect()]));
}

/** Slides each card from where it was. One that was nowhere comes out of the deck, or drops onto the board. */
export function slideFrom(places: Places): void {
  if (reducedMotion()) return;
  const deck = document.querySelector(".battle-mine .battle-deck")?.getBoundingClientRect();
  for (const [card, now] of cards().map((card) => [card, card.getBoundingClientRect()] as const)) {
    const was = places.get(card.dataset.piece) ?? (card.closest(".battle-hand") ? deck : undefined);
    if (!was) {
      card.animate({ opacity: [0, 1] }, 200);
      move(card, ["translateY(-30%) scale(1.5)", "none"], 380, "cubic-bezier(0.3, 1.4, 0.5, 1)");
      continue;
    }
    const [x, y] = [(was.left + was.right - now.left - now.right) / 2, (was.top + was.bottom - now.top - now.bottom) / 2];
    if (Math.hypot(x, y) > 2) move(card, [`translate(${x}px, ${y}px) scale(${was.width / now.width})`, "none"], 400);
  }
}
