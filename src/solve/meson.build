subdir('multilevel')
subdir('textbook')

solve_sources = files(
  'exact/pt-agenda.c',
  'exact/pt-anneal.c',
  'exact/pt-attack.c',
  'exact/pt-balance.c',
  'exact/pt-board.c',
  'exact/pt-branch.c',
  'exact/pt-cover.c',
  'exact/pt-dive.c',
  'exact/pt-generator.c',
  'exact/pt-hunt-dense.c',
  'exact/pt-hunt-sparse.c',
  'exact/pt-hunt.c',
  'exact/pt-market.c',
  'exact/pt-master.c',
  'exact/pt-merge.c',
  'exact/pt-probe.c',
  'exact/pt-prover.c',
  'exact/pt-tabu.c',
  'pt-cut-bound.c',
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

clp_dep = dependency('clp', include_type: 'system')

solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources,
    # At -O2, GCC would not vectorise the loops of the tabu search.
    c_args: cc.get_supported_arguments('-ftree-vectorize'),
    dependencies: [core_dep, clp_dep]),
  dependencies: [core_dep, multilevel_dep, textbook_dep],
)
