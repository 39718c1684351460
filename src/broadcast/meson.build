broadcast_sources = files(
  'pt-costs.c',
  'pt-grid-editor.c',
  'pt-hostfile.c',
  'pt-hostlist.c',
  'pt-plan-greedy.c',
  'pt-plan-optimal.c',
  'pt-plan-trees.c',
  'pt-replay.c',
  'pt-rivals.c',
  'pt-schedule.c',
  'pt-sets.c',
  'pt-slurm.c',
  'pt-topology-builder.c',
  'pt-topology-edit.c',
  'pt-topology-examples.c',
  'pt-topology-file.c',
  'pt-topology-reader.c',
  'pt-topology.c',
)

broadcast_dep = declare_dependency(
  link_with: static_library('broadcast', broadcast_sources, dependencies: core_dep),
  dependencies: core_dep,
)
