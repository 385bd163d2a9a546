import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { BattleView } from "../protocol";
import { slideFrom } from "./effects";
import { beatsOf, Show } from "./show";
import type { BattleProps } from "./stage";

/** Plays each reply as it comes, and redraws the screen as the show goes on. */
export function useShow({ shell: { game, content }, reply, recalled }: BattleProps): Show {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [first] = useState(reply);
  // The shell mounts the screen only with a battle or with beats.
  const [show] = useState(
    () => new Show(beatsOf(reply, true)[0]?.battle ?? (reply.view.battle as BattleView), content, redraw, game.sound),
  );
  show.content = content;
  useMemo(() => {
    show.events = [...(recalled?.log ?? [])];
  }, [recalled]);

  useLayoutEffect(() => {
    void show.play(reply, beatsOf(reply, reply === first));
    return () => show.stop();
  }, [reply]);

  useLayoutEffect(() => {
    if (show.places) slideFrom(show.places);
    show.places = undefined;
  });
  return show;
}
