project(
  'hanoi',
  'c',
  version: '1.5.0', # as in include/hanoi/version.h, which a test compares with it
  license: 'MIT',
  meson_version: '>=0.61',
  # A subproject's defaults would beat those of its parent.
  default_options: ['c_std=c11'] + (
    meson.is_subproject() ? [] : ['buildtype=release', 'default_library=both', 'warning_level=3']
  ),
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wvla'),
  language: 'c',
)

gmp = dependency('gmp', required: get_option('gmp'))
pc_template = files('hanoi.pc.in')
python = find_program('python3')

subdir('lib')
if not meson.is_subproject()
  single = []
  foreach name, sources : {'hanoi_single': core_sources, 'hanoi_solvers': solver_sources}
    single += custom_target(
      name + '.h',
      input: sources,
      output: name + '.h',
      depfile: name + '.d',
      command: [python, files('lib/package/single.py'), '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
      install: true,
      install_dir: get_option('includedir'),
      install_tag: 'devel',
    )
  endforeach
  install_data('LICENSE', install_dir: get_option('datadir') / 'licenses' / 'hanoi', install_tag: 'runtime')
  alias_target('single', single)
  if host_machine.system() == 'wasi'
    executable(
      'hanoi',
      name_suffix: 'wasm',
      objects: libhanoi.extract_all_objects(recursive: false),
      link_args: [
        '-mexec-model=reactor',
        '-Wl,--export-dynamic,--export=malloc,--export=free,--strip-debug',
        '-Wl,--export-table,--growable-table', # so JavaScript can add a callback
        '-Wl,--stack-first,-z,stack-size=1048576', # so an overflow traps
      ],
      install: true,
      install_dir: get_option('datadir') / 'hanoi',
      install_tag: 'runtime',
    )
  endif
  subdir('examples')
  subdir('tests')
  subdir('docs')
endif
