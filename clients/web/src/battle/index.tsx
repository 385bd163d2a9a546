import "./styles/index.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Relics } from "../run/carried";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/button";
import { glyphs } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { Arrow } from "./arrow";
import { Fighter } from "./fighter";
import { HandOver } from "./hand-over";
import * as icons from "./icons";
import { Log, linesOf } from "./log";
import { partsOf } from "./moves";
import { Outcome } from "./outcome";
import { OpenPage } from "./pages";
import { Prompt } from "./prompt";
import { CardSheet, Details } from "./reader";
import { beatsOf, type Show } from "./show";
import { type BattleProps, type Page, type Stage, StageContext, useStage } from "./stage";
import { Table } from "./table";
import { useControls } from "./use-controls";
import { useKeys } from "./use-keys";
import { usePointer } from "./use-pointer";
import { useShow } from "./use-show";
import { Board, Hand, Tray } from "./zones";

const eventsInLog = 600;
const linesAnnounced = 60;

export function BattleScreen(props: BattleProps) {
  const { shell, reply, recalled } = props;
  const { content } = shell;
  const show = useShow(props);
  const table = useMemo(() => new Table(content, show.battle), [content, show.battle]);
  const { me, enemy } = table;
  const showing = show.finished !== reply;
  /** Who has the screen, in a fight between two people. */
  const [seated, seat] = useState(0);
  const handOver = seated !== me && table.battle.hand_over;
  const controls = useControls(props, table, showing || !!handOver);
  // A lost fight may end the reign, and the relics with it.
  const [relics] = useState(reply.view.run?.relics ?? []);
  const [looked, look] = useState(0);
  const [page, open] = useState<Page>();
  const openLog = () => open({ kind: "log" });

  const root = useRef<HTMLElement>(null);
  const device = useRef("");
  const wasPicked = useRef<number>(undefined);
  const hurry = () =>
    showing &&
    reply.beats?.length === 1 &&
    reply.legal.some(({ type }) => type === "EndTurn") &&
    reply.view.mode === "battle" &&
    !show.spotlight &&
    show.skip();
  const stage: Stage = {
    shell,
    relics,
    table,
    controls,
    look,
    open,
    hurry,
    byTouch: (click) => click.detail > 0 && device.current === "touch",
  };
  const skip =
    showing && (show.battle.active === enemy || show.banner?.player === enemy || show.spotlight) ? show.skip : undefined;
  usePointer(root, stage);
  useKeys(root, stage, device, showing ? show.skip : undefined);

  const lines = useMemo(() => linesOf(show.events.slice(-eventsInLog)), [show.events, show.events.length]);
  // A screen reader is told all at once: it has its own pace, and its user need not wait for the show.
  useEffect(() => {
    const events = beatsOf(reply, show.finished === undefined).flatMap((beat) => beat.events);
    const told = linesOf(events).slice(-linesAnnounced);
    announce(told.map((line) => line.text).join(" "));
    if (device.current !== "keys") look(0);
  }, [reply]);
  // A card that is put down is no longer being read.
  useEffect(() => {
    if (!controls.picked && !controls.remark && device.current === "touch" && looked === wasPicked.current) look(0);
    wasPicked.current = controls.picked?.[0]?.source;
  }, [controls.picked]);
  // What followed the player's last move cannot be shown again, so it is told, and opened if the log is out of sight.
  const chronicle = useRef<HTMLElement>(null);
  useEffect(() => {
    const missed = linesOf(recalled?.log.slice(recalled.fresh) ?? []).slice(-linesAnnounced);
    if (!missed.some(({ kind, player }) => kind === "action" && player === enemy)) return;
    announce(missed.map((line) => line.text).join(" "));
    if (table.battle.winner === null && !chronicle.current?.offsetParent) openLog();
  }, []);

  if (handOver) return <HandOver table={table} text={handOver} lines={lines} onReady={() => seat(me)} />;
  const { round, winner } = table.battle;
  return (
    <StageContext.Provider value={stage}>
      <main
        ref={root}
        class="battle"
        aria-busy={controls.busy}
        data-arena={table.isArena ? "" : undefined}
        data-aiming={(controls.aiming ?? controls.placing) && ""}
      >
        <header class="battle-header">
          <h1>
            <Rich text={table.title} />
            <small>{t("battle-round", { n: round })}</small>
          </h1>
          {!table.isArena && <Relics shell={shell} relics={relics} />}
          <IconButton class="battle-log-button" icon={icons.scroll} label={t("battle-log")} onClick={openLog} />
          <IconButton icon={icons.help} label={t("battle-help")} onClick={() => open({ kind: "help" })} />
          <IconButton icon={glyphs.menu} label={t("menu")} onClick={() => shell.open("menu")} />
        </header>
        {table.isArena ? (
          <div class="battle-relics">
            <Relics shell={shell} relics={relics} />
          </div>
        ) : (
          <Fighter id={enemy} />
        )}
        <Board owner={enemy} />
        <Prompt commentary={lines.at(-1)?.text ?? ""} preface={reply.view.reply} skip={skip} />
        <Tray />
        <Board owner={me} />
        <Fighter id={me} />
        <Hand />
        <div class="battle-column">
          <Reader touched={device.current === "touch"} looked={looked} show={show} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section ref={chronicle} class="battle-side battle-chronicle" aria-label={t("battle-log")} tabIndex={0}>
            <Log lines={lines} me={me} />
          </section>
        </div>
        <Overlays show={show} />
        {winner !== null && !showing && <Outcome {...props} />}
        {page && <OpenPage page={page} lines={lines} />}
      </main>
    </StageContext.Provider>
  );
}

