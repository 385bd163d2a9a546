import type { WhyNot, Working } from "../../protocol";
import { characterOf } from "../../story/cast";
import { plain } from "../../ui/rich";
import { Badge, figure, percent, signed, useFirst, useStudio } from "../kit";

const reasons: Partial<Record<string, string>> = { same_bearer: "spoke last", zero_weight: "no weight" };

export const reasonOf = ({ reason }: WhyNot) => reasons[reason] ?? reason.replaceAll("_", " ");

function effectOf({ adds, multiplies, priority }: Working["conditions"][number]): string {
  const effects = [adds !== 0 && signed(adds), multiplies !== 1 && `× ${figure(multiplies)}`];
  return [...effects, priority !== undefined && `priority ${figure(priority)}`].filter(Boolean).join(", ") || "nothing";
}

/** How the scheduler judged one event, for each hero. */
export function Workings({ workings }: { workings: Working[] }) {
  const { content } = useStudio();
  const [shown, more] = useFirst(workings, 3);
  return (
    <>
      {shown.map(({ hero, conditions, total, chance, why_not, outranked_by, rivals }) => (
        <div key={hero} class="odds-working">
          <h3 class="s-wrap">
            For {plain(characterOf(content, hero).name)}
            <Badge tone={why_not ? "bad" : "good"}>{why_not ? reasonOf(why_not) : percent(chance)}</Badge>
          </h3>
          {conditions.length > 0 && (
            <table class="s-table">
              <thead>
                <tr>
                  {["Result", "Condition", "Does", "Score", "Multiplier", "Priority"].map((heading) => (
                    <th key={heading}>{heading}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {conditions.map((condition, i) => (
                  <tr key={i}>
                    <td>
                      <Badge tone={condition.succeeded ? "good" : "bad"}>{condition.succeeded ? "holds" : "fails"}</Badge>
                    </td>
                    <td>
                      <div class="s-code">{condition.condition}</div>
                      <div class="s-muted">{condition.found}</div>
                    </td>
                    <td>{effectOf(condition)}</td>
                    <td>{figure(condition.after.score)}</td>
                    <td>{figure(condition.after.multiplier)}</td>
                    <td>{figure(condition.after.priority)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <p>
            Its weight is {figure(total.score)} × {figure(total.multiplier)} = <b>{figure(total.weight)}</b>, at priority{" "}
            {figure(total.priority)}. {why_not && `It has no chance: ${why_not.detail}.`}
          </p>
          <Rivals label="Outranked by" rivals={outranked_by} />
          <Rivals label="Against" rivals={rivals} />
        </div>
      ))}
      {more}
    </>
  );
}

function Rivals({ label, rivals }: { label: string; rivals: Working["rivals"] }) {
  const [shown, more] = useFirst(rivals, 10);
  if (rivals.length === 0) return null;
  return (
    <div class="s-wrap">
      <span class="s-muted">{label}</span>
      {shown.map(({ name, weight, priority }) => (
        <Badge key={name}>
          {name}: weight {figure(weight)}, priority {figure(priority)}
        </Badge>
      ))}
      {more}
    </div>
  );
}
