test('page', python, args: [tap, files('test_page.py')],
  depends: [partita_cli, catalogues], env: test_env, protocol: 'tap', suite: 'web', timeout: 600)
