import { Rich } from "../../ui/rich";
import { NumberInput, Section, useFirst, useStudio } from "../kit";
import { Row, type Sheet } from "./row";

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
          const input = {
            value: Number(fact.value),
            min: 0,
            max: 100,
            onChange: (to: number) => sheet.set(`${fact.name}=${to}`),
          };
          return (
            <Row key={fact.name} name={name} change={sheet.changeOf(fact)}>
              <NumberInput slider label={`Slide ${fact.name}`} {...input} />
              <NumberInput label={fact.name} {...input} />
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
  const idle = (fact: (typeof facts)[number]) => Number(facts.length > most && fact.value === "0" && !sheet.changeOf(fact));
  const [shown, more] = useFirst(
    facts.toSorted((a, b) => idle(a) - idle(b)),
    Math.max(most, facts.filter((fact) => !idle(fact)).length),
  );
  if (facts.length === 0) return null;
  return (
    <Section title={title} count={kind === "clock" ? undefined : facts.length}>
      <ul class="state-grid">
        {shown.map((fact) => {
          const name =
            kind === "clock" ? (
              <span class="s-code">{fact.name}</span>
            ) : (
              <button
                type="button"
                class={`s-code state-variable ${fact.value === "0" ? "s-muted" : ""}`}
                title={`Where ${fact.name} is used`}
                onClick={() => open("cards", { kind: "variable", key: fact.name })}
              >
                {fact.name}
              </button>
            );
          return (
            <Row key={fact.name} name={name} change={sheet.changeOf(fact)}>
              <NumberInput label={fact.name} value={Number(fact.value)} onChange={(to) => sheet.set(`${fact.name}=${to}`)} />
            </Row>
          );
        })}
      </ul>
      {more}
    </Section>
  );
}
