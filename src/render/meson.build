render_sources = files(
  'pt-bars.c',
  'pt-box-tree.c',
  'pt-draw.c',
  'pt-figure.c',
  'pt-labels.c',
  'pt-legend.c',
  'pt-overlay.c',
  'pt-paint-halos.c',
  'pt-paint-labels.c',
  'pt-paint-vertices.c',
  'pt-painter.c',
  'pt-picture.c',
  'pt-plot-axes.c',
  'pt-plot-draw.c',
  'pt-plot.c',
  'pt-scene-draw.c',
  'pt-scene-hit.c',
  'pt-scene.c',
  'pt-style.c',
  'pt-tables.c',
  'pt-tikz.c',
)
subdir('broadcast')
render_deps = [core_dep, broadcast_dep, cairo_dep]

render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)
