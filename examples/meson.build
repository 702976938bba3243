install_data('hanoi.py', 'score.py', install_dir: get_option('datadir') / 'hanoi', install_tag: 'python-runtime')
install_data('hanoi.mjs', install_dir: get_option('datadir') / 'hanoi', install_tag: 'runtime')

# This tells hanoi.py where the library is. The path is relative, so the prefix can move. A symbolic
# link would do too, but Meson 1.0 installs none without its target.
configure_file(
  output: 'library-folder.txt',
  command: [
    python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
    get_option('prefix') / get_option('libdir'),
    get_option('prefix') / get_option('datadir') / 'hanoi',
  ],
  capture: true,
  install_dir: get_option('datadir') / 'hanoi',
  install_tag: 'python-runtime',
)

examples = {}
if get_option('examples').disable_auto_if(host_machine.system() in ['windows', 'wasi', 'none']).disabled()
  subdir_done()
endif

common = static_library(
  'common',
  files('input.c', 'tools/notice.c', 'tools/options.c', 'tools/pipe.c', 'tools/report.c'),
  include_directories: public_headers,
  override_options: 'unity=off', # two must ask for more than C11 before any header is read
)

# A judge's programs hold the library, as they would on the judge. So do the installed tools, which
# then run from any prefix with no loader path.
held = get_option('default_library') == 'both' ? libhanoi.get_static_lib() : libhanoi
holding = {'link_with': [common, held], 'include_directories': public_headers}
installed = holding + {'install': true, 'install_tag': 'bin'}

foreach name : ['between', 'recursive', 'stack', 'validator']
  examples += {name: executable(name, name + '.c', kwargs: holding)}
endforeach
foreach name : ['animate', 'check', 'play', 'solve']
  examples += {name: executable(name, 'tools' / name + '.c', link_with: common, dependencies: hanoi)}
  executable('hanoi-' + name, 'tools' / name + '.c', kwargs: installed)
  install_man('../docs/man/hanoi-@0@.1'.format(name))
endforeach
if gmp.found()
  examples += {'count': executable('count', 'tools/count.c', link_with: common, dependencies: hanoi_gmp)}
  gmp_objects = libhanoi_gmp.extract_all_objects(recursive: false)
  executable('hanoi-count', 'tools/count.c', objects: gmp_objects, dependencies: gmp, kwargs: installed)
  install_man('../docs/man/hanoi-count.1')
endif
