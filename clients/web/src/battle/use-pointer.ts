import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useEvents } from "../input/listen";
import { centreOf } from "./effects";
import { aimedAt, arePlaces, type Move, takesTarget } from "./moves";
import type { Stage } from "./stage";

const dragAfter = 10; // pixels
const slip = 40;
const longPress = 500; // milliseconds

interface Grip {
  pointer: number;
  token: HTMLElement;
  id: number;
  x: number;
  y: number;
  timer?: number;
  /** Set once the press has become a drag. An aimed move draws an arrow; any other carries its card. */
  move?: Move;
  aimed?: boolean;
  /** Whether it has been further than a hand slips. */
  meant?: boolean;
  /** It has no move, and the player has been told why. */
  refused?: boolean;
}

/** The id of the card or fighter that an element shows or belongs to, or 0. */
export function idAt(target: EventTarget | null): number {
  const { piece, reads } =
    (target instanceof Element && target.closest<HTMLElement>("[data-piece], [data-reads]")?.dataset) || {};
  return Number(piece ?? reads ?? 0);
}

/** The gap on the board in which a card that is dropped at a point would land. */
function gapNear(x: number, y: number): HTMLElement | undefined {
  const distance = (gap: Element) => Math.hypot(centreOf(gap)[0] - x, centreOf(gap)[1] - y);
  return [...document.querySelectorAll<HTMLElement>("button.battle-gap")].sort((a, b) => distance(a) - distance(b))[0];
}

/** Hovering, dragging, holding and right clicks. Plain clicks are left to the buttons. */
export function usePointer(root: RefObject<HTMLElement | null>, stage: Stage): void {
  const { table, controls, look, open, hurry } = stage;
  const press = useRef<{ grip?: Grip; swallowClick?: boolean }>({}).current;

  function release(): Grip | undefined {
    const was = press.grip;
    press.grip = undefined;
    clearTimeout(was?.timer);
    root.current?.removeAttribute("data-dragging");
    return was;
  }

  function putBack(token: HTMLElement): void {
    token.removeAttribute("data-carried");
    token.style.translate = "";
  }

  function abandon(): void {
    const was = release();
    if (!was?.move) return;
    putBack(was.token);
    controls.cancel();
  }

  function pointerdown(event: PointerEvent) {
    if (press.grip) return abandon(); // a second finger
    press.swallowClick = false;
    const token = (event.target as Element).closest<HTMLElement>(".battle [data-piece]");
    if (!token || event.button !== 0) return;
    hurry();
    const id = idAt(token);
    press.grip = { pointer: event.pointerId, token, id, x: event.clientX, y: event.clientY };
    if (event.pointerType === "mouse") return;
    press.grip.timer = window.setTimeout(() => {
      release();
      press.swallowClick = true;
      open({ kind: "details", id });
    }, longPress);
  }

  function beginDrag(held: Grip) {
    clearTimeout(held.timer);
    if (controls.aiming?.actions.has(held.id) || table.battle.mulligan || held.refused) return;
    const own = controls.movesFrom(held.id);
    if (own.length === 0 && !controls.busy && controls.isOwn(held.id)) {
      held.refused = press.swallowClick = true;
      look(0);
      return void controls.refuse(held.id);
    }
    const placed = arePlaces(own);
    const move = own.find(({ type }) => type === "Attack") ?? (own.length === 1 || placed ? own.at(-1) : undefined);
    held.aimed = move && !placed && [...move.actions.keys()].some((id) => table.isLaidOut(id));
    if (!move || !(held.aimed || held.token.closest(".battle-hand"))) return;
    held.move = move;
    press.swallowClick = true;
    look(0);
    root.current?.setAttribute("data-dragging", held.aimed ? "arrow" : "card");
    if (held.aimed) return controls.start(move);
    if (placed) controls.pickUp(held.id);
    else controls.cancel();
    held.token.setAttribute("data-carried", "");
  }

  function pointermove(event: PointerEvent) {
    if (!press.grip?.move && !press.grip?.refused && event.pointerType !== "touch") look(idAt(event.target));
    if (press.grip?.pointer !== event.pointerId) return;
    if (event.buttons === 0) return abandon(); // it was let go where the page could not see
    const [x, y] = [event.clientX - press.grip.x, event.clientY - press.grip.y];
    if (!press.grip.move && Math.hypot(x, y) > dragAfter) beginDrag(press.grip);
    press.grip.meant ||= Math.hypot(x, y) > slip;
    if (press.grip.move && !press.grip.aimed) press.grip.token.style.translate = `${x}px ${y}px`;
    const near = press.grip.move && gapNear(event.clientX, event.clientY);
    for (const gap of document.querySelectorAll(".battle-gap")) gap.toggleAttribute("data-near", gap === near);
  }

  function pointerup(event: PointerEvent) {
    const was = press.grip?.pointer === event.pointerId ? release() : undefined;
    if (!was?.move) return;
    const { token } = was;
    const [x, y] = [event.clientX, event.clientY];
    const move = controls.placing?.find(({ index }) => index === Number(gapNear(x, y)?.dataset.place)) ?? was.move;
    if (was.aimed) {
      const under = idAt(document.elementFromPoint(x, y));
      // A click with an unsteady hand: the card stays picked up.
      if (!was.meant && under === was.id) return;
      const action = move.actions.get(under);
      if (action) return void controls.send(action);
      return void (under && under !== was.id ? controls.refuse(under, aimedAt(move, under)) : controls.cancel());
    }
    const hand = token.closest(".battle-hand")?.getBoundingClientRect();
    const onTable = hand && x > 0 && x < innerWidth && y > 0 && y < hand.top;
    if (onTable && !takesTarget(move)) {
      // The card stays where it was dropped, so that it flies to its place from there.
      return void controls.send(move.actions.get(0)).then(() => setTimeout(putBack, 400, token));
    }
    putBack(token);
    if (onTable) controls.start(move);
    else if (was.meant) controls.cancel();
  }

  function click(event: MouseEvent) {
    if (press.swallowClick && event.detail > 0) return event.stopPropagation();
    const target = event.target as Element;
    if (!target.closest(".battle") || target.closest("button, dialog, .battle-side, .battle-tray")) return;
    look(idAt(target));
    controls.cancel();
  }

  function contextmenu(event: MouseEvent): void {
    const id = idAt(event.target);
    if (!id && !controls.picked && !press.grip) return;
    event.preventDefault();
    const byFinger = (event as PointerEvent).pointerType === "touch";
    if (press.grip?.timer || (press.swallowClick && !press.grip && byFinger)) return; // a long press
    if (press.grip?.move || controls.picked) {
      abandon();
      controls.cancel();
    } else open({ kind: "details", id });
  }

  function keydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !press.grip?.move) return;
    event.preventDefault();
    abandon();
  }

  const handlers = { pointerdown, pointermove, pointerup, pointercancel: abandon, click, contextmenu, keydown };
  useEvents(handlers, { capture: true });
  useEvents({ blur: abandon });
  useLayoutEffect(() => () => void release(), []);
}
