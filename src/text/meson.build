text_sources = files(
  'pt-cells.c',
  'pt-columns-rows.c',
  'pt-columns.c',
  'pt-compression.c',
  'pt-decode.c',
  'pt-excerpt.c',
  'pt-file.c',
  'pt-headings.c',
  'pt-json-reader.c',
  'pt-json-writer.c',
  'pt-report.c',
  'pt-save.c',
  'pt-scanner.c',
  'pt-table.c',
  'workbook/pt-choice.c',
  'workbook/pt-ods.c',
  'workbook/pt-package.c',
  'workbook/pt-sheets.c',
  'workbook/pt-workbook.c',
  'workbook/pt-xlsx.c',
  'xml/pt-html-text.c',
  'xml/pt-xml-parser.c',
  'zip/pt-zip.c',
)
text_deps = [base_dep]
text_private_deps = [
  dependency('libarchive', version: '>= 3.6', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('uchardet', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: [text_deps, text_private_deps]),
  dependencies: text_deps,
)
