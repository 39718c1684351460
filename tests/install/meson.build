foreach name : ['install', 'moved']
  test(name, python, args: [tap, files('test_@0@.py'.format(name))],
    depends: programs, env: test_env, protocol: 'tap', suite: 'install', timeout: 600)
endforeach
