subdir('textbook')

solve_sources = files(
  'pt-enumeration.c',
  'pt-published.c',
)

solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: core_dep),
  dependencies: [core_dep, textbook_dep],
)
