install_data('hanoi.py', 'score.py', install_dir: get_option('datadir') / 'hanoi', install_tag: 'python-runtime')
install_data('hanoi.mjs', install_dir: get_option('datadir') / 'hanoi', install_tag: 'runtime')

examples = {}
if get_option('examples').disable_auto_if(host_machine.system() in ['windows', 'wasi', 'none']).disabled()
  subdir_done()
endif

common = static_library(
  'common',
  files('input.c', 'notice.c', 'options.c', 'report.c'),
  include_directories: public_headers,
  override_options: 'unity=off', # notice.c must ask for POSIX before any header is read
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
  examples += {name: executable(name, name + '.c', link_with: common, dependencies: hanoi)}
  executable('hanoi-' + name, name + '.c', kwargs: installed)
endforeach
if gmp.found()
  examples += {'count': executable('count', 'count.c', link_with: common, dependencies: hanoi_gmp)}
  gmp_objects = libhanoi_gmp.extract_all_objects(recursive: false)
  executable('hanoi-count', 'count.c', objects: gmp_objects, dependencies: gmp, kwargs: installed)
endif
