subdir('platform')

base_sources = files(
  'pt-error.c',
  'pt-i18n.c',
  'pt-installation.c',
  'pt-job.c',
  'pt-number.c',
  'pt-parallel.c',
  'pt-playback.c',
  'pt-undo.c',
)
base_deps = [declare_dependency(include_directories: src_inc), gio_dep, math_dep, threads_dep]

base_dep = declare_dependency(
  link_with: static_library('base', base_sources, platform_sources,
    dependencies: [base_deps, platform_deps]),
  dependencies: base_deps,
)
