import { CircleCheck, ExternalLink, PanelLeftClose, PanelLeftOpen, Redo2, RotateCcw, TriangleAlert, Undo2, Unplug } from "lucide";
import { useState } from "preact/hooks";
import { Rich } from "../../ui/rich";
import { Badge, Button, count, Glyph, IconButton, useStudio } from "../kit";
import type { Heard } from "../news";
import type { ReadingNews } from "../shapes";

interface Props {
  news: Heard;
  online: boolean;
  listing: boolean;
  setListing(listing: boolean): void;
  stageHidden: boolean;
  hideStage(hidden: boolean): void;
}

export function Bar({ news: { studio, game, reading }, online, listing, setListing, stageHidden, hideStage }: Props) {
  return (
    <header class="studio-bar">
      {game && (
        <IconButton
          icon={stageHidden ? PanelLeftOpen : PanelLeftClose}
          label={stageHidden ? "Show the game" : "Hide the game"}
          onClick={() => hideStage(!stageHidden)}
        />
      )}
      <h1 class="s-clip">
        <Rich text={game?.content.title ?? studio.name} />
      </h1>
      {game && <Moves />}
      <span class="s-spacer" />
      <span class="studio-reading s-clip" role="status">
        {!online ? (
          <span class="s-row studio-offline">
            <Glyph icon={Unplug} /> Waiting for cardloom serve…
          </span>
        ) : studio.bundled ? (
          <Badge>A bundled game: make your own with cardloom new</Badge>
        ) : (
          <span key={reading.number} class={reading.number > 1 ? "studio-fresh" : ""}>
            {lastReading(reading)}
          </span>
        )}
      </span>
      <Health reading={reading} listing={listing} toggle={() => setListing(!listing)} />
      {game && (
        <a class="s-button" href="../" target="_blank" rel="noreferrer" title="The game alone, with a save of its own">
          <Glyph icon={ExternalLink} /> Player's view
        </a>
      )}
    </header>
  );
}

function lastReading({ changed, broken }: ReadingNews): string {
  if (changed.length === 0) return "Watching the files";
  return `${broken ? "Could not reload" : "Reloaded"} ${changed.length === 1 ? changed[0] : count(changed.length, "file")}`;
}

function Health({ reading: { findings, broken }, listing, toggle }: { reading: ReadingNews; listing: boolean; toggle(): void }) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const words = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ");
  return (
    <span class="studio-health" data-tone={errors ? "bad" : warnings ? "accent" : "good"}>
      <Button icon={words ? TriangleAlert : CircleCheck} aria-expanded={listing || broken} onClick={toggle}>
        {words || "No findings"}
      </Button>
    </span>
  );
}

function Moves() {
  const { now, move } = useStudio();
  const [seed, setSeed] = useState("");
  const { battle } = now.view;
  const alone = !useStudio().content.story && battle?.encounter;
  const start = (event: Event) => {
    event.preventDefault();
    void move("start", {
      seed: seed.trim(),
      battle: alone ? { character: battle.players[0].character, encounter: alone } : null,
    });
  };
  return (
    <form class="s-row studio-moves" onSubmit={start}>
      <IconButton icon={Undo2} label="Step back" disabled={now.step === 0} onClick={() => move("go", { by: -1 })} />
      <IconButton icon={Redo2} label="Step forward" disabled={now.step === now.steps} onClick={() => move("go", { by: 1 })} />
      <Button submit icon={RotateCcw}>
        Restart
      </Button>
      <input
        class="s-input"
        aria-label="Seed"
        placeholder="any seed"
        inputMode="numeric"
        value={seed}
        onInput={({ currentTarget }) => setSeed(currentTarget.value)}
      />
    </form>
  );
}
