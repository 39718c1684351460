# The unit tests in which the solver has several threads, linked with the solver alone and with
# annotations for GLib. build-aux/test-threads builds and runs them.
wrap_args = []
foreach function : [
  'g_atomic_rc_box_release',
  'g_atomic_rc_box_release_full',
  'g_cond_wait',
  'g_mutex_lock',
  'g_mutex_unlock',
  'g_once_init_enter',
  'g_once_init_leave',
]
  wrap_args += '-Wl,--wrap=' + function
endforeach

tsan_dep = declare_dependency(
  link_whole: static_library('tsan-support',
    'glib-annotations.c',
    '../support/pt-exact-cases.c',
    '../support/pt-oracle.c',
    '../support/pt-test-graphs.c',
    '../support/system/pt-test-unix.c',
    include_directories: '..', dependencies: solve_dep),
  link_args: wrap_args,
  include_directories: '..',
  dependencies: solve_dep,
)

tsan_programs = []
foreach name : ['threads', 'tree-search', 'exact', 'colgen']
  tsan_programs += executable('test-' + name, unit_tests[name], dependencies: tsan_dep)
  test('tsan-' + name, tsan_programs[-1],
    env: test_env, protocol: 'tap', suite: 'tsan', timeout: 600)
endforeach
alias_target('tsan-programs', tsan_programs)
