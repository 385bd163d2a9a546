import { useLayoutEffect, useRef } from "preact/hooks";
import { useEvents } from "../input/listen";
import { centreOf, elementOf } from "./effects";

interface Props {
  from: number;
  /** Without it the arrow follows the pointer, or the focus from target to target. */
  to?: number;
  kind: "aim" | "threat" | "hint";
}

/** A card may be on its way somewhere; its slot is already there. */
const placeOf = (token: Element | null) => token?.closest("li") ?? token;

export function Arrow({ from, to, kind }: Props) {
  const ref = useRef<SVGSVGElement>(null);
  const pointer = useRef<[number, number]>(undefined);
  // Drawn by hand, so that a moving pointer redraws nothing else.
  const draw = (end?: [number, number]) => {
    const source = placeOf(elementOf(from));
    const [shaft, head] = ref.current?.children ?? [];
    const [x, y] = source ? centreOf(source) : [0, 0];
    const [toX, toY] = (source && end) || [x, y];
    const length = Math.hypot(toX - x, toY - y);
    const bendX = (x + toX) / 2 + (toX < x ? -1 : 1) * Math.abs(toY - y) * 0.12;
    const bendY = (y + toY) / 2 - Math.abs(toX - x) * 0.15;
    const angle = Math.atan2(toY - bendY, toX - bendX);
    ref.current?.setAttribute("visibility", length < 30 ? "hidden" : "visible");
    const neck = `${toX - 22 * Math.cos(angle)} ${toY - 22 * Math.sin(angle)}`;
    shaft?.setAttribute("d", `M${x} ${y}Q${bendX} ${bendY} ${neck}`);
    head?.setAttribute("transform", `translate(${toX} ${toY}) rotate(${(angle * 180) / Math.PI})`);
  };
  const settle = () => {
    const target = placeOf(to ? elementOf(to) : document.querySelector("[data-state=target]:focus"));
    draw(target ? centreOf(target) : pointer.current);
  };
  const follow = (event: PointerEvent) => {
    pointer.current = [event.clientX, event.clientY];
    draw(pointer.current);
  };
  useLayoutEffect(settle);
  useEvents({ resize: settle, focusin: settle, pointermove: to ? undefined : follow });
  return (
    <svg ref={ref} class="battle-arrow" data-kind={kind} aria-hidden="true">
      <path />
      <path d="M0 0-30-15-23 0-30 15z" />
    </svg>
  );
}
