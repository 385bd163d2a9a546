// Typing a value of the game. Only the studio's own page imports this, so no player downloads the editor.
export { EditableAt, PlacePopover } from "./at-place";
export { changeTo } from "./change";
export { CodeBox, problemLine } from "./code-box";
export { Editable } from "./editable";
export { allowStyles, type Finish, isWords, type Problem } from "./editor";
export { Facts } from "./facts";
export type { Holds } from "./help";
export { type Anchor, Popover } from "./popover";
export { useDraft } from "./use-draft";
export { ValueField } from "./value-field";
