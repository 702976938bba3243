public_headers = include_directories('../include')
major_version = meson.project_version().split('.')[0]

# All that needs no text, which hanoi_solvers.h holds.
solver_sources = files(
  'puzzle/rules.c', 'puzzle/rules_new.c', 'puzzle/state.c', 'puzzle/status.c', 'puzzle/version.c',
  'plan/expand.c', 'plan/plan.c', 'plan/state_at.c', 'plan/steps.c', 'plan/tally.c',
  'moves/iter.c', 'moves/iter_plan.c', 'moves/recursion.c', 'moves/stack.c',
  'search/budget.c', 'search/nearby.c', 'search/search.c', 'search/table.c',
  'search/gates/by_gates.c', 'search/gates/charts.c', 'search/gates/meeting.c',
  'search/gates/spots.c', 'search/gates/wave.c', 'search/gates/way.c',
  'search/halves/by_halves.c', 'search/halves/middle.c', 'search/halves/word_moves.c',
  'solve/between.c', 'solve/classic.c', 'solve/frame_stewart.c', 'solve/goal.c', 'solve/hints.c',
  'solve/max_disks.c', 'solve/midway.c', 'solve/random.c', 'solve/scramble.c', 'solve/solve.c',
  'solve/tabling.c',
)
core_sources = solver_sources + files(
  'text/error.c', 'text/labels.c', 'text/picture.c', 'text/print.c', 'text/rules_text.c',
  'text/state_format.c', 'text/state_parse.c',
  'notation/named.c', 'notation/wording.c',
  'write/plan_write.c', 'write/sink.c', 'write/writer.c',
  'syntax/clean.c', 'syntax/explain.c', 'syntax/grammar.c', 'syntax/machine.c', 'syntax/match.c',
  'stream/buffer.c', 'stream/exact.c', 'stream/stream.c',
  'referee/referee.c', 'referee/waste.c',
  'reply/tags.c', 'reply/words.c',
  'reply/find/botched.c', 'reply/find/finder.c', 'reply/find/lists.c', 'reply/find/near_move.c',
  'reply/find/reply_reader.c', 'reply/find/report.c', 'reply/find/runs.c',
  'reply/choose/chooser.c', 'reply/choose/gap.c', 'reply/choose/readings.c', 'reply/choose/starts.c',
  'reply/guess/choice.c', 'reply/guess/disk.c', 'reply/guess/guess.c', 'reply/guess/joint.c',
  'reply/guess/last_list.c', 'reply/guess/sighting.c', 'reply/guess/spell.c', 'reply/guess/survey.c',
  'reply/guess/tally.c',
  'read/notation_check.c', 'read/reader.c',
  'check/checker.c', 'check/verdict.c',
)

# Each library exports what its version script lists.
exports = {}
foreach name : ['hanoi', 'hanoi-gmp']
  script = 'package' / name + '.map'
  # Not -Wl, which would split the path at a comma.
  options = {'link_args': ['-Xlinker', '--version-script=' + meson.current_source_dir() / script]}
  if host_machine.system() == 'windows'
    functions = []
    foreach word : import('fs').read(script).split()
      functions += word.startswith('hanoi_') ? word.strip(';') : []
    endforeach
    options = {'vs_module_defs': configure_file(
      input: 'package/exports.def.in',
      output: name + '.def',
      configuration: {'functions': '\n'.join(functions)},
    )}
  endif
  exports += {name: host_machine.system() == 'darwin' ? {} : options}
endforeach

library_options = {
  'gnu_symbol_visibility': 'hidden',
  'include_directories': public_headers,
  'install': true,
  'link_depends': files('package/hanoi.map', 'package/hanoi-gmp.map'),
  'override_options': 'unity=off', # files have private names in common; see hanoi_single.h
}
shared_options = {'soversion': major_version, 'version': meson.project_version()}
pc_values = {
  'version': meson.project_version(),
  'prefix': get_option('prefix').replace(' ', '\\ '),
  'libdir': ('${prefix}' / get_option('libdir')).replace(' ', '\\ '),
  'includedir': ('${prefix}' / get_option('includedir')).replace(' ', '\\ '),
}

if host_machine.system() in ['wasi', 'none']
  libhanoi = static_library('hanoi', core_sources, kwargs: library_options)
else
  libhanoi = library('hanoi', core_sources, kwargs: library_options + shared_options + exports['hanoi'])
endif
hanoi = declare_dependency(link_with: libhanoi, include_directories: public_headers)
meson.override_dependency('hanoi', hanoi)
configure_file(
  input: pc_template,
  output: 'hanoi.pc',
  configuration: pc_values + {
    'name': 'hanoi',
    'description': 'The Tower of Hanoi: shortest plans, their text, and a judge',
    'requires': '',
  },
  install_dir: get_option('libdir') / 'pkgconfig',
  install_tag: 'devel',
)

if gmp.found()
  libhanoi_gmp = library(
    'hanoi-gmp',
    files('gmp/classic.c', 'gmp/gmp.c', 'gmp/restricted.c', 'gmp/towers.c'),
    dependencies: [hanoi, gmp],
    # A program's own path does not serve its libraries, and it may call nothing of libhanoi itself.
    install_rpath: host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN',
    kwargs: library_options + shared_options + exports['hanoi-gmp'],
  )
  hanoi_gmp = declare_dependency(link_with: libhanoi_gmp, dependencies: [hanoi, gmp])
  meson.override_dependency('hanoi-gmp', hanoi_gmp)
  configure_file(
    input: pc_template,
    output: 'hanoi-gmp.pc',
    configuration: pc_values + {
      'name': 'hanoi-gmp',
      'description': 'The Tower of Hanoi for any number of disks',
      'requires': 'hanoi gmp',
    },
    install_dir: get_option('libdir') / 'pkgconfig',
    install_tag: 'devel',
  )
endif

install_subdir(
  '../include/hanoi',
  exclude_files: gmp.found() ? [] : 'gmp.h',
  install_dir: get_option('includedir'),
  install_tag: 'devel',
)

# For find_package(hanoi). Meson's own cmake module would make CMake a build requirement.
foreach file : ['hanoi-config.cmake', 'hanoi-config-version.cmake']
  configure_file(
    input: 'package' / file + '.in',
    output: file,
    format: 'cmake@',
    configuration: {
      'version': meson.project_version(),
      'major_version': major_version,
      'pointer_size': cc.sizeof('void *'),
      'libdir': get_option('prefix') / get_option('libdir'),
      'includedir': get_option('prefix') / get_option('includedir'),
    },
    install_dir: get_option('libdir') / 'cmake' / 'hanoi',
    install_tag: 'devel',
  )
endforeach
