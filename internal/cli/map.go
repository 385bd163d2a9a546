package cli

import "github.com/spf13/cobra"

func (e Env) mapCommand() *cobra.Command { return &cobra.Command{Use: "map", Hidden: true} }
