unit_tests += {
  'workspace': files('test-workspace.c'),
}
