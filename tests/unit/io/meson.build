unit_tests += {
  'formats': files('test-formats.c'),
  'graph-export': files('test-export.c'),
}
