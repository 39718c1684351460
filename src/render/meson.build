render_dep = declare_dependency(dependencies: [core_dep, broadcast_dep])
