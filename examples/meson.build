examples = {}
if get_option('examples').disable_auto_if(host_machine.system() in ['windows', 'none']).disabled()
  subdir_done()
endif

common = static_library('common', 'input.c', 'options.c', dependencies: dependencies['hanoi'])
foreach name : ['animate', 'between', 'check', 'play', 'recursive', 'solve', 'stack']
  examples += {
    name: executable(name, name + '.c', link_with: common, dependencies: dependencies['hanoi']),
  }
endforeach
if gmp.found()
  examples += {
    'count': executable('count', 'count.c', link_with: common, dependencies: dependencies['hanoi-gmp']),
  }
endif
