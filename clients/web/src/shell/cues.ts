import { useEffect } from "preact/hooks";
import type { Served } from "../game/link";
import type { Sound } from "../sound/sound";
import { reducedMotion } from "../ui/motion";

/** The cues that are seen. */
const sights = new Map<string, Keyframe[]>([
  ["eff_shake", [0, -10, 9, -6, 4, 0].map((x) => ({ translate: `${x}px` }))],
  ["eff_flash", [{ filter: "brightness(2.2)" }, { filter: "none" }]],
]);

/** Plays the cues of each reply once, and keeps the right music going. */
export function useCues(sound: Sound, reply: Served | undefined, music: string): void {
  useEffect(() => sound.loop(music), [sound, music]);
  useEffect(() => {
    const cues = reply?.events.map(({ type, name }) => (type === "Cue" ? name : type === "ObjectiveAchieved" && "sfx_objective"));
    for (const cue of new Set(cues)) {
      if (!cue || cue.startsWith("mus_")) continue;
      sound.play(cue);
      const sight = sights.get(cue);
      if (sight && !reducedMotion()) document.getElementById("app")?.animate(sight, 450);
    }
  }, [sound, reply]);
}
