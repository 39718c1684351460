render_sources += files(
  'pt-broadcast-scene.c',
  'pt-grid-arrows.c',
  'pt-grid-branch.c',
  'pt-grid-layout.c',
  'pt-grid-nest.c',
  'pt-grid-picture.c',
  'pt-rival-bars.c',
  'pt-set-tables.c',
  'pt-timeline.c',
)
