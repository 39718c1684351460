unit_tests += {
  'bars-on-machine': files('charts/test-bars-on-machine.c'),
  'broadcast-charts': files('broadcast/test-broadcast-charts.c'),
  'charts': files('charts/test-charts.c'),
  'diagram': files('graph/test-diagram.c'),
  'legibility': files('graph/test-legibility.c'),
  'matrix': files('matrix/test-matrix.c'),
  'processors': files('processors/test-processors.c'),
  'style': files('test-style.c'),
  'figures': files('test-figures.c'),
  'torus': files('graph/test-torus.c'),
}
