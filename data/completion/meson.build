# Bash loads the file that is named after the command.
foreach program : get_option('window') ? ['partita', 'partita-cli'] : ['partita-cli']
  install_data('partita.sh', rename: program,
    install_dir: get_option('datadir') / 'bash-completion/completions')
endforeach
