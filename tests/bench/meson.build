# Programs that sections of the benchmark build when they need them.
bench_programs = {
  'traces': files('traces.c'),
  'document': files('document.c'),
  'enumeration': files('enumeration.c'),
  'large': files('large.c'),
  'layout': files('layout.c'),
}

foreach name, sources : bench_programs
  executable(name, sources, dependencies: support_dep, build_by_default: false)
endforeach

if get_option('window')
  executable('frames', 'frames.c', dependencies: app_dep, build_by_default: false)
  executable('scenes', 'scenes.c', dependencies: ui_support_dep, build_by_default: false)
  executable('stalls', 'stalls.c', dependencies: ui_support_dep, build_by_default: false)
endif
