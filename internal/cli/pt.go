package cli

import "github.com/spf13/cobra"

func (e Env) ptCommand() *cobra.Command { return &cobra.Command{Use: "pt", Hidden: true} }
