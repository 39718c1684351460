ui_tests = [
  'broadcast',
  'documents',
  'editing',
  'extremes',
  'files',
  'generate_dialog',
  'homework_dialog',
  'lesson',
  'matrix',
  'pictures',
  'solving',
  'teaching',
  'view',
]

foreach name : ui_tests
  test(name, python, args: [tap, files('test_@0@.py'.format(name))],
    depends: programs, env: test_env, protocol: 'tap', suite: 'ui', timeout: 1800)
endforeach

test('monkey', python, args: [tap, files('test_monkey.py')],
  depends: programs, env: test_env, protocol: 'tap', suite: 'stress', timeout: 7200)
