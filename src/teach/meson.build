teach_dep = declare_dependency(dependencies: [core_dep, solve_dep, io_dep, layout_dep, document_dep, render_dep])
