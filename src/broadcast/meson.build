broadcast_sources = files(
  'pt-broadcast-report.c',
  'pt-captions.c',
  'pt-costs.c',
  'pt-plan-greedy.c',
  'pt-plan-optimal.c',
  'pt-plan-trees.c',
  'pt-replay.c',
  'pt-rivals.c',
  'pt-schedule.c',
  'pt-sets.c',
)
broadcast_deps = [model_dep, text_dep]

broadcast_dep = declare_dependency(
  link_with: static_library('broadcast', broadcast_sources, dependencies: broadcast_deps),
  dependencies: broadcast_deps,
)
