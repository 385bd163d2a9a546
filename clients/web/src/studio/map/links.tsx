import type { ShownEdge } from "../shapes";
import { type Box, edgeKey, type Layout, type Point } from "./layout";

const at = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;
const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The way between two threads: out of the side of one box that faces the other, and into that one's. */
function across(from: Box, to: Box): Point[] {
  const sign = to.x + to.width / 2 >= from.x + from.width / 2 ? 1 : -1;
  const start = { x: from.x + (sign > 0 ? from.width : 0), y: from.y + from.height / 2 };
  const end = { x: to.x + (sign > 0 ? 0 : to.width), y: to.y + to.height / 2 };
  const lead = sign * Math.max(40, Math.abs(end.x - start.x) / 3);
  return [start, { x: start.x + lead, y: start.y }, { x: end.x - lead, y: end.y }, end];
}

/** A smooth line from the first point to the last, and its arrowhead. */
function outline(points: Point[]): [line: string, head: string] {
  const [start, before, end] = [points[0], points.at(-2), points.at(-1)];
  if (!start || !before || !end) return ["", ""];
  const bends = points
    .slice(1, -1)
    .map((bend, i, all) => `Q${at(bend)} ${at(i + 1 < all.length ? between(bend, all[i + 1] ?? end) : end)}`);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const barb = (turn: number) => at({ x: end.x - 10 * Math.cos(angle + turn), y: end.y - 10 * Math.sin(angle + turn) });
  return [`M${at(start)}${bends.join("") || `L${at(end)}`}`, `M${at(end)}L${barb(0.4)}L${barb(-0.4)}Z`];
}

/** Edges, as one path for each look, however many there are. */
export function Links({ edges, layout, class: className }: { edges: ShownEdge[]; layout: Layout; class: string }) {
  const paths = new Map<string, [string, string]>();
  for (const edge of edges) {
    const [route, from, to] = [layout.routes.get(edgeKey(edge)), layout.boxes.get(edge.from), layout.boxes.get(edge.to)];
    const [line, head] = outline(route?.points ?? (from && to ? across(from, to) : []));
    const look = `map-${edge.kind} ${route ? "" : "map-across"}`;
    const [lines, heads] = paths.get(look) ?? ["", ""];
    paths.set(look, [lines + line, heads + head]);
  }
  return (
    <svg class={`map-links ${className}`} width={layout.width} height={layout.height} aria-hidden="true">
      {[...paths].map(([look, [lines, heads]]) => (
        <g key={look} class={look}>
          <path class="map-line" d={lines} />
          <path class="map-head" d={heads} />
        </g>
      ))}
    </svg>
  );
}

export function Captions({ edges, layout }: { edges: ShownEdge[]; layout: Layout }) {
  return (
    <div class="map-captions" aria-hidden="true">
      {edges.map((edge) => {
        const spot = layout.routes.get(edgeKey(edge))?.caption;
        return (
          spot && (
            <span key={edgeKey(edge)} style={{ left: `${spot.x}px`, top: `${spot.y}px` }}>
              {edge.caption}
            </span>
          )
        );
      })}
    </div>
  );
}
