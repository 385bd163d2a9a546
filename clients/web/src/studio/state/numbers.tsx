import { Rich } from "../../ui/rich";
import { List, Section, useStudio } from "../kit";
import type { Fact } from "../shapes";
import { Row, Setter, type Sheet } from "./row";

export function Pillars({ sheet }: { sheet: Sheet }) {
  const { content } = useStudio();
  const pillars = sheet.found("pillar");
  if (pillars.length === 0) return null;
  return (
    <Section title="Pillars">
      <ul class="state-grid state-pillars">
        {pillars.map((fact) => {
          const label = content.pillars.find(({ name }) => name === fact.name)?.label ?? fact.name;
          const name = (
            <>
              <Rich text={label} /> {label.toLowerCase() !== fact.name && <span class="s-code s-muted">{fact.name}</span>}
            </>
          );
          return (
            <Row key={fact.name} name={name} change={sheet.changeOf(fact)}>
              <Setter slider fact={fact} sheet={sheet} />
              <Setter fact={fact} sheet={sheet} />
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}

/** Variables, of which a large game has hundreds. So those that are 0 and have not just changed come last. */
export function Numbers({ sheet, kind, title }: { sheet: Sheet; kind: string; title: string }) {
  const { open } = useStudio();
  const facts = sheet.found(kind);
  const most = 24;
  const idle = (fact: Fact) => Number(facts.length > most && fact.value === "0" && !sheet.changeOf(fact));
  const sorted = facts.toSorted((a, b) => idle(a) - idle(b));
  const atFirst = Math.max(most, facts.filter((fact) => !idle(fact)).length);
  const count = kind === "clock" ? undefined : facts.length;
  const nameOf = ({ name, value }: Fact) =>
    kind === "clock" ? (
      <span class="s-code">{name}</span>
    ) : (
      <button
        type="button"
        class={`s-code state-variable ${value === "0" ? "s-muted" : ""}`}
        title={`Where ${name} is used`}
        onClick={() => open("cards", { kind: "variable", key: name })}
      >
        {name}
      </button>
    );
  return (
    <List title={title} count={count} class="state-grid" items={sorted} atFirst={atFirst}>
      {(fact) => (
        <Row key={fact.name} name={nameOf(fact)} change={sheet.changeOf(fact)}>
          <Setter fact={fact} sheet={sheet} />
        </Row>
      )}
    </List>
  );
}
