cli_sources = files(
  'main.c',
  'pt-cli-json.c',
  'pt-cli.c',
)
