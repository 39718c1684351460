unit_tests += {
  'grid-editor': files('test-grid-editor.c'),
  'replay': files('test-replay.c'),
  'schedule': files('test-schedule.c'),
  'topology-file': files('test-topology-file.c'),
}
