unit_tests += {
  'schedule': files('test-schedule.c'),
  'topology-file': files('test-topology-file.c'),
}
