unit_tests += {
  'replay': files('test-replay.c'),
  'schedule': files('test-schedule.c'),
  'grid-editor': files('test-grid-editor.c'),
}
