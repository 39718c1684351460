subdir('multilevel')
subdir('textbook')

solve_sources = files(
  'exact/pt-agenda.c',
  'exact/pt-anneal.c',
  'exact/pt-attack.c',
  'exact/pt-board.c',
  'exact/pt-branch.c',
  'exact/pt-merge.c',
  'pt-enumeration.c',
  'pt-min-cut.c',
  'pt-overlap.c',
  'pt-problem.c',
  'pt-published.c',
  'pt-reason.c',
  'pt-size-bound.c',
  'pt-solve-large.c',
  'pt-solve-published.c',
  'pt-solve-small.c',
  'pt-solve.c',
)

solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: core_dep),
  dependencies: [core_dep, multilevel_dep, textbook_dep],
)
