install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps')

# Windows takes a program's icon from the program itself.
icon_resource = []
if is_windows
  pictures = []
  foreach size : ['16', '24', '32', '48', '256']
    pictures += custom_target(input: 'icons' / app_id + '.svg', output: 'icon-' + size + '.png',
      command: ['rsvg-convert', '-w', size, '-o', '@OUTPUT@', '@INPUT@'])
  endforeach
  icon = custom_target(input: pictures, output: 'partita.ico',
    command: ['icotool', '--create', '-o', '@OUTPUT@', '@INPUT@'])
  icon_resource = windows.compile_resources('icons/icon.rc', depends: icon)
endif

# For running from the build tree.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

screenshots_dir = get_option('datadir') / 'partita/screenshots'
screenshots_url = get_option('screenshots_url')
if screenshots_url == ''
  screenshots_url = 'file://' + get_option('prefix') / screenshots_dir
  install_subdir('screenshots', install_dir: screenshots_dir, strip_directory: true)
endif

i18n.merge_file(type: 'desktop', po_dir: '../po',
  input: app_id + '.desktop.in', output: app_id + '.desktop',
  install: true, install_dir: get_option('datadir') / 'applications',
)
i18n.merge_file(po_dir: '../po',
  input: configure_file(input: app_id + '.metainfo.xml.in', output: '@PLAINNAME@',
    configuration: {'SCREENSHOTS': screenshots_url}),
  output: app_id + '.metainfo.xml',
  install: true, install_dir: get_option('datadir') / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml',
  install_dir: get_option('datadir') / 'mime/packages')

# With DESTDIR this does nothing: a package's triggers do the same.
gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
