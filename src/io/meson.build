io_sources = files(
  'pt-arcs.c',
  'pt-cells.c',
  'pt-decode.c',
  'pt-detect.c',
  'pt-file.c',
  'pt-format.c',
  'pt-import.c',
  'pt-matrix-layout.c',
  'pt-matrix.c',
  'pt-metis.c',
  'pt-partition-file.c',
  'pt-reader.c',
  'pt-scanner.c',
  'pt-table.c',
)
io_deps = [
  core_dep,
  json_dep,
  dependency('libcgraph', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('uchardet', include_type: 'system'),
]

io_dep = declare_dependency(
  link_with: static_library('io', io_sources, dependencies: io_deps),
  dependencies: core_dep,
)
