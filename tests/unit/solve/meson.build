unit_tests += {
  'textbook': files('test-textbook.c'),
}
