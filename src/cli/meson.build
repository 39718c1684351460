cli_sources = files(
  'main.c',
  'pt-cli-broadcast.c',
  'pt-cli-convert.c',
  'pt-cli-info.c',
  'pt-cli-input.c',
  'pt-cli-json.c',
  'pt-cli.c',
)
