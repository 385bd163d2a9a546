import type { ComponentProps } from "preact";
import { t, type Word } from "../words";
import { Icon } from "./icon";

type Props = Omit<ComponentProps<"button">, "class"> & { class?: string };

interface Looks {
  kind?: "primary" | "plain" | "quiet";
  icon?: string;
  /** One of the client's own words, ahead of any children. */
  word?: Word;
}

export function Button({ kind = "plain", icon, word, class: className = "", children, ...rest }: Props & Looks) {
  return (
    <button type="button" class={`button button-${kind} ${className}`} {...rest}>
      {icon && <Icon path={icon} />}
      {word && t(word)}
      {children}
    </button>
  );
}

/** A round button that shows only an icon. */
export function IconButton({ icon, label, class: className = "", ...rest }: Props & { icon: string; label: string }) {
  return (
    <button type="button" class={`icon-button ${className}`} aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </button>
  );
}
