package cli

import "github.com/spf13/cobra"

func (e Env) exportCommand() *cobra.Command { return &cobra.Command{Use: "export", Hidden: true} }
