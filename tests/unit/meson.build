# Each folder adds its tests, by name, with the sources of each.
unit_tests = {}

subdir('base')
subdir('text')
subdir('model')
subdir('verify')
subdir('io')
subdir('solve')
subdir('layout')
subdir('broadcast')
subdir('document')
subdir('render')
subdir('teach')
subdir('workspace')

unit_programs = []
foreach name, sources : unit_tests
  unit_programs += executable('test-' + name, sources, dependencies: [support_dep, program_dep])
  test(name, unit_programs[-1], env: test_env, protocol: 'tap', suite: 'unit', timeout: 600)
endforeach
alias_target('unit-tests', unit_programs)
