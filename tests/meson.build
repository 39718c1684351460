# Debian's own Python is the one that has pyatspi.
python = find_program('/usr/bin/python3', 'python3')
tap = files('support/tap.py')

test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PARTITA_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
})

subdir('support')
subdir('unit')
if is_windows
  subdir_done() # windows/run has the rest.
endif
if get_option('b_sanitize') == 'thread'
  subdir('tsan')
endif
subdir('cli')
subdir('web')
subdir('project')
subdir('fuzz')
if get_option('window')
  subdir('unit/app')

  # It lies one folder down, as src/partita does, to find the same translations and settings.
  test_app = executable('test-app', app_test_sources, dependencies: ui_support_dep)
  foreach file : app_tests
    path = file.replace('test-', '').replace('.c', '')
    test(path.replace('/', '-'), test_app, args: ['-p', '/' + path, '--keep-going'],
      depends: programs, env: test_env, protocol: 'tap', suite: 'app', timeout: 1800)
  endforeach

  subdir('install')
  subdir('ui')
endif
subdir('bench')
