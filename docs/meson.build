docdir = get_option('datadir') / 'doc' / 'hanoi'
needs_doxygen = get_option('html') or get_option('man')

# Doxygen is looked for only when this is built, so the target exists even if it came later.
find_program('doxygen', required: needs_doxygen)
manual = custom_target(
  'manual',
  output: ['html', 'man3'],
  command: [python, files('make.py'), meson.project_version(), '@OUTDIR@'],
  build_always_stale: true,
  build_by_default: needs_doxygen,
  install: needs_doxygen,
  install_dir: [get_option('html') ? docdir : false, get_option('man') ? get_option('mandir') : false],
  install_tag: ['doc', 'man'],
)
alias_target('docs', manual)

# The man pages point to these, and these to the examples, so they all come together.
install_data(
  'algorithms.md', 'building.md', 'changelog.md', 'examples.md', 'formats.md', 'guide.md',
  'how-it-works.md', 'limits.md', 'performance.md',
  install_dir: docdir / 'manual',
  install_tag: 'man',
)
install_subdir('figures', exclude_files: 'draw.py', install_dir: docdir / 'manual', install_tag: 'man')
install_subdir(
  '../examples',
  exclude_files: ['meson.build', 'run', 'setup.sh'],
  exclude_directories: '__pycache__',
  install_dir: docdir,
  install_tag: 'man',
)

# The overview names only what this build installs.
optional = []
if get_option('html')
  index = get_option('prefix') / docdir / 'html' / 'index.html'
  optional += ['.TP', '.I "@0@"'.format(index), 'The manual and the API reference, as HTML.']
endif
others = []
foreach name : ['animate', 'check', 'count', 'play', 'solve']
  others += examples.has_key(name) ? '.BR hanoi\\-@0@ (1)'.format(name) : []
endforeach
foreach name : get_option('man') ? ['iter_next', 'enumerate', 'plan_between'] : []
  others += '.BR hanoi_@0@ (3)'.format(name)
endforeach
optional += others.length() > 0 ? ['.SH SEE ALSO', ',\n'.join(others)] : []
install_man(configure_file(
  input: 'man/hanoi.7.in',
  output: 'hanoi.7',
  configuration: {
    'version': meson.project_version(),
    'includedir': get_option('prefix') / get_option('includedir'),
    'docdir': get_option('prefix') / docdir,
    'optional': '\n'.join(optional),
  },
))
