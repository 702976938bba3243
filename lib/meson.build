public_headers = include_directories('../include')
major_version = meson.project_version().split('.')[0]

core_sources = files(
  'check/checker.c',
  'check/json.c',
  'check/referee.c',
  'check/waste.c',
  'plan/expand.c',
  'plan/iter.c',
  'plan/iter_plan.c',
  'plan/plan.c',
  'plan/state_at.c',
  'plan/steps.c',
  'puzzle/rules.c',
  'puzzle/state.c',
  'puzzle/status.c',
  'puzzle/version.c',
  'solve/classic.c',
  'solve/frame_stewart.c',
  'solve/graph.c',
  'solve/meet.c',
  'solve/random.c',
  'solve/recursion.c',
  'solve/search.c',
  'solve/solve.c',
  'solve/stack.c',
  'solve/three_pegs.c',
  'text/clean.c',
  'text/error.c',
  'text/grammar.c',
  'text/item.c',
  'text/labels.c',
  'text/match.c',
  'text/named.c',
  'text/picture.c',
  'text/plan_write.c',
  'text/print.c',
  'text/reader.c',
  'text/rules_parse.c',
  'text/sink.c',
  'text/spelling.c',
  'text/state_format.c',
  'text/state_parse.c',
  'text/writer.c',
)

packages = {
  'hanoi': {
    'description': 'The Tower of Hanoi: shortest plans, their text, and a judge',
    'sources': core_sources,
    'requires': '',
  },
}
if gmp.found()
  packages += {
    'hanoi-gmp': {
      'description': 'The Tower of Hanoi for any number of disks',
      'sources': files('gmp/classic.c', 'gmp/gmp.c', 'gmp/restricted.c'),
      'requires': 'hanoi gmp',
    },
  }
endif

libraries = {}
dependencies = {}
foreach name, package : packages
  needs = name == 'hanoi' ? [] : [dependencies['hanoi'], gmp]
  symbols = meson.current_source_dir() / 'package' / name + '.map'
  built = library(
    name,
    package['sources'],
    c_args: '-DHANOI_BUILD',
    dependencies: needs,
    gnu_symbol_visibility: 'hidden',
    include_directories: public_headers,
    install: true,
    link_args: host_machine.system() in ['darwin', 'windows'] ? [] : '-Wl,--version-script=' + symbols,
    link_depends: symbols,
    soversion: major_version,
    version: meson.project_version(),
  )
  libraries += {name: built}
  dependencies += {
    name: declare_dependency(link_with: built, include_directories: public_headers, dependencies: needs),
  }
  meson.override_dependency(name, dependencies[name])

  configure_file(
    input: pc_template,
    output: name + '.pc',
    configuration: {
      'name': name,
      'description': package['description'],
      'requires': package['requires'],
      'version': meson.project_version(),
      'prefix': get_option('prefix').replace(' ', '\\ '),
      'libdir': ('${prefix}' / get_option('libdir')).replace(' ', '\\ '),
      'includedir': ('${prefix}' / get_option('includedir')).replace(' ', '\\ '),
    },
    install_dir: get_option('libdir') / 'pkgconfig',
  )
endforeach

install_subdir(
  '../include/hanoi',
  exclude_files: gmp.found() ? [] : 'gmp.h',
  install_dir: get_option('includedir'),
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
  )
endforeach
