# Doxygen is looked for only when this is built, so the target exists even if it came later.
find_program('doxygen', required: get_option('man'))
manual = custom_target(
  'manual',
  output: ['html', 'man3'],
  command: [python, files('make.py'), meson.project_version(), '@OUTDIR@'],
  build_always_stale: true,
  build_by_default: get_option('man'),
  install: get_option('man'),
  install_dir: [false, get_option('mandir')],
  install_tag: ['doc', 'man'],
)
alias_target('docs', manual)
