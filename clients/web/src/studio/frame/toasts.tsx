import { X } from "lucide";
import { useState } from "preact/hooks";
import { Button, count, IconButton, type Studio } from "../kit";
import type { WaySearch } from "./use-way";

interface Toast {
  message: string;
  tone?: "bad" | "info";
}

export function useToasts() {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const dismiss = (toast: Toast) => setToasts((all) => all.filter((other) => other !== toast));
  const tell: Studio["tell"] = (message, tone) => {
    const toast = { message, tone };
    setToasts((all) => [...all.filter((other) => other.message !== message).slice(-2), toast]);
    setTimeout(() => dismiss(toast), (tone === "bad" ? 8000 : 3000) + 50 * message.length);
  };
  return { toasts, tell, dismiss, clear: () => setToasts([]) };
}

export function Toasts({ toasts, dismiss, search }: { toasts: Toast[]; dismiss(toast: Toast): void; search?: WaySearch }) {
  return (
    <div class="studio-toasts" role="log" aria-label="Messages">
      {toasts.map((toast) => (
        <div key={toast.message} data-tone={toast.tone}>
          <p>{toast.message}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(toast)} />
        </div>
      ))}
      {search && (
        <div data-tone="info">
          <p>
            Looking for a way to <b class="s-code">{search.input.key}</b>…{" "}
            {!!search.progress && <span aria-hidden="true">{count(search.progress, "action")} tried</span>}
          </p>
          <Button onClick={search.stop}>Stop</Button>
        </div>
      )}
    </div>
  );
}
