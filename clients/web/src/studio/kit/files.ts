import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "../shapes";
import type { Studio } from "./studio";

/** What the studio can do with a game's files, even if the game has never started. */
export interface Files extends Pick<Studio, "tell"> {
  /** Where they are; "" if that is not known. */
  folder: string;
  /** Opens a place where it can be changed: in its table, or else beside the element that asks. */
  reveal(place: Place, from?: Element): void;
  /** The last cell that was asked for. It is a new object at each asking. */
  revealed?: Place;
}

export const FilesContext = createContext<Files>(undefined as never);
export const useFiles = () => useContext(FilesContext);

/** Gives a function that copies a place's path, in the form that editors open. */
export function useCopyPath({ file, sheet, line, column }: Place): () => Promise<void> {
  const { folder, tell } = useFiles();
  const path = `${folder && `${folder}/`}${file}${sheet || !line ? "" : `:${line}:${column}`}`;
  return async () => {
    try {
      await navigator.clipboard.writeText(path);
      tell(`Copied ${path}`);
    } catch {
      tell(path);
    }
  };
}

/** A file of the author's, as the server takes one. */
export const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
