support_sources = files(
  'pt-exact-cases.c',
  'pt-machine-cases.c',
  'pt-oracle.c',
  'pt-test-canvas.c',
  'pt-test-folder.c',
  'pt-test-graphs.c',
  'pt-test-grids.c',
  'pt-test-machines.c',
  'pt-test-proofs.c',
  is_windows ? 'system/pt-test-windows.c' : 'system/pt-test-unix.c',
)

support_dep = declare_dependency(
  link_with: static_library('support', support_sources,
    include_directories: '..', dependencies: workspace_dep),
  include_directories: '..',
  compile_args: '-UG_DISABLE_ASSERT', # GLib's test framework refuses to run without.
  dependencies: workspace_dep,
)

if get_option('window')
  ui_support_dep = declare_dependency(
    sources: files(
      'ui/pt-ui-controls.c',
      'ui/pt-ui-find.c',
      'ui/pt-ui-input.c',
      'ui/pt-ui-main.c',
      'ui/pt-ui-pages.c',
      'ui/pt-ui-text.c',
    ),
    dependencies: [
      support_dep,
      app_dep,
      dependency('gtk4-x11', include_type: 'system', required: false, disabler: true),
      dependency('x11', include_type: 'system', required: false, disabler: true),
      dependency('xtst', include_type: 'system', required: false, disabler: true),
    ],
  )
endif
