unit_tests += {
  'multilevel': files('test-multilevel.c'),
  'published': files('test-published.c', 'pt-oracle.c'),
  'solve': files('test-solve.c', 'pt-oracle.c'),
  'techniques': files('test-techniques.c', 'pt-oracle.c'),
  'textbook': files('test-textbook.c'),
}
