package looks

import "strings"

// kin are icons of much the same meaning as one of the vocabulary's, for when that is taken.
var kin = map[string]string{
	"broadsword":      "bloody-sword sword-wound saber-slash spinning-sword sword-clash two-handed-sword gladius",
	"checked-shield":  "round-shield shield-reflect bordered-shield crenulated-shield spiked-shield viking-shield",
	"big-wave":        "wave-crest waves wave-strike high-tide low-tide",
	"water-drop":      "water-splash droplets splash bubbles raining",
	"flame":           "fireball fire burning-embers fire-ring fire-wave",
	"snowflake-2":     "ice-bolt ice-spear frozen-orb icicles-aura",
	"lightning-trio":  "lightning-arc lightning-storm thunder-struck focused-lightning",
	"poison-bottle":   "poison-gas poison-cloud vile-fluid deathcab",
	"death-skull":     "broken-skull skull-crack grim-reaper ribcage",
	"hearts":          "healing heart-plus health-potion bandage-roll",
	"two-coins":       "coins coins-pile shiny-purse receive-money",
	"pocket-bow":      "bow-arrow archer quiver striking-arrows",
	"plain-dagger":    "daggers curvy-knife thrown-daggers backstab",
	"three-friends":   "farmer cowled hooded-figure village",
	"scroll-unfurled": "tied-scroll contract wax-seal papers",
	"anchor":          "pirate-captain ship-wheel rope-coil",
	"spade":           "dig-dug dig-hole wheelbarrow",
	"goose":           "feathered-wing shepherds-crook",
	"wolf-head":       "wolf-howl direwolf hound werewolf",
	"dragon-head":     "wyvern spiked-dragon-head dragon-breath",
	"magic-swirl":     "magic-palm rune-stone crystal-ball fairy-wand",
}

// standIns are icons for a card whose words suggest none: by its first effect, or else by its type.
var standIns = map[string][]string{
	"Damage": strings.Fields("sword-wound bloody-sword saber-slash punch-blast axe-swing hammer-drop quick-slash " +
		"spinning-sword thrown-daggers claw-slashes pierced-body striking-arrows mace-head sword-clash"),
	"Heal":           strings.Fields("healing health-potion heart-plus bandage-roll herbs-bundle life-tap"),
	"Draw":           strings.Fields("card-draw card-pick card-random bookmarklet light-bulb magnifying-glass"),
	"GenerateEnergy": strings.Fields("power-lightning embrassed-energy sun-radiations bolt-drop"),
	"Creature": strings.Fields("cowled barbute swordman archer cultist brute bandit hooded-figure farmer monk-face " +
		"woman-elf-face dwarf-face viking-head beard strong caveman"),
	"Field": strings.Fields("obelisk dolmen well totem menhir fountain watchtower hut palisade greek-temple"),
	"Spell": strings.Fields("magic-palm sparkles star-swirl rune-stone crystal-ball triple-yin fairy-wand " +
		"glowing-hands triquetra spiral-bloom vortex sunbeams moon-orbit holy-symbol concentric-crescents heptagram"),
}

// elements keeps water off a red ground, which would look like a mistake.
var elements = map[string][]string{
	"big-wave": {"blue", "teal"}, "water-drop": {"teal", "blue"}, "snowflake-2": {"blue", "grey"},
	"sea-serpent": {"teal"}, "flame": {"red", "orange"}, "caldera": {"red"}, "bleeding-heart": {"red", "pink"},
	"oak": {"green"}, "oak-leaf": {"green"}, "poison-bottle": {"green", "purple"},
}
