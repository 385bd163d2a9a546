import breakthrough from "icon:broken-shield";
import cannot from "icon:cancel";
import lethal from "icon:death-skull";
import drain from "icon:drop";
import energy from "icon:electric";
import hourglass from "icon:hourglass";
import ward from "icon:magic-shield";
import guard from "icon:shield";
import charge from "icon:sprint";

export { default as swords } from "icon:crossed-swords";
export { default as crosshair } from "icon:crosshair";
export { default as skip } from "icon:fast-forward-button";
export { default as heart } from "icon:hearts";
export { default as help } from "icon:help";
export { default as bulb } from "icon:light-bulb";
export { default as asleep } from "icon:night-sleep";
export { default as hand } from "icon:poker-hand";
export { default as star } from "icon:round-star";
export { default as scroll } from "icon:scroll-unfurled";
export { default as deck } from "icon:stack";
export { default as tombstone } from "icon:tombstone";
export { energy, hourglass, lethal as skull };

/** For the keywords, and the other terms that the reader explains. */
export const terms: Partial<Record<string, string>> = {
  Charge: charge,
  Guard: guard,
  Ward: ward,
  Lethal: lethal,
  Drain: drain,
  Breakthrough: breakthrough,
  CannotAttack: cannot,
  countdown: hourglass,
  supply: energy,
  fatigue: lethal,
};
