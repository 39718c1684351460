model_sources = files(
  'analysis/pt-critical-path.c',
  'analysis/pt-frozen-curve.c',
  'analysis/pt-moves.c',
  'analysis/pt-traffic.c',
  'machine/pt-machine-moves.c',
  'machine/pt-machine.c',
  'machine/pt-topology-builder.c',
  'machine/pt-topology-edit.c',
  'machine/pt-topology-examples.c',
  'machine/pt-topology-text.c',
  'machine/pt-topology.c',
  'pt-answer.c',
  'pt-certificate.c',
  'pt-counters.c',
  'pt-curve.c',
  'pt-generate.c',
  'pt-graph-builder.c',
  'pt-graph.c',
  'pt-loads.c',
  'pt-method.c',
  'pt-names.c',
  'pt-partition.c',
  'pt-proof.c',
  'pt-ticks.c',
  'stencil/pt-distribution.c',
  'stencil/pt-stencil.c',
)
model_deps = [base_dep]

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
