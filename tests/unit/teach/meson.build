unit_tests += {
  'experiment': files('test-experiment.c'),
  'homework': files('test-homework.c'),
  'trace': files('test-trace.c'),
}
