document_dep = declare_dependency(dependencies: [core_dep, io_dep])
