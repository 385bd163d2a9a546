import { plain } from "./rich";

const kept = 12;

const region = document.createElement("div");
region.className = "sr-only";
region.id = "announcements";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Has a screen reader say something, after whatever it is saying. */
export function announce(text: string): void {
  if (!text) return;
  const line = document.createElement("p");
  line.textContent = plain(text);
  region.append(line);
  while (region.childElementCount > kept) region.firstElementChild?.remove();
}
