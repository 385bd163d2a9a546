import { createAvatar } from "@dicebear/core";
import * as lorelei from "@dicebear/lorelei";
import { Icon } from "../ui/icon";
import { artUrl } from "./assets";
import { hueOf } from "./hash";
import { iconFor } from "./vocabulary";

interface Props {
  id: string;
  /** The name of the game's own picture, which is shown if it exists. */
  art?: string;
  /** Names, titles and tags, whose words choose what is drawn otherwise. */
  words?: string[];
  class?: string;
}

/** A character, filling the box that its parent gives it. */
export function Portrait({ id, art, class: className = "" }: Props) {
  const url = artUrl(art, id) ?? createAvatar(lorelei, { seed: id }).toDataUri();
  return (
    <span class={`picture ${className}`} style={{ "--hue": hueOf(id) }}>
      <img src={url} alt="" draggable={false} />
    </span>
  );
}

/** A thing, such as a battle card, filling the box that its parent gives it. */
export function Picture({ id, art, words = [], class: className = "" }: Props) {
  const url = artUrl(art);
  return (
    <span class={`picture ${className}`} style={{ "--hue": hueOf(id) }}>
      {url ? <img src={url} alt="" draggable={false} /> : <Icon path={iconFor(id, ...words)} />}
    </span>
  );
}

/** A thing's small sign, the size of the text around it. */
export function Emblem({ id, art, words = [], class: className = "" }: Props) {
  const url = artUrl(art);
  return url ? <img class={`icon ${className}`} src={url} alt="" /> : <Icon class={className} path={iconFor(id, ...words)} />;
}
