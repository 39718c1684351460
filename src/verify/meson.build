verify_sources = files(
  'proof/pt-check-count.c',
  'proof/pt-check-cuts.c',
  'proof/pt-check-graph.c',
  'proof/pt-check-machine.c',
  'proof/pt-check-partitions.c',
  'proof/pt-check-sizes.c',
  'proof/pt-check-task.c',
  'proof/pt-verify-proof.c',
  'pt-verify-flows.c',
  'pt-verify-largest-group.c',
  'pt-verify-machine.c',
  'pt-verify-pieces.c',
  'pt-verify.c',
)
verify_deps = [model_dep]

verify_dep = declare_dependency(
  link_with: static_library('verify', verify_sources, dependencies: verify_deps),
  dependencies: verify_deps,
)
