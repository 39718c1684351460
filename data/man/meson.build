man_config = {
  'VERSION': meson.project_version(),
  'DOCDIR': get_option('prefix') / docdir,
}
man_dir = get_option('mandir') / 'man1'

# The commands and their options come from the program's own --help, so they stand once.
if not meson.is_cross_build()
  custom_target('partita-cli.1',
    input: configure_file(input: 'partita-cli.1', output: 'partita-cli.1.in',
      configuration: man_config + {'COMMANDS': '@COMMANDS@', 'IMPORT_OPTIONS': '@IMPORT_OPTIONS@'}),
    output: 'partita-cli.1',
    command: [find_program('python3'), files('../../build-aux/man-page.py'), '@INPUT@',
      partita_cli],
    capture: true, install: true, install_dir: man_dir,
  )
endif

foreach program, is_built : {'partita': get_option('window'), 'partita-bcast': mpi_dep.found()}
  if is_built
    configure_file(input: program + '.1', output: program + '.1', configuration: man_config,
      install_dir: man_dir)
  endif
endforeach
