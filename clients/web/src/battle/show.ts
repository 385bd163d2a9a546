import type { Served } from "../game/link";
import type { BattleView, Beat, Description, GameEvent } from "../protocol";
import type { Sound } from "../sound/sound";
import { plain } from "../ui/rich";
import { t } from "../words";
import { bolt, elementOf, float, lunge, measure, type Places, pulse, vanish } from "./effects";
import { cues, mark } from "./marks";
import { patched } from "./patch";
import { asPrinted, opponentOf, type Piece, Table } from "./table";

/** Past so many events a beat is played faster, and past ten times as many only its end is shown. */
const leisurely = 40;

/** The beats of a reply that belong to one battle. A screen that has just opened takes the last battle that the reply began. */
export function beatsOf(reply: Served, opened: boolean): Beat[] {
  const all = reply.beats ?? [];
  const opening = opened ? all.findLastIndex((beat) => beat.opening) : 0;
  const beats = all.slice(Math.max(0, opening));
  const last = beats.findIndex((beat) => beat.battle.winner !== null);
  return last < 0 ? beats : beats.slice(0, last + 1);
}

/** Plays beats event by event, and holds what the screen shows meanwhile. */
export class Show {
  /** Every event that has been shown, for the log. */
  events: GameEvent[] = [];
  /** The reply that has been shown to its end. */
  finished?: Served;
  /** The card that the enemy is playing. */
  spotlight?: Piece;
  /** The last card that was in the spotlight. */
  lastPlayed?: Piece;
  banner?: { text: string; player: number };
  /** From whom to whom the enemy aims. */
  arrow?: [number, number];
  /** Where the cards were before the last change, until they have been slid from there. */
  places?: Places = new Map();

  private playing?: Served;
  private pace = 1;
  private skipping = false;
  private wake = () => {};
  /** The attack whose blows have yet to land. */
  private attack?: [number, number];

  constructor(
    public battle: BattleView,
    public content: Description,
    private redraw: () => void,
    private sound: Sound,
  ) {}

  skip = (): void => {
    this.skipping = true;
    this.wake();
  };

  /** Ends whatever is playing, where it stands. */
  stop(): void {
    this.playing = undefined;
    this.wake();
  }

  async play(reply: Served, beats: Beat[]): Promise<void> {
    this.stop();
    this.playing = reply;
    this.skipping = false;
    const { window } = this.battle;
    if (window?.timing === "OnAttack") this.attack = [window.subject, window.other];
    for (const beat of beats) {
      const { events } = beat;
      this.pace = Math.min(1, leisurely / events.length);
      if (beat.opening) await this.open(beat);
      for (const [i, event] of beat.opening ? [] : events.entries()) {
        if (this.playing !== reply) return;
        const next = events.slice(i + 1, i + 3).find(({ type }) => type !== "LeaveField");
        if (this.skipping || this.pace < 0.1) this.events.push(event);
        else await this.perform(event, beat.battle, events[i - 1], next);
      }
      if (this.playing !== reply) return;
      this.change(beat.battle);
      this.pace = 1;
      if (beat.battle.winner !== null && events.length > 0) {
        this.sound.play(beat.battle.winner === beat.battle.viewer ? "sfx_victory" : "sfx_defeat");
        await this.wait(900);
      } else if (beat !== beats.at(-1)) await this.wait(250);
    }
    if (this.playing !== reply) return;
    this.finished = reply;
    this.spotlight = this.banner = this.arrow = undefined;
    // Between two people, the beats are as the mover sees them, and the view is for whoever is next.
    const next = reply.view.battle?.hand_over ? reply.view.battle : beats.at(-1)?.battle;
    this.change(next ?? reply.view.battle ?? this.battle);
  }

  private change(battle: BattleView): void {
    this.places ??= measure();
    this.battle = battle;
    this.redraw();
  }

