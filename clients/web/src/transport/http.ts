import { type Reply, type Session, Unreachable } from "./engine";

/** Opens a session on `cardloom serve`. */
export async function openOverHttp(): Promise<Session> {
  const { session } = await post<{ session: string }>("sessions");
  return { send: (request) => post<Reply>(`sessions/${session}`, JSON.stringify(request)) };
}

async function post<Result>(url: string, body: string | null = null): Promise<Result> {
  try {
    const response = await fetch(url, { method: "POST", body, headers: { "Content-Type": "application/json" } });
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  } catch (cause) {
    throw new Unreachable("The server does not answer. Is cardloom serve still running?", { cause });
  }
}
