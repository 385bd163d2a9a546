import { CircleQuestionMark, FileText, Play, Route } from "lucide";
import type { Place, Subject } from "../shapes";
import { Button, Glyph } from "./controls";
import { useStudio } from "./studio";

/** A place as its author would look for it: by cell in a table, and else by line. */
const tableOf = ({ file, sheet }: Place) => (sheet ? `${file}, ${sheet}` : file);
const spotOf = ({ line, cell }: Place) => (cell ? ` ${cell}` : line ? `:${line}` : "");

export const placeName = (place: Place) => tableOf(place) + spotOf(place);

/** Says where something is written, and copies the path in the form that editors open. */
export function PlaceLink({ place, short }: { place: Place; short?: boolean }) {
  const { game, tell } = useStudio();
  const path = `${game.folder && `${game.folder}/`}${place.file}${place.sheet || !place.line ? "" : `:${place.line}:${place.column}`}`;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(path);
      tell(`Copied ${path}`);
    } catch {
      tell(path);
    }
  };
  return (
    <button type="button" class="s-place" title="Copy the path" onClick={copy}>
      <Glyph icon={FileText} />
      {short ? (
        <span class="s-place-short">
          <span class="s-clip">
            {tableOf(place.file.length > 24 ? { ...place, file: place.file.replace(/.*\//, "") } : place)}
          </span>
          {spotOf(place)}
        </span>
      ) : (
        placeName(place)
      )}
    </button>
  );
}

export const showWords: Partial<Record<string, string>> = { card: "Show", event: "Run", encounter: "Fight" };

/** What can be done with a subject in the game in play. */
export function SubjectActions({ subject: { kind, key }, inOdds }: { subject: Subject; inOdds?: boolean }) {
  const { content, move, takeTo, open } = useStudio();
  const subject = { kind, key };
  return (
    <>
      {showWords[kind] && (
        <Button icon={Play} title="At once, whatever its conditions" onClick={() => move("show", subject)}>
          {showWords[kind]} now
        </Button>
      )}
      {content.story && (showWords[kind] || kind === "objective" || kind === "ending") && (
        <Button icon={Route} title="Find real play that leads to it, and play that" onClick={() => takeTo(subject)}>
          Take me there
        </Button>
      )}
      {!inOdds && (kind === "card" || kind === "event") && (
        <Button icon={CircleQuestionMark} onClick={() => open("odds", subject)}>
          Its odds
        </Button>
      )}
    </>
  );
}
