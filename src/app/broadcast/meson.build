app_sources += files(
  'pt-broadcast-page.c',
  'pt-broadcast-panel.c',
  'pt-chart-view.c',
  'pt-grid-menu.c',
  'pt-grid-view.c',
  'pt-link-costs.c',
)
