import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Move, takesTarget } from "./moves";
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
}

/** The id of the card or fighter that an element shows or belongs to, or 0. */
export function idAt(target: EventTarget | null): number {
  const { piece, reads } =
    (target instanceof Element && target.closest<HTMLElement>("[data-piece], [data-reads]")?.dataset) || {};
  return Number(piece ?? reads ?? 0);
}

/** Hovering, dragging, holding and right clicks. Plain clicks are left to the buttons. */
export function usePointer(root: RefObject<HTMLElement | null>, stage: Stage): void {
  const latest = useRef(stage);
  latest.current = stage;

  useLayoutEffect(() => {
    let grip: Grip | undefined;
    let swallowClick = false;

    function release(): Grip | undefined {
      const was = grip;
      grip = undefined;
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
      latest.current.controls.cancel();
    }

    function down(event: PointerEvent) {
      if (grip) return abandon(); // a second finger
      swallowClick = false;
      const token = (event.target as Element).closest<HTMLElement>(".battle [data-piece]");
      if (!token || event.button !== 0) return;
      latest.current.hurry();
      const id = idAt(token);
      grip = { pointer: event.pointerId, token, id, x: event.clientX, y: event.clientY };
      if (event.pointerType === "mouse") return;
      grip.timer = window.setTimeout(() => {
        release();
        swallowClick = true;
        latest.current.open({ kind: "details", id });
      }, longPress);
    }

    function beginDrag(held: Grip) {
      const { table, controls, look } = latest.current;
      clearTimeout(held.timer);
      const own = controls.aiming?.actions.has(held.id) ? [] : controls.movesFrom(held.id);
      const move = own.find(({ type }) => type === "Attack") ?? (own.length === 1 ? own[0] : undefined);
      held.aimed = move && [...move.actions.keys()].some((id) => table.isLaidOut(id));
      if (!move || !(held.aimed || held.token.closest(".battle-hand"))) return;
      held.move = move;
      swallowClick = true;
      look(0);
      root.current?.setAttribute("data-dragging", held.aimed ? "arrow" : "card");
      if (held.aimed) return controls.start(move);
      controls.cancel();
      held.token.setAttribute("data-carried", "");
    }

    function moved(event: PointerEvent) {
      if (!grip?.move && event.pointerType !== "touch") latest.current.look(idAt(event.target));
      if (grip?.pointer !== event.pointerId) return;
      if (event.buttons === 0) return abandon(); // it was let go where the page could not see
      const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
      if (!grip.move && Math.hypot(x, y) > dragAfter) beginDrag(grip);
      grip.meant ||= Math.hypot(x, y) > slip;
      if (grip.move && !grip.aimed) grip.token.style.translate = `${x}px ${y}px`;
    }

    function up(event: PointerEvent) {
      const was = grip?.pointer === event.pointerId ? release() : undefined;
      if (!was?.move) return;
      const { controls } = latest.current;
      const { move, token } = was;
      const [x, y] = [event.clientX, event.clientY];
      if (was.aimed) {
        const under = idAt(document.elementFromPoint(x, y));
        // A click with an unsteady hand: the card stays picked up.
        if (!was.meant && under === was.id) return;
        const action = move.actions.get(under);
        return void (action ? controls.send(action) : controls.cancel());
      }
      const hand = token.closest(".battle-hand")?.getBoundingClientRect();
      const onTable = hand && x > 0 && x < innerWidth && y > 0 && y < hand.top;
      if (onTable && !takesTarget(move)) {
        // The card stays where it was dropped, so that it flies to its place from there.
        return void controls.send(move.actions.get(0)).then(() => setTimeout(putBack, 400, token));
      }
      putBack(token);
      if (onTable) controls.start(move);
    }

    function clicked(event: MouseEvent) {
      if (swallowClick && event.detail > 0) return event.stopPropagation();
      const target = event.target as Element;
      if (!target.closest(".battle") || target.closest("button, dialog, .battle-side, .battle-tray")) return;
      latest.current.look(idAt(target));
      latest.current.controls.cancel();
    }

    function rightClicked(event: MouseEvent): void {
      const { controls, open } = latest.current;
      const id = idAt(event.target);
      if (!id && !controls.picked && !grip) return;
      event.preventDefault();
      if (grip?.timer || (swallowClick && !grip && (event as PointerEvent).pointerType === "touch")) return; // a long press
      if (grip?.move || controls.picked) {
        abandon();
        controls.cancel();
      } else open({ kind: "details", id });
    }

    function escaped(event: KeyboardEvent): void {
      if (event.key !== "Escape" || !grip?.move) return;
      event.preventDefault();
      abandon();
    }

    const listening = new AbortController();
    const first = { signal: listening.signal, capture: true };
    addEventListener("pointerdown", down, first);
    addEventListener("pointermove", moved, first);
    addEventListener("pointerup", up, first);
    addEventListener("pointercancel", abandon, first);
    addEventListener("click", clicked, first);
    addEventListener("contextmenu", rightClicked, first);
    addEventListener("keydown", escaped, first);
    addEventListener("blur", abandon, listening);
    return () => {
      release();
      listening.abort();
    };
  }, []);
}
