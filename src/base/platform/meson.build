platform_sources = files(
  'unix/pt-unix-files.c',
  'unix/pt-unix-process.c',
  'unix/pt-unix-streams.c',
)
platform_deps = [dependency('gio-unix-2.0', include_type: 'system')]
