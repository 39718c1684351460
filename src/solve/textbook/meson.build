textbook_sources = files(
  'pt-bisection.c',
  'pt-fiedler.c',
  'pt-geometric.c',
  'pt-growing.c',
  'pt-passes.c',
  'pt-spectral.c',
  'pt-textbook.c',
)

textbook_dep = declare_dependency(
  link_with: static_library('textbook', textbook_sources, dependencies: core_dep),
  dependencies: core_dep,
)
