document_sources = files(
  'pt-contents.c',
  'pt-document-edits.c',
  'pt-document.c',
  'pt-patch-apply.c',
  'pt-patch.c',
)
document_deps = [core_dep, io_dep, json_dep]

document_dep = declare_dependency(
  link_with: static_library('document', document_sources, dependencies: document_deps),
  dependencies: document_deps,
)
