unit_tests += {
  'layout': files('test-layout.c'),
}
