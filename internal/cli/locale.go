package cli

import "github.com/spf13/cobra"

func (e Env) localeCommand() *cobra.Command { return &cobra.Command{Use: "locale", Hidden: true} }
