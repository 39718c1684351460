unit_tests += {
  'compression': files('test-compression.c'),
  'json-writer': files('test-json-writer.c'),
  'report': files('test-report.c'),
  'save': files(is_windows ? 'test-save-windows.c' : 'test-save-unix.c'),
  'workbook': files('test-workbook.c'),
}
