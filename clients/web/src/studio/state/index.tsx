import "./state.css";
import { Play, Terminal } from "lucide";
import { useState } from "preact/hooks";
import { plain } from "../../ui/rich";
import { call } from "../api";
import { ChangeBadges } from "../changes";
import {
  Body,
  Button,
  Check,
  Failure,
  Glyph,
  List,
  matches,
  Search,
  Section,
  showWords,
  Toolbar,
  typing,
  useAnswer,
  useKept,
  usePlayAnswer,
  useStudio,
} from "../kit";
import type { Prompt } from "../shapes";
import { Cast } from "./cast";
import { Numbers, Pillars } from "./numbers";
import type { Sheet } from "./row";
import { Fight, Waits } from "./waits";

export function State() {
  const { content, move } = useStudio();
  const [query, setQuery] = useState("");
  const [keep, setKeep] = useKept("keep-card", false);
  const { value, error, busy } = usePlayAnswer("state", {});
  const showable = useAnswer("subjects", {}).value ?? [];
  const changes = value?.changes ?? [];
  const sheet: Sheet = {
    query,
    stats: value?.stats ?? [],
    all: (kind) => value?.facts.filter((fact) => fact.kind === kind) ?? [],
    found: (kind) => sheet.all(kind).filter(({ name }) => matches(query, name)),
    formOf: (name) => value?.forms[name.slice(Math.max(0, name.indexOf(".")))],
    changeOf: ({ kind, name }) => changes.find((change) => change.kind === kind && change.name === name),
    set: (outcomes) => move("set", { do: outcomes, keep }),
  };
  const news = changes.filter(({ kind }) => kind !== "clock");

  return (
    <>
      <Toolbar>
        <Search label="Find a variable, or anything to show" value={query} onInput={setQuery} />
      </Toolbar>
      <Failure>{error}</Failure>
      <Body label="The state of the game" busy={busy}>
        {query.trim() || !content.story ? (
          <Showables found={showable.filter(({ key, speaker, text }) => matches(query, key, speaker, text))} query={query} />
        ) : null}
        {!query.trim() && (
          <Section title="Just changed">
            <div class="s-wrap state-news">
              <ChangeBadges changes={news} />
              {news.length === 0 && <span class="s-muted">Nothing.</span>}
            </div>
          </Section>
        )}
        <Fight sheet={sheet} />
        {content.story && value && (
          <>
            <Pillars sheet={sheet} />
            <Waits sheet={sheet} cards={showable.filter(({ kind }) => kind === "card")} />
            <Numbers sheet={sheet} kind="variable" title="Variables" />
            <Cast sheet={sheet} />
            <Numbers sheet={sheet} kind="clock" title="The clock" />
          </>
        )}
      </Body>
      {content.story && <Outcomes keep={keep} setKeep={setKeep} />}
    </>
  );
}

function Showables({ found, query }: { found: Prompt[]; query: string }) {
  const { move } = useStudio();
  const exact = ({ key }: Prompt) => Number(key === query.trim().toLowerCase());
  const sorted = found.toSorted((a, b) => exact(b) - exact(a));
  const note = found.length === 0 ? "No card, event or encounter has those words." : "";
  return (
    <List always title="Bring to the table" note={note} items={sorted} atFirst={8}>
      {({ kind, key, text }) => (
        <li key={`${kind} ${key}`} class="state-row">
          <b class="s-code">{key}</b>
          <span class="s-clip s-muted s-spacer">{plain(text ?? "")}</span>
          <Button icon={Play} onClick={() => move("show", { kind, key })}>
            {showWords[kind]} <span class="sr-only">{key}</span>
          </Button>
        </li>
      )}
    </List>
  );
}

/** A line for outcomes, in the language of the game's files. */
function Outcomes({ keep, setKeep }: { keep: boolean; setKeep(keep: boolean): void }) {
  const { content } = useStudio();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const example = `Any outcomes, such as ${content.pillars[0]?.name ?? "luck"}+10 and nb_wars=2`;
  const type = (text: string) => {
    setTyped(text);
    setError(undefined);
  };
  const apply = (event: Event) => {
    event.preventDefault();
    if (!typed.trim()) return;
    call("set", { do: typed, keep }).then(
      () => setTyped(""),
      (refusal: Error) => setError(refusal.message),
    );
  };
  return (
    <form class="state-outcomes" onSubmit={apply}>
      <Failure>{error}</Failure>
      <Toolbar>
        <label class="s-search s-code">
          <Glyph icon={Terminal} />
          <input aria-label="Outcomes" placeholder={example} spellcheck={false} {...typing(typed, type)} />
        </label>
        <Button submit>Apply</Button>
        {content.cards > 0 && <Check label="Keep this card on the table" checked={keep} onChange={setKeep} />}
      </Toolbar>
    </form>
  );
}
