doxygen = find_program('doxygen', required: get_option('man'))
if not doxygen.found()
  subdir_done()
endif

pages = []
foreach page : ['guide', 'examples', 'formats', 'limits', 'performance', 'how-it-works', 'building']
  pages += '"@0@/@1@.md"'.format(meson.current_source_dir(), page)
endforeach

theme = '/usr/share/doxygen-awesome-css/doxygen-awesome.css'
doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'version': meson.project_version(),
    'root': meson.project_source_root(),
    'output': meson.current_build_dir(),
    'pages': ' '.join(pages),
    'theme': import('fs').exists(theme) ? theme : '',
  },
)

# Doxygen also writes man pages with names such as from.3, which must not be installed.
manual = custom_target(
  'manual',
  input: doxyfile,
  output: ['html', 'man3'],
  command: [
    'sh',
    '-c',
    'rm -rf "$2" "$3" && "$0" "$1" && find "$3" -type f ! -name "hanoi_*" -delete',
    doxygen,
    '@INPUT@',
    '@OUTPUT@',
  ],
  build_always_stale: true,
  build_by_default: get_option('man'),
  install: get_option('man'),
  install_dir: [false, get_option('mandir')],
)
alias_target('docs', manual)
