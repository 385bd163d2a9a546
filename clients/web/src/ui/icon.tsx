/** Outlines of the interface's own, on the same 512 grid as those imported from "icon:name". */
export const glyphs = {
  menu: "M72 112h368v48H72zM72 232h368v48H72zM72 352h368v48H72z",
  close: "m131 97 125 125L381 97l34 34-125 125 125 125-34 34-125-125-125 125-34-34 125-125L97 131z",
  left: "m322 72 38 38-146 146 146 146-38 38-184-184z",
  right: "m190 72-38 38 146 146-146 146 38 38 184-184z",
  up: "m256 120 176 256H80z",
  down: "m256 392 176-256H80z",
  check: "m64 272 44-44 92 92 204-204 44 44-248 248z",
};

/** A picture in the text's colour and size. It is decoration: say what it means in words beside it. */
export function Icon({ path, class: className }: { path: string; class?: string }) {
  return (
    <svg class={className ? `icon ${className}` : "icon"} viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
