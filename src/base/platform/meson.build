if is_windows
  platform_sources = files(
    'windows/pt-windows-files.c',
    'windows/pt-windows-process.c',
    'windows/pt-windows-streams.c',
  )
  platform_deps = [dependency('gio-windows-2.0', include_type: 'system')]
  # What every program is linked with. The stack is as deep as on Linux.
  program_dep = declare_dependency(
    sources: windows.compile_resources('windows/manifest.rc',
      depend_files: 'windows/partita.manifest'),
    link_args: '-Wl,--stack,8388608',
  )
else
  platform_sources = files(
    'unix/pt-unix-files.c',
    'unix/pt-unix-process.c',
    'unix/pt-unix-streams.c',
  )
  platform_deps = [dependency('gio-unix-2.0', include_type: 'system')]
  program_dep = []
endif
