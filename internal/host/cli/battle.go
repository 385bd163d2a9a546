package cli

import (
	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
)

func fightFlags(command *cobra.Command) *engine.Fight {
	var fight engine.Fight
	command.Flags().StringVar(&fight.Character, "character", "", "the `id` of whom to fight as (default: the game's usual character)")
	command.Flags().StringVar(&fight.Encounter, "encounter", "", "the `id` of the encounter (default: the first)")
	return &fight
}

func (e *Env) battleCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "battle GAME",
		Short: "Fight one battle in the terminal",
		Long:  "Fight one battle in the terminal, or in plain lines when there is none. It is saved only with --save.",
		Example: "  cardloom battle my-game" +
			"\n  cardloom battle my-game --character squire --encounter ambush --record fight.json" +
			"\n  cardloom battle my-game --auto --seed 3" +
			"\n  cardloom battle my-game --character squire --versus witch",
	}
	var p terminalGame
	fight, flags := fightFlags(command), command.Flags()
	flags.StringVar(&fight.Versus, "versus", "",
		"in place of an encounter, fight a second person who plays the character with this `id`")
	flags.Uint64Var(&p.seed, "seed", 0, "the seed of the fight (default: a random one)")
	flags.StringVar(&p.slot.Path, "save", "", "resume from and save to this `file`")
	flags.StringVar(&p.recorder.Path, "record", "", "write a recording to this `file`")
	auto := flags.Bool("auto", false, "let the AI take the player's seat too, and print the fight's log")
	var level ai.Level
	flags.Var((*levelFlag)(&level), "ai", "with --auto, how the player fights: random, greedy or beam (default: beam)")
	flags.BoolVar(&e.asJSON, "json", false, "with --auto, print only the result, as JSON")
	p.languageFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case *auto && p.slot.Path != "":
			return wrongCall("--auto plays a whole fight, so it takes no --save; --record keeps it")
		case fight.Versus != "" && (*auto || fight.Encounter != ""):
			return wrongCall("--versus is for two people, so it takes no --encounter or --auto")
		case !*auto && (e.asJSON || level != ai.AsWritten):
			return wrongCall("--ai and --json need --auto")
		}
		g, err := e.open(args[0], cannotStart)
		if err != nil {
			return err
		}
		p.open(g.Content, flags.Changed("seed"))
		p.fight = fight
		if fight.Versus != "" {
			_, _, err = game.FindDuel(&g.Content.Battle, fight.Character, fight.Versus)
		} else {
			_, _, err = game.FindFight(&g.Content.Battle, fight.Character, fight.Encounter)
		}
		if err != nil {
			return wrongCall("%w", err)
		}
		if *auto {
			return e.fightItself(&p, level)
		}
		return e.play(&p, false)
	}
	return command
}
