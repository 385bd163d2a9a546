import type { Description, Recap, Recording, Refusal, Reply, Save } from "../protocol";
import type { Engine } from "../transport";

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

  async send<Added>(request: object): Promise<Reply & Added & { notices?: string[] }> {
    const reply = (await this.engine.request(request).catch((cause) => {
      throw new Lost("the engine cannot be reached", { cause });
    })) as (Reply & Added) | Refusal;
    if (!reply.ok) throw new Refused(reply.error.code, reply.error.message);
    return reply;
  }

  async describe(): Promise<Description> {
    return (await this.send<{ content: Description }>({ op: "describe" })).content;
  }

  async save(): Promise<Save> {
    return (await this.send<{ save: Save }>({ op: "save" })).save;
  }

  async recap(): Promise<Recap> {
    return (await this.send<{ recap: Recap }>({ op: "recap" })).recap;
  }

  async recording(): Promise<Recording> {
    return (await this.send<{ recording: Recording }>({ op: "recording" })).recording;
  }

  /** Switches to the nearest language that the game has, and describes the game in it. */
  language(lang: string): Promise<Partial<Reply> & { content: Description }> {
    return this.send<{ content: Description }>({ op: "language", lang });
  }
}
