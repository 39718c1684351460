ui_tests = [
  'files',
  'generate_dialog',
  'homework_dialog',
  'matrix',
  'documents',
  'editing',
  'lesson',
  'solving',
  'broadcast',
  'pictures',
]

foreach name : ui_tests
  test(name, python, args: [tap, files('test_@0@.py'.format(name))],
    depends: programs, env: test_env, protocol: 'tap', suite: 'ui', timeout: 1800)
endforeach
