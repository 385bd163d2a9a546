version: "2"
linters:
  enable: [errorlint, gocritic, makezero, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      # Printing to a terminal has nowhere to report its own failure.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt, goimports]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
