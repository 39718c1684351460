subdir('textbook')

solve_dep = declare_dependency(dependencies: [core_dep, textbook_dep])
