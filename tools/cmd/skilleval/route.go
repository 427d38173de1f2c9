package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/eval/routing"
)

func routeCommand() *cobra.Command {
	var o routingOptions
	cmd := &cobra.Command{
		Use:     "route [FILE]",
		Short:   "Print the oracle's route for each request in a file of JSON lines, or on standard input",
		Example: `  echo '{"request": "Add an index on orders.status"}' | skilleval route --explain`,
		Args:    cobra.MaximumNArgs(1),
	}
	o.defineOracle(cmd)
	explain := cmd.Flags().Bool("explain", false, `add the evidence for each choice, as "why"`)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lib, err := o.load()
		if err != nil {
			return err
		}
		vocabulary, err := routing.ReadVocabulary(o.usual().Vocabularies...)
		if err != nil {
			return err
		}
		router, err := routing.NewOracle(lib.Index, vocabulary)
		if err != nil {
			return err
		}
		file, name := "-", "stdin"
		if len(args) > 0 && args[0] != "-" {
			file, name = args[0], args[0]
		}
		data, err := readFileOrInput(file, cmd.InOrStdin())
		if err != nil {
			return err
		}
		requests, err := routing.ReadRequests(name, data)
		if err != nil {
			return err
		}
		out := json.NewEncoder(cmd.OutOrStdout())
		out.SetEscapeHTML(false)
		for _, request := range requests {
			route := router.Route(request)
			if !*explain {
				route.Why = nil
			}
			if err := out.Encode(route); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
