import type { ShownEdge, ShownNode } from "../shapes";
import { edgeWords } from "./graph";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The bends of an edge within a thread, and where its caption stands. */
export interface Route {
  points: Point[];
  caption?: Point;
}

export interface Layout extends Size {
  boxes: Map<string, Box>;
  /** By `edgeKey`. An edge between two threads has none. */
  routes: Map<string, Route>;
  regions: (Box & { name: string })[];
}

export const edgeKey = ({ from, to, kind }: ShownEdge) => `${from}\n${kind}\n${to}`;

/**
 * A layered drawing takes more than linear time, and nobody can follow a large one. So a story is cut into threads of at most
 * this many nodes, at its loosest links, and each thread is drawn alone.
 */
const threadNodes = 48;
const threadEdges = 2 * threadNodes;

const gaps = { loose: 16, thread: 56, region: 120, inRegion: 40 };

function sizeOf(node: ShownNode): Size {
  return node.text ? { width: 200, height: 68 } : { width: Math.min(200, 32 + 7.5 * node.title.length), height: 28 };
}

interface Thread {
  nodes: ShownNode[];
  edges: ShownEdge[];
}

/** Joins nodes along their tightest links first, while a thread has room. */
export function threadsOf(nodes: ShownNode[], edges: ShownEdge[]): Thread[] {
  const threads = new Map(nodes.map((node): [string, Thread] => [node.id, { nodes: [node], edges: [] }]));
  const tightness = Object.keys(edgeWords);
  const sorted = edges.toSorted((a, b) => tightness.indexOf(a.kind) - tightness.indexOf(b.kind));
  for (const { from, to } of sorted) {
    const [first, second] = [threads.get(from), threads.get(to)];
    if (!first || !second || first === second || first.nodes.length + second.nodes.length > threadNodes) continue;
    first.nodes.push(...second.nodes);
    for (const { id } of second.nodes) threads.set(id, first);
  }
  for (const edge of sorted) {
    const thread = threads.get(edge.from);
    if (thread && thread === threads.get(edge.to) && thread.edges.length < threadEdges) thread.edges.push(edge);
  }
  return [...new Set(threads.values())];
}

type Dagre = typeof import("@dagrejs/dagre");

function draw(dagre: Dagre, { nodes, edges }: Thread, rankdir: "LR" | "TB"): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 16, edgesep: 10, ranksep: rankdir === "LR" ? 44 : 32 });
  // By number, since the library keeps names in plain objects.
  const numbers = new Map(nodes.map(({ id }, i) => [id, String(i)]));
  const numberOf = (id: string) => numbers.get(id) ?? "";
  const ends = ({ from, to }: ShownEdge, i: number) => ({ v: numberOf(from), w: numberOf(to), name: String(i) });
  for (const [i, node] of nodes.entries()) graph.setNode(String(i), sizeOf(node));
  for (const [i, edge] of edges.entries()) {
    const lines = edge.caption.split("\n");
    const caption = { width: 6 * Math.max(...lines.map((line) => line.length)), height: 14 * lines.length, labelpos: "c" };
    graph.setEdge(ends(edge, i), { weight: edge.kind === "chains" ? 4 : 1, ...(edge.caption && caption) });
  }
  dagre.layout(graph);
  const corner = ({ x, y, width, height }: Box) => ({ x: x - width / 2, y: y - height / 2, width, height });
  const route = ({ points, x, y }: Route & Partial<Point>) => ({ points, caption: x && y ? { x, y } : undefined });
  const { width, height } = graph.graph() as Size;
  return {
    width,
    height,
    boxes: new Map(nodes.map(({ id }, i) => [id, corner(graph.node(String(i)) as Box)])),
    routes: new Map(edges.map((edge, i) => [edgeKey(edge), route(graph.edge(ends(edge, i)) as Route)])),
    regions: [],
  };
}

/** A thread runs to the right, unless it is too long to read in a panel and would be smaller running down. */
function drawToFit(dagre: Dagre, thread: Thread): Layout {
  const across = draw(dagre, thread, "LR");
  if (across.width < 900) return across;
  const down = draw(dagre, thread, "TB");
  return Math.max(down.width, down.height) < Math.max(across.width, across.height) ? down : across;
}

function alone(node: ShownNode): Layout {
  const size = sizeOf(node);
  return { ...size, boxes: new Map([[node.id, { x: 0, y: 0, ...size }]]), routes: new Map(), regions: [] };
}

