unit_tests += {
  'charts': files('test-charts.c'),
  'figures': files('test-figures.c'),
  'scene': files('test-scene.c'),
  'broadcast-charts': files('test-broadcast-charts.c'),
}
