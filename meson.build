project('partita', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.partita.Partita'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
windows = import('windows')
is_windows = host_machine.system() == 'windows'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wformat=2', '-Wno-format-nonliteral',
    '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wvla', '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  # Pinning both ends lets one source build without warnings on old and new libraries alike.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Partita"',
  '-DGETTEXT_PACKAGE="partita"',
  language: 'c',
)

if is_windows
  # MinGW's isnan() and isfinite() give this warning for every double.
  add_project_arguments('-Wno-float-conversion', language: 'c')
endif

if not get_option('assertions')
  add_project_arguments('-DG_DISABLE_ASSERT', language: 'c')
endif

math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')

subdir('po')
if get_option('window')
  gtk_deps = [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ]
  subdir('resources')
  subdir('data')
endif

subdir('src')

docdir = get_option('datadir') / 'doc/partita'
install_subdir('docs', install_dir: docdir, strip_directory: true)
install_subdir('resources/examples', install_dir: get_option('datadir') / 'partita')
install_subdir('resources/lessons', install_dir: get_option('datadir') / 'partita')
subdir('data/completion')
subdir('data/man')

if get_option('tests')
  subdir('tests')
endif
