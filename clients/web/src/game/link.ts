import type { Description, Reply, Request } from "../protocol";
import type { Engine } from "../transport/engine";

type Has<Fields extends keyof Reply> = Required<Pick<Reply, Fields>>;

/** The reply to a request that was served while a game is in play, with the fields that this request adds. */
export type Served<Added extends keyof Reply = never> = Reply & Has<"view" | "legal" | "events"> & Has<Added>;

/** The engine said no, and changed nothing. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The engine did not answer, and the game is as it was. */
export class Lost extends Error {}

/** Typed requests over a transport. */
export class Link {
  constructor(private readonly engine: Engine) {}

  async send<Added extends keyof Reply = never>(request: Request): Promise<Served<Added>> {
    const reply = await this.engine.request(request).catch((cause) => {
      throw new Lost("the engine cannot be reached", { cause });
    });
    if (reply.error) throw new Refused(reply.error.code, reply.error.message);
    return reply as Served<Added>;
  }

  async describe(): Promise<Description> {
    return (await this.send<"content">({ op: "describe" })).content;
  }

  /** Sends a request whose reply adds a field of the same name, and returns that. */
  async get<Op extends "save" | "recap" | "recording">(op: Op): Promise<NonNullable<Reply[Op]>> {
    return (await this.send({ op }))[op] as NonNullable<Reply[Op]>;
  }

  /** Switches to the nearest language that the game has, and describes the game in it. */
  language(lang: string): Promise<Reply & { content: Description }> {
    return this.send<"content">({ op: "language", lang });
  }
}
