const preference = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the player asked for less motion. Styles follow by themselves: the --fast, --normal and --slow tokens become 0. */
export function reducedMotion(): boolean {
  return preference.matches;
}
