import { Redo2, Undo2 } from "lucide";
import { useEffect } from "preact/hooks";
import { IconButton, isShortcut } from "../kit";
import { redo, undo } from "./saving";
import { useHistory } from "./store";

/** A box keeps these keys for the letters in it. */
const isTyping = ({ target }: Event) =>
  !!(target as Element).closest?.(
    "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range], [type=file]), dialog",
  );

function onKey(event: KeyboardEvent): void {
  const isUndo = isShortcut("Ctrl+Z", event);
  const isRedo = isShortcut("Ctrl+Shift+Z", event) || isShortcut("Ctrl+Y", event);
  if (!(isUndo || isRedo) || event.defaultPrevented || isTyping(event)) return;
  event.preventDefault();
  void (isUndo ? undo() : redo());
}

/** The game is in a frame, whose keys do not reach this page. */
function listenInFrame({ target }: Event): void {
  if (target instanceof HTMLIFrameElement) target.contentDocument?.addEventListener("keydown", onKey);
}

/** Undo and Redo, of edits to the files. Moves in the game have the timeline. */
export function HistoryButtons() {
  const next = useHistory();
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("keydown", onKey, stop);
    document.addEventListener("load", listenInFrame, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
  const label = (verb: string, edit?: string) => (edit ? `${verb}: ${edit}` : `${verb} an edit`);
  return (
    <div class="s-row studio-moves">
      <IconButton icon={Undo2} label={label("Undo", next.undo)} disabled={!next.undo} onClick={undo} />
      <IconButton icon={Redo2} label={label("Redo", next.redo)} disabled={!next.redo} onClick={redo} />
    </div>
  );
}
