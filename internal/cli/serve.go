package cli

import "github.com/spf13/cobra"

func (e Env) serveCommand() *cobra.Command { return &cobra.Command{Use: "serve", Hidden: true} }
