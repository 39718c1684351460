unit_tests += {
  'topology-file': files('machine/test-topology-file.c'),
  'excerpts': files('test-excerpts.c'),
  'export': files('test-export.c'),
  'join': files('join/test-join.c'),
  'formats': files('test-formats.c'),
}
