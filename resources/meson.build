resources = gnome.compile_resources('pt-resources', 'partita.gresource.xml',
  source_dir: '..', c_name: 'pt')
