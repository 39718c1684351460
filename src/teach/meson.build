teach_sources = files(
  'pt-miss.c',
)
teach_deps = [core_dep, solve_dep, io_dep, layout_dep, document_dep, render_dep]

teach_dep = declare_dependency(
  link_with: static_library('teach', teach_sources, dependencies: teach_deps),
  dependencies: teach_deps,
)
