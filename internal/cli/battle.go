package cli

import (
	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/protocol"
)

func fightFlags(command *cobra.Command) *protocol.Fight {
	var fight protocol.Fight
	command.Flags().StringVar(&fight.Character, "character", "", "the `id` of whom to fight as (default: the game's usual character)")
	command.Flags().StringVar(&fight.Encounter, "encounter", "", "the `id` of the encounter (default: the first)")
	return &fight
}

func (e Env) battleCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "battle GAME",
		Short:   "Fight one battle in the terminal",
		Long:    "Fight one battle in the terminal, or in plain lines when there is none. It is saved only with --save.",
		Example: "  cardloom battle my-game\n  cardloom battle my-game --character squire --encounter ambush --record fight.json",
		Args:    takes("GAME"),
	}
	var p player
	fight, flags := fightFlags(command), command.Flags()
	flags.Uint64Var(&p.seed, "seed", 0, "the seed of the fight (default: a random one)")
	flags.StringVar(&p.slot.Path, "save", "", "resume from and save to this `file`")
	flags.StringVar(&p.recordPath, "record", "", "write a recording to this `file`")
	command.RunE = func(_ *cobra.Command, args []string) error {
		content, _, err := e.open(args[0])
		if err != nil {
			return err
		}
		p.session, p.seeded, p.fight, p.title = protocol.NewSession(content), flags.Changed("seed"), fight, content.Title.Source
		if _, _, err := fight.Find(&content.Battle); err != nil {
			return wrongCall("%w", err)
		}
		return e.play(&p, false)
	}
	return command
}