  private wait(milliseconds: number): Promise<void> | undefined {
    if (this.skipping || milliseconds === 0) return undefined;
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds * this.pace);
    });
  }

  /** Shows something over the table for a while. */
  private async hold(overlay: Partial<Pick<Show, "spotlight" | "banner" | "arrow">>, milliseconds: number): Promise<void> {
    Object.assign(this, overlay);
    this.redraw();
    await this.wait(milliseconds);
    this.spotlight = this.banner = this.arrow = undefined;
    this.redraw();
  }

  private async open({ battle, events }: Beat): Promise<void> {
    this.events = [...events];
    this.lastPlayed = undefined;
    this.places = new Map();
    this.change(battle);
    const encounter = this.content.encounters.find(({ id }) => id === battle.encounter);
    if (encounter) await this.hold({ banner: { text: encounter.name, player: 0 } }, 1300);
  }

  private async perform(event: GameEvent, after: BattleView, previous?: GameEvent, next?: GameEvent): Promise<void> {
    const { playing } = this;
    this.events.push(event);
    if (event.heading) await this.beginTurn(event.player ?? this.battle.viewer);
    await this.lead(event, previous, next);
    if (this.playing !== playing) return;
    this.change(patched(this.battle, event, after, this.content));
    if (this.skipping) return;
    // The health that a rescue leaves is no gain: "Saved!" has said it.
    const rescued = event.type === "StatChanged" && previous?.type === "Cancelled" && previous.detail === "AboutToDestroy";
    const pause = rescued ? 0 : mark(this.content, event, next?.type === event.type);
    const cue = cues[event.type];
    if (cue && event.type !== previous?.type) this.sound.play(cue);
    // Blows and blessings that fall on several at once are shown together.
    if (next?.type !== event.type || event.type === "Draw" || event.type === "EnterField") await this.wait(pause);
  }

  private async beginTurn(player: number): Promise<void> {
    this.change({ ...this.battle, active: player });
    const { viewer, hand_over } = this.battle;
    if (hand_over) return; // the hand-over says whose turn it is
    if (player === viewer) this.sound.play("sfx_turn");
    await this.hold({ banner: { text: t(player === viewer ? "battle-your-turn" : "battle-enemy-turn"), player } }, 750);
  }

  /** What is seen before an event takes effect. */
  private async lead(event: GameEvent, previous?: GameEvent, next?: GameEvent): Promise<void> {
    const { type, subject = 0, other = 0, card, player } = event;
    const source = elementOf(subject) ? subject : (player ?? 0);
    const arrow: Show["arrow"] = other ? [source, other] : undefined;
    const enemy = opponentOf(this.battle.viewer);
    switch (type) {
      case "Move": {
        const intent = new Table(this.content, this.battle).intent(subject);
        this.attack = intent?.kinds.includes("attack") ? [subject, opponentOf(player ?? enemy)] : undefined;
        pulse(subject);
        if (intent?.name) float(subject, plain(intent.name), "energy");
        return this.wait(450);
      }
      case "PlayCard":
      case "Respond":
      case "Activate":
        if (type !== "Respond") this.attack = undefined;
        if (player === enemy) {
          const spotlight = card ? asPrinted(this.content, subject, card) : undefined;
          this.lastPlayed = spotlight ?? this.lastPlayed;
          pulse(source);
          await this.hold({ spotlight }, spotlight ? (spotlight.printed.text ? 1500 : 1000) : 400);
          if (arrow) await this.hold({ arrow }, 500);
        } else if (!elementOf(subject)?.closest(".battle-hand")) {
          pulse(subject);
        } else if (next?.type !== "EnterField" || next.subject !== subject) {
          vanish(subject, false, 220 * this.pace);
          await this.wait(220);
        }
        return;
      case "Reveal":
        // A response has a spotlight of its own.
        if (player !== enemy || !card || next?.type === "Respond") return;
        this.lastPlayed = asPrinted(this.content, subject, card);
        return this.hold({ spotlight: this.lastPlayed }, 1500);
      case "Redirect":
        if (this.attack?.[0] === subject) this.attack = [subject, other];
        return this.hold({ arrow }, 450);
      case "Attack":
        this.attack = [subject, other];
        if (player === enemy) await this.hold({ arrow }, 450);
        else pulse(subject);
        return;
      case "Damage":
      case "Prevented":
        if (this.attack?.includes(subject) && this.attack.includes(other) && subject !== other) {
          lunge(...this.attack, 480 * this.pace);
          this.attack = undefined;
          await this.wait(240);
        } else if (other && other !== subject && previous?.type !== "Damage" && previous?.type !== "Prevented") {
          bolt(elementOf(other) ? other : this.battle.active, subject, 240 * this.pace);
          await this.wait(240);
        }
        return;
      case "Destroy":
      case "Discard":
      case "Exile":
      case "MoveCard":
        // A whole hand that is put away at the end of a turn need not be waited for card by card.
        if (type === "Discard" && (event.role === "minor" || next?.type === type)) return;
        if (!elementOf(subject) || event.detail === "board" || event.detail === "hand") return;
        vanish(subject, type === "Destroy", 340 * this.pace);
        await this.wait(340);
    }
  }
}
