cli_tests = [
  'usage',
]

foreach name : cli_tests
  test(name, python, args: [tap, files('test_@0@.py'.format(name))],
    depends: partita_cli, env: test_env, protocol: 'tap', suite: 'cli', timeout: 600)
endforeach
