examples = {}
if get_option('examples').disable_auto_if(host_machine.system() in ['windows', 'wasi', 'none']).disabled()
  subdir_done()
endif

common = static_library('common', 'input.c', 'notice.c', 'options.c', 'report.c', include_directories: public_headers)
foreach name : ['animate', 'check', 'play', 'solve']
  examples += {name: executable(name, name + '.c', link_with: common, dependencies: hanoi)}
endforeach
if gmp.found()
  examples += {'count': executable('count', 'count.c', link_with: common, dependencies: hanoi_gmp)}
endif

# A judge's programs hold the library, as they would on the judge.
held = get_option('default_library') == 'both' ? libhanoi.get_static_lib() : libhanoi
foreach name : ['between', 'recursive', 'stack', 'validator']
  program = executable(name, name + '.c', link_with: [common, held], include_directories: public_headers)
  examples += {name: program}
endforeach
