import type { collars, hats } from "./costume";
import { hash, pick } from "./hash";
import { wordsIn } from "./vocabulary";

/** The parts of a generated portrait. */
export interface Looks {
  head: string;
  face: string;
  beard?: string;
  eyewear?: string;
  hat?: keyof typeof hats;
  collar: keyof typeof collars;
  skin: string;
  hair: string;
  /** Most heads have their hair drawn in the ink of their outline. */
  ink: string;
}

const callings: [words: RegExp, dress: Partial<Looks>][] = [
  [/ (king|queen|monarch|emperor|empress|ruler|tsar) /, { hat: "crown", collar: "ermine" }],
  [/ (prince|princess|lady|duke|duchess|count|countess|baron|baroness|heir) /, { hat: "coronet", collar: "ruff" }],
  [/ (nun|abbess|prioress|priestess|seer|oracle) /, { head: "hijab", collar: "chain" }],
  [/ (bishop|archbishop|cardinal|dean|priest|pope|abbot) /, { hat: "mitre", collar: "chain" }],
  [/ (monk|friar|hermit) /, { head: "noHair3", collar: "cloak" }],
  [/ (wizard|witch|mage|magician|sorcerer|sorceress|warlock|necromancer|druid) /, { hat: "pointed", collar: "cloak" }],
  [/ (pirate|smuggler|corsair) /, { hat: "tricorn", collar: "laces", eyewear: "eyepatch" }],
  [/ (captain|admiral|sailor|explorer) /, { hat: "tricorn", collar: "bands" }],
  [/ (knight|marshal|general|guard|soldier|warrior|squire|sergeant|paladin) /, { hat: "helm", collar: "plate" }],
  [/ (jester|fool|clown) /, { hat: "jester", collar: "ruff" }],
  [/ (bailiff|banker|undertaker|mayor|taxman) /, { hat: "tall", collar: "bands", face: "contempt" }],
  [/ (bard|minstrel|merchant|envoy|diplomat|herald|painter|poet) /, { hat: "cap", collar: "ruff" }],
  [/ (doctor|scholar|alchemist|philosopher|scientist|librarian|treasurer) /, { eyewear: "glasses2", collar: "ruff" }],
  [/ (counsel|lawyer|judge|clerk|scribe) /, { head: "grayMedium", hair: "#e9e4da", eyewear: "glasses2", collar: "bands" }],
  [/ (steward|chancellor|minister|advisor|adviser|vizier|alderman) /, { collar: "chain" }],
  [/ (thief|burglar|rogue|spy|assassin|bandit) /, { hat: "hood", head: "short1", collar: "cloak", face: "suspicious" }],
  [/ (farmer|peasant|miller|porter|diver|innkeeper|cook|\w+wife) /, { hat: "scarf", collar: "laces" }],
];

const women =
  / (mrs|ms|miss|madam|dame|\w*lady|queen|nan|nun|mother|sister|aunt|granny|girl|witch|maid|\w*wife|\w*woman|\w{3,}ess) /;
const men = / (mr|sir|lord|king|prince|duke|baron|count|emperor|father|brother|uncle|monk|friar|abbot|bishop|pope|wizard) /;
const elders = / (old|elder|eldest|nan|granny|grandmother|grandfather|dame|wizard|hermit|steward) /;

const heads = {
  woman: ["bangs", "long", "medium2", "medium3", "mediumBangs", "mediumBangs2"],
  man: ["grayShort", "noHair1", "pomp", "short1", "short4", "short5"],
  anyone: ["bangs", "medium1", "medium2", "medium3", "mediumBangs2", "short3", "short4", "short5"],
};
/** Hair that stands up gives way to this under a hat. */
const flattened: Record<string, string> = { pomp: "short1", short4: "grayShort", short5: "short1", grayBun: "grayMedium" };
const beards = ["full", "full3", "goatee1", "goatee2", "moustache2", "moustache3", "moustache6"];
const faces = ["calm", "cheeky", "driven", "serious", "smile", "smile", "suspicious"];
const skins = ["#f6d7b8", "#eec39c", "#dfa97e", "#c48a5e", "#a06a45", "#875a3c"];
const inks = ["#1d1620", "#3a2119", "#4e2418"];
const hairs = ["#a5502b", "#c9913f", "#6b4029", "#8a3a28"];

/** A card's variant, as in "steward>angry", sets the expression. */
const moods: [words: RegExp, face: string][] = [
  [/angry|furious|cross|mad/, "veryAngry"],
  [/happy|glad|laugh|smil|drunk/, "smileBig"],
  [/sad|grie|solemn|dead/, "solemn"],
  [/afraid|scared|fear|shock/, "fear"],
  [/worr|anxious|nervous|soaked/, "concerned"],
  [/tired|sick|ill/, "tired"],
  [/sly|suspicious/, "suspicious"],
];

/** How a character looks: by what their names say of them, and otherwise by their id alone. */
export function looksOf(id: string, names: string[], variant: string): Looks {
  const words = ` ${[id, ...names].flatMap(wordsIn).join(" ")} `;
  const kind = women.test(words) ? "woman" : men.test(words) ? "man" : "anyone";
  const old = elders.test(words);
  const looks: Looks = {
    head: pick(old ? (kind === "woman" ? ["grayBun"] : ["grayShort", "noHair3"]) : heads[kind], `head ${id}`),
    face: pick(old ? ["old", "calm", "tired"] : faces, `face ${id}`),
    beard: kind === "man" && hash(`shaved ${id}`) % 4 > 0 ? pick(old ? beards.slice(4) : beards, `beard ${id}`) : undefined,
    collar: pick(["laces", "cloak", "bands"], `collar ${id}`),
    skin: pick(skins, `skin ${id}`),
    hair: old ? "#dcd8d0" : pick(hairs, `hair ${id}`),
    ink: pick(inks, `ink ${id}`),
    ...callings.find(([calling]) => calling.test(words))?.[1],
  };
  if (looks.hat) looks.head = flattened[looks.head] ?? looks.head;
  looks.face = moods.find(([mood]) => mood.test(variant))?.[1] ?? looks.face;
  return looks;
}

const creatures = new Set(
  wordsIn(`goose swan duck raven crow bird eagle wolf dog hound beast werewolf cat bear horse mule sheep rat mouse bee snake
    serpent eel fish crab frog toad spider leviathan kraken monster dragon drake wyrm goblin imp ogre troll orc demon devil ghost
    spirit wraith skeleton vampire golem robot death sea ocean storm volcano sun moon tree flock`),
);

/** For the Godot client, which dresses characters alike. */
export const wardrobe = { callings, women, men, elders, heads, flattened, beards, faces, skins, inks, hairs, moods, creatures };

/** The word that says that a character is no person. "Bailiff to the Sea" is one, so of a title only the first word counts. */
export function creatureIn(id: string, [name = "", title = ""]: string[]): string | undefined {
  return [wordsIn(id).at(-1), wordsIn(title)[0], wordsIn(name).at(-1)].find((word) => word && creatures.has(word));
}