/** Sets layouts side by side, each as high up as it will go, in about the shape of a window. */
function pack(parts: Layout[], gap: number): Layout {
  const area = parts.reduce((sum, part) => sum + (part.width + gap) * (part.height + gap), 0);
  const room = parts.reduce((most, part) => Math.max(most, part.width), Math.sqrt(area * 1.5));
  const whole: Layout = { width: 0, height: 0, boxes: new Map(), routes: new Map(), regions: [] };
  let skyline: Box[] = [];
  for (const part of parts) {
    const under = (x: number) => skyline.filter((box) => box.x < x + part.width + gap && x < box.x + box.width + gap);
    const at = [0, ...skyline.map((box) => box.x + box.width + gap)]
      .filter((x) => x + part.width <= room)
      .map((x) => ({ x, y: Math.max(0, ...under(x).map((box) => box.y + box.height + gap)) }))
      .reduce((best, spot) => ((spot.y - best.y || spot.x - best.x) < 0 ? spot : best));
    skyline = skyline.filter((box) => box.x < at.x || box.x + box.width > at.x + part.width);
    skyline.push({ ...at, width: part.width, height: part.height });
    add(whole, part, at);
  }
  return whole;
}

function add(whole: Layout, part: Layout, at: Point): void {
  const moved = <P extends Point>(point: P): P => ({ ...point, x: point.x + at.x, y: point.y + at.y });
  for (const [id, box] of part.boxes) whole.boxes.set(id, moved(box));
  for (const [key, { points, caption }] of part.routes) {
    whole.routes.set(key, { points: points.map(moved), caption: caption && moved(caption) });
  }
  whole.regions.push(...part.regions.map(moved));
  whole.width = Math.max(whole.width, at.x + part.width);
  whole.height = Math.max(whole.height, at.y + part.height);
}

/** Sets what has no link in rows, in the order of the files. */
function grid(nodes: ShownNode[], leastWidth: number): Layout {
  const whole: Layout = { width: 0, height: 0, boxes: new Map(), routes: new Map(), regions: [] };
  const [width, height] = [200 + gaps.loose, 68 + gaps.loose];
  const columns = Math.max(Math.floor(leastWidth / width), Math.ceil(Math.sqrt((1.5 * nodes.length * height) / width)));
  for (const [i, node] of nodes.entries())
    add(whole, alone(node), { x: (i % columns) * width, y: Math.floor(i / columns) * height });
  return whole;
}

function framed(name: string, inside: Layout): Layout {
  const size = { width: inside.width + 2 * gaps.inRegion, height: inside.height + 2 * gaps.inRegion };
  const whole: Layout = { ...size, boxes: new Map(), routes: new Map(), regions: [{ name, x: 0, y: 0, ...size }] };
  add(whole, inside, { x: gaps.inRegion, y: gaps.inRegion });
  return whole;
}

const tallestFirst = (a: Layout, b: Layout) => b.height - a.height;

/** Lays graphs out. It remembers the threads of the last, so that after an edit only those that changed are drawn again. */
export class Drafter {
  private drawn = new Map<string, Layout>();

  /** With `byGroup`, each group has a region. It pauses now and then, to keep the page alive, and throws if it is aborted. */
  async layOut(nodes: ShownNode[], edges: ShownEdge[], byGroup: boolean, signal: AbortSignal): Promise<Layout> {
    const dagre = await import("@dagrejs/dagre");
    const drawn = new Map<string, Layout>();
    const groups = new Map<string, ShownNode[]>();
    for (const node of nodes) {
      const name = (byGroup && node.group) || "";
      if (!groups.get(name)?.push(node)) groups.set(name, [node]);
    }
    let paused = performance.now();
    const regions: Layout[] = [];
    for (const [name, members] of groups) {
      const [linked, loose]: [Layout[], ShownNode[]] = [[], []];
      for (const thread of threadsOf(members, edges)) {
        if (thread.edges.length === 0) {
          loose.push(...thread.nodes);
          continue;
        }
        const key = JSON.stringify([byGroup, thread.nodes.map((node) => [node.id, sizeOf(node)]), thread.edges]);
        const layout = this.drawn.get(key) ?? (byGroup ? draw(dagre, thread, "LR") : drawToFit(dagre, thread));
        drawn.set(key, layout);
        linked.push(layout);
        if (performance.now() - paused > 30) {
          await new Promise((resume) => setTimeout(resume));
          paused = performance.now();
        }
        signal.throwIfAborted();
      }
      const whole = pack(linked.sort(tallestFirst), gaps.thread);
      if (loose.length > 0) add(whole, grid(loose, whole.width), { x: 0, y: whole.height && whole.height + gaps.thread });
      regions.push(groups.size > 1 ? framed(name || "no group", whole) : whole);
    }
    this.drawn = drawn;
    return pack(regions.sort(tallestFirst), gaps.region);
  }
}
