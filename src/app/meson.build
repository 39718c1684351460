app_sources = files(
  'main.c',
  'pt-application.c',
  'pt-compat.c',
  'pt-keys.c',
  'pt-page.c',
  'pt-player.c',
  'pt-settings.c',
  'pt-theme.c',
  'pt-window.c',
)
