export type Keys = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Whether an event is a shortcut such as "Ctrl+Shift+D". On a Mac the command key does for Ctrl. */
export function isShortcut(shortcut: string, { key, code, ctrlKey, metaKey, altKey, shiftKey }: Keys): boolean {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  // A keyboard with no Latin letters has them where the American one has.
  const name = /^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key.replace("Backspace", "Delete").replace("Arrow", "");
  return shortcut.toLowerCase() === [...held, name].join("+").toLowerCase();
}
