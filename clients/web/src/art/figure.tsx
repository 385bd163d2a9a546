import peeps from "peeps:./peeps.json";
import { bust, collars, hats, type Shape } from "./costume";
import type { Looks } from "./looks";

function Layer({ shapes = [], at, ink }: { shapes?: Shape[]; at?: string; ink?: string }) {
  return (
    <g fill={ink} transform={at && `translate(${at})`}>
      {shapes.map(([paint, outline]) => (
        <path key={outline} class={paint} d={outline} />
      ))}
    </g>
  );
}

/** A head and shoulders: Open Peeps' features, in a costume of ours. */
export function Figure({ looks }: { looks: Looks }) {
  return (
    <svg
      class="figure"
      viewBox="-55 -90 880 880"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
      style={{ "--skin": looks.skin, "--hair": looks.hair }}
    >
      <Layer shapes={bust} />
      <Layer shapes={collars[looks.collar]} />
      <Layer shapes={peeps.head[looks.head]} at="156 62" ink={looks.ink} />
      <Layer shapes={peeps.face[looks.face]} at="315 248" />
      <Layer shapes={looks.beard ? peeps.facialHair[looks.beard] : []} at="279 400" ink={looks.ink} />
      <Layer shapes={looks.eyewear ? peeps.accessories[looks.eyewear] : []} at="203 303" />
      <Layer shapes={looks.hat && hats[looks.hat]} />
    </svg>
  );
}
