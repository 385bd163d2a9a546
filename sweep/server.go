package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"
)

const usualAddress = "127.0.0.1:7233"

// server is what the flags say of where Temporal is. The SDK's own settings say the rest.
type server struct{ address, namespace, profile, configFile string }

func (s *server) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&s.address, "address", "",
		"the `host:port` of the Temporal server (default TEMPORAL_ADDRESS, the profile's, or "+usualAddress+")")
	flags.StringVar(&s.namespace, "namespace", "",
		"the server's namespace (default TEMPORAL_NAMESPACE, the profile's, or "+client.DefaultNamespace+")")
	flags.StringVar(&s.profile, "profile", "", "the `name` of a profile in Temporal's settings (default TEMPORAL_PROFILE)")
	flags.StringVar(&s.configFile, "config-file", "", "the `file` of Temporal's settings (default TEMPORAL_CONFIG_FILE)")
}

func (s *server) options() (client.Options, error) {
	options, err := envconfig.LoadClientOptions(envconfig.LoadClientOptionsRequest{
		ConfigFilePath: s.configFile, ConfigFileProfile: s.profile,
	})
	if err != nil {
		return options, fmt.Errorf("the settings for Temporal cannot be used: %w", err)
	}
	options.HostPort = cmp.Or(s.address, options.HostPort, usualAddress)
	options.Namespace = cmp.Or(s.namespace, options.Namespace, client.DefaultNamespace)
	return options, nil
}

// connection is a client of the server, and the task queue of this build.
type connection struct {
	client.Client
	address, queue string
}

// connect sends the SDK's complaints to a writer.
func (s *server) connect(ctx context.Context, complaints io.Writer) (connection, error) {
	build, err := buildName()
	if err != nil {
		return connection{}, err
	}
	options, err := s.options()
	if err != nil {
		return connection{}, err
	}
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	logger := slog.New(slog.NewTextHandler(complaints, &slog.HandlerOptions{Level: slog.LevelWarn}))
	options.Logger = log.NewStructuredLogger(logger)
	c, err := client.DialContext(ctx, options)
	if err != nil {
		return connection{}, fmt.Errorf("the Temporal server at %s cannot be used: %w\n%s",
			options.HostPort, err, adviceOn(options))
	}
	return connection{c, options.HostPort, "cardloom-" + build}, nil
}

func adviceOn(options client.Options) string {
	switch {
	case options.ConnectionOptions.TLS != nil:
		return "check its address, TEMPORAL_API_KEY, and the certificates that TEMPORAL_TLS_* or the profile name"
	case options.HostPort == usualAddress:
		return "give its --address, or for a trial on this machine start one with `temporal server start-dev`"
	}
	return "check its address; if it takes TLS, set TEMPORAL_API_KEY or TEMPORAL_TLS=true"
}

func isNotFound(err error) bool {
	_, is := errors.AsType[*serviceerror.NotFound](err)
	return is
}
