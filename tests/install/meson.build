test('install', python, args: [tap, files('test_install.py')],
  depends: programs, env: test_env, protocol: 'tap', suite: 'install', timeout: 600)
