import { ImagePlus } from "lucide";
import { useRef } from "preact/hooks";
import { call } from "../api";
import { Button, base64Of } from "../kit";
import { canEdit, write } from "./saving";

function givePicture(character: string, file: File | undefined): void {
  if (!file) return;
  void write(async () => `Saved ${await call("edit/picture", { character, name: file.name, data: await base64Of(file) })}`);
}

/** What an element needs for a picture to be dropped on it. It has `data-over` while one is held there. */
export function takesPicture(character: string | false) {
  if (!character || !canEdit()) return {};
  const take = (event: DragEvent) => {
    const isFile = !!event.dataTransfer?.types.includes("Files");
    if (isFile) event.preventDefault();
    (event.currentTarget as Element).toggleAttribute("data-over", isFile && event.type === "dragover");
    if (event.type === "drop") givePicture(character, event.dataTransfer?.files[0]);
  };
  return { onDragOver: take, onDragLeave: take, onDrop: take };
}

/** The way to give a character a picture without a mouse. */
export function PictureButton({ character }: { character: string }) {
  const chooser = useRef<HTMLInputElement>(null);
  if (!canEdit()) return null;
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    givePicture(character, currentTarget.files?.[0]);
    currentTarget.value = ""; // so that the same file can be chosen again
  };
  return (
    <>
      <input ref={chooser} type="file" accept="image/*" hidden onChange={choose} />
      <Button icon={ImagePlus} label="Choose a picture" title="Or drop one here" onClick={() => chooser.current?.click()} />
    </>
  );
}
