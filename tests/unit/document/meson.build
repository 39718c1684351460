unit_tests += {
  'document': files('test-document.c'),
  'document-file': files('test-document-file.c'),
  'recovery': files('test-recovery.c'),
  'undo': files('test-undo.c'),
}