/** Whatever is looked at, in full. Beside a wide table it keeps the last thing; over a narrow one it comes and goes. */
function Reader({ looked, touched, show }: { looked: number; touched: boolean; show: Show }) {
  const { table, controls, look } = useStage();
  const { me, enemy } = table;
  const id = table.about(looked) ? looked : 0;
  const usual = table.isLaidOut(enemy) ? enemy : (table.inZone(enemy, "board")[0]?.state.id ?? me);
  const last = useRef({ id: 0, played: show.lastPlayed });
  if (id || last.current.played !== show.lastPlayed) last.current = { id, played: show.lastPlayed };
  const kept = last.current.id;
  const piece = table.pieces.get(id);
  const theirs = id === enemy || (table.isLaidOut(id) && piece?.owner === enemy);
  // The enemy's board is covered only for what stands on the player's own, or on the cards that are offered there.
  const side = theirs ? "below" : id === me || piece?.zone === "hand" ? "beside" : "above";
  const { aiming, placing, picked, busy, hint } = controls;
  // It must not hide a target from a finger, nor the move that a hint lights.
  // Over an arena it would hide the intents, just when the player is answering them.
  const held = table.isArena && piece?.zone === "hand" && !!picked;
  const peeking = id !== 0 && !busy && !hint && !placing && !held && (!aiming || (!touched && aiming.actions.has(id)));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap puts it away, as moving the focus does
    <section
      class="battle-side battle-reader"
      aria-label={t("battle-details")}
      data-touched={touched ? "" : undefined}
      data-peek={peeking ? side : undefined}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      onClick={() => look(0)}
    >
      {!kept && show.lastPlayed ? <CardSheet piece={show.lastPlayed} /> : <Details id={table.about(kept) ? kept : usual} />}
    </section>
  );
}

function Overlays({ show }: { show: Show }) {
  const { table, controls } = useStage();
  const { aiming, picked, hint, busy } = controls;
  const { window, choosing } = table.battle;
  const hinted = hint && partsOf(hint.action);
  const threat =
    busy || !window?.other
      ? show.arrow
      : window.timing === "OnAttack"
        ? [window.subject, window.other]
        : [window.other, window.subject];
  return (
    <>
      {aiming && picked ? (
        <Arrow key="aim" kind="aim" from={choosing?.source ?? aiming.source} />
      ) : hinted?.target ? (
        <Arrow kind="hint" from={choosing?.source ?? hinted.source} to={hinted.target} />
      ) : (
        threat?.[0] && <Arrow kind="threat" from={threat[0]} to={threat[1]} />
      )}
      <div class="battle-marks" aria-hidden="true" />
      {show.spotlight && (
        <div class="battle-spotlight" aria-hidden="true">
          <CardSheet piece={show.spotlight} />
        </div>
      )}
      {show.banner && (
        <p class="battle-banner" data-theirs={show.banner.player === table.enemy ? "" : undefined} aria-hidden="true">
          <Rich text={show.banner.text} />
        </p>
      )}
    </>
  );
}
