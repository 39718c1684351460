cli_tests = [
  'assignments',
  'broadcast',
  'class_lists',
  'compare',
  'distribute',
  'documents',
  'files',
  'generate',
  'homework',
  'join',
  'json',
  'lessons',
  'machines',
  'marking',
  'outputs',
  'render',
  'scenes',
  'solve',
  'stopping',
  'usage',
  'workbooks',
  'why',
]

foreach name : cli_tests
  test(name, python, args: [tap, files('test_@0@.py'.format(name))],
    depends: partita_cli, env: test_env, protocol: 'tap', suite: 'cli', timeout: 600)
endforeach

if matio_dep.found()
  test('matlab', python, args: [tap, files('test_matlab.py')],
    depends: partita_cli, env: test_env, protocol: 'tap', suite: 'cli', timeout: 600)
endif

mpiexec = find_program('mpiexec.mpich', required: false)
if mpi_dep.name() == 'mpich' and mpiexec.found() and is_variable('partita_bcast')
  test('mpi', python, args: [tap, files('test_mpi.py')], depends: partita_bcast,
    env: test_env, protocol: 'tap', suite: 'cli', timeout: 600, is_parallel: false)
endif
