unit_tests += {
  'dependencies': files('test-dependencies.c'),
  'document-file': files('test-document-file.c'),
  'document-machine': files('test-document-machine.c'),
  'document': files('test-document.c'),
  'scenes': files('scenes/test-scenes.c'),
  'undo': files('test-undo.c'),
}
