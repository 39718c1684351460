core_sources = files(
  'pt-answer.c',
  'pt-check.c',
  'pt-counters.c',
  'pt-curve.c',
  'pt-error.c',
  'pt-generate.c',
  'pt-graph-builder.c',
  'pt-graph.c',
  'pt-i18n.c',
  'pt-loads.c',
  'pt-memory.c',
  'pt-moves.c',
  'pt-names.c',
  'pt-number.c',
  'pt-partition.c',
  'pt-playback.c',
  'pt-ticks.c',
  'pt-undo.c',
)
core_deps = [gio_dep, math_dep, threads_dep]

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: src_inc, dependencies: core_deps),
  include_directories: src_inc,
  dependencies: core_deps,
)
