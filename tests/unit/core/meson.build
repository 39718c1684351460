unit_tests += {
  'graph': files('test-graph.c'),
  'partition': files('test-partition.c'),
  'playback': files('test-playback.c'),
}
