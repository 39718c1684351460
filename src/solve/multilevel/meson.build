multilevel_sources = files(
  'pt-boundary.c',
  'pt-cluster.c',
  'pt-cycle.c',
  'pt-evolve.c',
  'pt-explain.c',
  'pt-fewest.c',
  'pt-level.c',
  'pt-mend.c',
  'pt-multilevel.c',
  'pt-refine.c',
  'pt-regroup.c',
  'pt-sample.c',
  'pt-split.c',
  'pt-tolls.c',
)

multilevel_dep = declare_dependency(
  link_with: static_library('multilevel', multilevel_sources, dependencies: core_dep),
)
