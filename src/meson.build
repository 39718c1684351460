config = configuration_data()
config.set_quoted('PT_APP_ID', app_id)
config.set_quoted('PT_VERSION', meson.project_version())
config.set10('PT_IS_BUNDLE', get_option('bundle'))
# These are relative to the prefix, which is not compiled in.
foreach folder : ['bindir', 'datadir', 'libexecdir', 'localedir']
  config.set_quoted('PT_' + folder.to_upper(), get_option(folder))
endforeach
configure_file(output: 'pt-config.h', configuration: config)

src_inc = include_directories('.')

# In the order of their dependencies: a folder includes only from those above it.
subdir('base')
subdir('text')
subdir('model')
subdir('verify')
subdir('io')
subdir('solve')
subdir('layout')
subdir('broadcast')
subdir('document')
subdir('render')
subdir('teach')
subdir('workspace')
subdir('cli')
subdir('mpi')
subdir('libexec')
partita_cli = executable('partita-cli', cli_sources,
  dependencies: [teach_dep, program_dep], link_depends: partita_matlab, install: true)
programs = [partita_cli, catalogues]

if get_option('window')
  subdir('app')
  programs += [
    executable('partita', 'app/main.c', icon_resource, dependencies: [app_dep, program_dep],
      link_depends: partita_matlab, win_subsystem: 'windows', install: true),
    schemas,
  ]
endif

alias_target('programs', programs)
