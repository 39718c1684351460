unit_tests += {
  'experiment': files('test-experiment.c'),
  'trace': files('test-trace.c'),
}
