cli_sources = files(
  'main.c',
  'pt-cli-broadcast.c',
  'pt-cli-convert.c',
  'pt-cli-curve.c',
  'pt-cli-goal.c',
  'pt-cli-info.c',
  'pt-cli-input.c',
  'pt-cli-json.c',
  'pt-cli-solve.c',
  'pt-cli-table.c',
  'pt-cli.c',
)
