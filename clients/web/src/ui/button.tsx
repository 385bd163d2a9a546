import type { ComponentProps } from "preact";
import { Icon } from "./icon";

type Props = Omit<ComponentProps<"button">, "class"> & { class?: string };

export function Button({
  kind = "plain",
  icon,
  class: className = "",
  children,
  ...rest
}: Props & { kind?: "primary" | "plain" | "quiet"; icon?: string }) {
  return (
    <button type="button" class={`button button-${kind} ${className}`} {...rest}>
      {icon && <Icon path={icon} />}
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
