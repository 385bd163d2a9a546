import { plain } from "../ui/rich";
import { t } from "../words";
import { CardFace, Tile } from "./card";
import { useStage } from "./stage";
import { me } from "./table";
import { Token } from "./token";

/** What the styles need to fit so many cards into one row, or into two. */
function crowd(count: number) {
  return { "data-crowded": count > 5 ? "" : undefined, style: { "--count": count, "--half": Math.ceil(count / 2) } };
}

export function Board({ owner }: { owner: number }) {
  const { table } = useStage();
  const pieces = table.inZone(owner, "board");

  return (
    <ul
      class={`battle-board battle-board-${owner === me ? "mine" : "theirs"}`}
      aria-label={plain(t("battle-board", { name: table.name(owner) }))}
      {...crowd(pieces.length)}
    >
      {pieces.map((piece) => (
        <li key={piece.state.id}>
          <Token id={piece.state.id}>
            <Tile piece={piece} />
          </Token>
        </li>
      ))}
    </ul>
  );
}

export function Hand() {
  const { table, controls } = useStage();
  const pieces = table.inZone(me, "hand");
  return (
    <ul class="battle-hand" aria-label={t("battle-your-hand")} {...crowd(pieces.length)}>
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

/** The targets that have no place on the table: those in a graveyard, a deck or the other hand. */
export function Tray() {
  const { table, controls } = useStage();
  const offered = [...table.pieces].filter(([id]) => controls.aiming?.actions.has(id) && !table.isLaidOut(id));
  if (offered.length === 0) return null;
  return (
    <ul class="battle-tray" aria-label={t("battle-offered")}>
      {offered.map(([id, piece]) => (
        <li key={id}>
          <Token id={id}>
            <CardFace piece={piece} />
          </Token>
          {piece.zone === "graveyard" && (
            <small>{t(piece.owner === me ? "battle-your-graveyard" : "battle-their-graveyard")}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
