teach_sources = files(
  'pt-comparison.c',
  'pt-experiment-plot.c',
  'pt-experiment-report.c',
  'pt-experiment.c',
  'pt-frame-pictures.c',
  'pt-frame.c',
  'pt-homework-class.c',
  'pt-homework-files.c',
  'pt-homework-mark.c',
  'pt-homework-sheet.c',
  'pt-homework.c',
  'pt-miss.c',
  'pt-multilevel-trace.c',
  'pt-search-frame.c',
  'pt-search-trace.c',
  'pt-tally.c',
  'pt-technique.c',
  'pt-textbook-frame.c',
  'pt-textbook-trace.c',
  'pt-trace.c',
)
teach_deps = [core_dep, solve_dep, io_dep, layout_dep, document_dep, render_dep]

teach_dep = declare_dependency(
  link_with: static_library('teach', teach_sources, dependencies: teach_deps),
  dependencies: teach_deps,
)
