unit_tests += {
  'broadcast-lab': files('test-broadcast-lab.c'),
  'workspace': files('test-workspace.c'),
}
