import "../battle/styles/cards.css";
import "../battle/styles/gems.css";
import "./battle-card.css";
import { CardFace } from "../battle/card";
import type { Piece } from "../battle/table";

/** A battle card as it is held, as wide as the box that it is given. */
export function BattleCard({ piece }: { piece: Piece }) {
  return (
    <span class="battle s-battle-card">
      <CardFace piece={piece} />
    </span>
  );
}
