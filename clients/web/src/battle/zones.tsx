import { plain } from "../ui/rich";
import { t } from "../words";
import { CardFace, Tile } from "./card";
import { Foe } from "./foe";
import { pileName } from "./labels";
import { nameOf, partsOf } from "./moves";
import { useStage } from "./stage";
import { Token } from "./token";

/** What the styles need to fit so many cards into one row, or into two. */
function crowd(count: number) {
  return { "data-crowded": count > 5 ? "" : undefined, style: { "--count": count, "--half": Math.ceil(count / 2) } };
}

/** A place between two cards. It can be pressed while a card waits for one, and stays marked while that card is aimed. */
function Gap({ place, side }: { place: number; side: "left" | "right" }) {
  const { table, controls } = useStage();
  const { placing, aiming, hint } = controls;
  const move = placing?.find(({ index }) => index === place);
  const hinted = hint?.action.type === "PlayCard" && partsOf(hint.action).index === place;
  if (move) {
    const label = plain(nameOf(table, move));
    return (
      <button
        type="button"
        class="battle-gap"
        data-side={side}
        data-place={place}
        aria-label={label}
        onClick={() => controls.start(move)}
      />
    );
  }
  return hinted || (aiming?.type === "PlayCard" && aiming.index === place) ? <span class="battle-gap" data-side={side} /> : null;
}

export function Board({ owner }: { owner: number }) {
  const { table } = useStage();
  const [pieces, slots] = [table.inZone(owner, "board"), table.inZone(owner, "slots")];
  const mine = owner === table.me;
  const [side, name] = [mine ? "mine" : "theirs", table.name(owner)];
  const arena = !mine && table.isArena;
  const leads = arena && table.isLaidOut(owner);
  return (
    <div class={`battle-half battle-half-${side}`}>
      <ul
        class={`battle-board battle-board-${side}`}
        aria-label={plain(t("battle-board", { name }))}
        data-placed={table.content.positions ? "" : undefined}
        {...crowd(pieces.length + Number(leads))}
      >
        {leads && (
          <li data-leader>
            <Token id={owner}>
              <Foe id={owner} />
            </Token>
          </li>
        )}
        {pieces.map((piece, i) => (
          <li key={piece.state.id}>
            {mine && <Gap place={i + 1} side="left" />}
            <Token id={piece.state.id}>
              {arena && piece.printed.type === "Creature" ? <Foe id={piece.state.id} /> : <Tile piece={piece} />}
            </Token>
            {mine && i === pieces.length - 1 && <Gap place={i + 2} side="right" />}
          </li>
        ))}
      </ul>
      {slots.length > 0 && (
        <ul class="battle-slots" aria-label={plain(t("battle-slots", { name }))}>
          {slots.map((piece) => (
            <li key={piece.state.id}>
              <Token id={piece.state.id}>
                <Tile piece={piece} />
              </Token>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Hand() {
  const { table, controls } = useStage();
  const pieces = table.inZone(table.me, "hand");
  return (
    <ul
      class="battle-hand"
      aria-label={t("battle-your-hand")}
      data-few={pieces.length < 4 ? "" : undefined}
      {...crowd(pieces.length)}
    >
      {pieces.map((piece, i) => (
        <li
          key={piece.state.id}
          data-unplayable={controls.playable(piece.state.id) ? undefined : ""}
          style={{ "--from-middle": (2 * i + 1 - pieces.length) / Math.max(5, pieces.length - 1) }}
        >
          <Token id={piece.state.id}>
            <CardFace piece={piece} />
          </Token>
        </li>
      ))}
    </ul>
  );
}

/** The cards that options offer, or the targets that are not on the table, such as those in a graveyard or a deck. */
export function Tray() {
  const { table, controls } = useStage();
  const { aiming, movesFrom } = controls;
  const isOffered = (id: number) => (aiming ? aiming.actions.has(id) : table.option(id) && movesFrom(id).length > 0);
  const offered = [...table.pieces].filter(([id]) => isOffered(id) && !table.isLaidOut(id));
  if (offered.length === 0) return null;
  return (
    <ul class="battle-tray" aria-label={t("battle-offered")}>
      {offered.map(([id, piece]) => (
        <li key={id}>
          <Token id={id}>
            <CardFace piece={piece} />
          </Token>
          {(piece.zone === "graveyard" || piece.zone === "exile") && <small>{pileName(table, piece.zone, piece.owner)}</small>}
        </li>
      ))}
    </ul>
  );
}
