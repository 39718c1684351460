unit_tests += {
  'replay': files('test-replay.c'),
  'schedule': files('test-schedule.c'),
}
