unit_tests += {
  'multilevel': files('test-multilevel.c'),
  'textbook': files('test-textbook.c'),
}
