unit_tests += {
  'critical-path': files('analysis/test-critical-path.c'),
  'generate': files('test-generate.c'),
  'graph': files('test-graph.c'),
  'machine': files('machine/test-machine.c'),
  'topology-edit': files('machine/test-topology-edit.c'),
  'method': files('test-method.c'),
  'moves': files('analysis/test-moves.c'),
  'stencil': files('stencil/test-stencil.c'),
  'partition': files('test-partition.c'),
  'traffic': files('analysis/test-traffic.c'),
}
