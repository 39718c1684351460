document_sources = files(
  'challenge/pt-challenge.c',
  'join/pt-document-join.c',
  'machine/pt-contents-machine.c',
  'machine/pt-machine-json.c',
  'pt-change.c',
  'pt-command.c',
  'pt-contents-changes.c',
  'pt-contents-dependencies.c',
  'pt-contents.c',
  'pt-document-cells.c',
  'pt-document-clipboard.c',
  'pt-document-edits.c',
  'pt-document-history.c',
  'pt-document-read.c',
  'pt-document-write.c',
  'pt-document.c',
  'pt-open.c',
  'pt-patch-apply.c',
  'pt-patch.c',
  'scenes/pt-document-scenes.c',
  'scenes/pt-scene-read.c',
  'scenes/pt-scene-view-json.c',
  'scenes/pt-scene-write.c',
  'scenes/pt-scene.c',
)
document_deps = [io_dep, broadcast_dep]

document_dep = declare_dependency(
  link_with: static_library('document', document_sources, dependencies: document_deps),
  dependencies: document_deps,
)
