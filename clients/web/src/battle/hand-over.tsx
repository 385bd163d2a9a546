import { Portrait } from "../art/picture";
import { useListKeys } from "../input/list-keys";
import { isSecondTap } from "../input/touch";
import { Prompt } from "../story/prompt";
import { Button } from "../ui/button";
import { Rich } from "../ui/rich";
import { type Line, Log } from "./log";
import type { Table } from "./table";

const linesShown = 8;

/** Stands in place of the table, so that no hand is on the page while the screen passes from one person to the other. */
export function HandOver({ table, text, lines, onReady }: { table: Table; text: string; lines: Line[]; onReady(): void }) {
  const root = useListKeys<HTMLElement>();
  const { id, art, name } = table.fighter(table.me);
  return (
    <main ref={root} class="hand-over">
      <span class="medallion">
        <Portrait id={id} art={art} words={[name]} />
      </span>
      <Prompt class="hand-over-text">
        <h1>
          <Rich text={text} />
        </h1>
      </Prompt>
      <Button word="battle-show-hand" kind="primary" data-default onClick={(click) => isSecondTap(click) || onReady()} />
      {lines.length > 0 && <Log lines={lines.slice(-linesShown)} me={table.me} />}
    </main>
  );
}
