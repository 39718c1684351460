matio_dep = dependency('matio', version: '>= 1.5.20', required: get_option('matlab'),
  include_type: 'system')

# Whatever reads graphs lists this as a dependency, so that building it builds this too.
partita_matlab = []
if matio_dep.found()
  partita_matlab += executable('partita-matlab', 'partita-matlab.c',
    dependencies: [base_dep, matio_dep, program_dep], win_subsystem: 'windows',
    install: true, install_dir: get_option('libexecdir'))
endif
