subdir('bench')

check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

support = static_library(
  'support',
  files('support/oracle.c', 'support/reports.c', 'support/support.c'),
  dependencies: [check, hanoi],
)
testing = declare_dependency(dependencies: [check, hanoi], link_with: support, include_directories: 'support')

suites = {
  'puzzle': ['states'],
  'plan': ['tally'],
  'moves': ['three_algorithms'],
  'solve': ['three_pegs', 'more_pegs', 'goal', 'stopping_and_caps', 'random', 'frozen_answers', 'max_disks'],
  'text': ['stacks', 'state_text', 'rules_text'],
  'notation': ['named_disks'],
  'write': ['writing'],
  'syntax': ['escapes_and_quotes'],
  'stream': ['one_answer'],
  'reply': ['finding', 'starts', 'readings', 'guess', 'flawed_answers', 'respelling'],
  'read': ['reading'],
  'check': ['verdicts', 'no_source_peg'],
  'gmp': gmp.found() ? ['gmp'] : [],
  'api': ['bad_arguments', 'threads'],
}
needs = {'threads': dependency('threads'), 'gmp': gmp.found() ? hanoi_gmp : []}
foreach folder, names : suites
  foreach name : names
    program = executable(
      name,
      folder / 'test_' + name + '.c',
      c_args: '-DPACKAGE_VERSION="@0@"'.format(meson.project_version()),
      dependencies: [testing, needs.get(name, [])],
    )
    test(name, program, suite: name == 'threads' ? 'threads' : 'library', timeout: 600)
  endforeach
endforeach

foreach name : ['release_1_0', 'release_1_1', 'release_1_2', 'release_1_3', 'release_1_4']
  test(name, executable(name, 'abi' / name + '.c', link_with: libhanoi), suite: 'library')
endforeach

# These hold the library's objects: two look at what is hidden, and the linker can redirect malloc
# only in objects that are part of the program.
holding_objects = {
  'dependencies': check,
  'include_directories': [public_headers, '../lib', 'support'],
  'objects': [libhanoi.extract_all_objects(recursive: true), support.extract_all_objects(recursive: false)],
}
foreach name : ['caps', 'table']
  program = executable(name, 'search/test_' + name + '.c', kwargs: holding_objects)
  test(name, program, suite: 'library', timeout: 600)
endforeach
wraps = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if cc.has_link_argument(wraps)
  name = 'failed_allocations_and_writes'
  program = executable(name, 'api/test_' + name + '.c', link_args: wraps, kwargs: holding_objects)
  test(name, program, suite: 'library', timeout: 600)
endif

build_root = meson.project_build_root()
if examples.keys().length() > 0
  env = environment({'OUT': meson.current_build_dir() / 'example-output'})
  env.prepend('PATH', build_root / 'examples', meson.project_source_root() / 'examples')
  env.set('PYTHONPATH', meson.project_source_root() / 'examples')
  env.prepend('LD_LIBRARY_PATH', build_root / 'lib')
  env.prepend('DYLD_LIBRARY_PATH', build_root / 'lib')
  program = executable('examples', 'examples/test_programs.c', dependencies: testing)
  test('examples', program, env: env, suite: 'examples', timeout: 600)
endif

# The rest need a plain shared library, which Python and other programs can load.
if (get_option('b_sanitize') != 'none' or get_option('b_coverage')
    or meson.is_cross_build() or get_option('default_library') == 'static')
  subdir_done()
endif

if examples.has_key('count')
  test(
    'listings',
    python,
    args: [files('docs/listings.py'), build_root],
    suite: 'examples',
    timeout: 600,
  )
  test('python', python, args: files('examples/test_python.py'), env: env, suite: 'examples')
endif
if host_machine.system() == 'linux' # it reads ELF
  test('symbols', find_program('package/symbols'), args: build_root, suite: 'package')
endif
scripts = ['scripts', 'subproject']
if find_program('c++', required: false).found()
  scripts += ['single', 'standards'] + (find_program('cmake', required: false).found() ? ['install'] : [])
endif
foreach name : scripts
  script = find_program('package' / name)
  test(name, script, args: build_root, depends: single, priority: 1, suite: 'package', timeout: 600)
endforeach
