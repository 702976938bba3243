subdir('bench')

check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

hanoi = dependencies['hanoi']
support = static_library('support', 'oracle.c', 'support.c', dependencies: [check, hanoi])

suites = {
  'three_pegs': [],
  'more_pegs': [],
  'arguments': [],
  'checker': [],
  'random': [],
  'reading': [],
  'state_text': [],
  'states': [],
  'threads': dependency('threads'),
  'towers': [],
  'writing': [],
}
if gmp.found()
  suites += {'gmp': dependencies['hanoi-gmp']}
endif
foreach name, needs : suites
  program = executable(name, 'test_' + name + '.c', link_with: support, dependencies: [check, hanoi, needs])
  test(name, program, suite: 'library', timeout: 600)
endforeach

# The linker can redirect malloc only in objects that are part of the program.
wraps = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if cc.has_link_argument(wraps)
  faults = executable(
    'faults',
    'test_faults.c',
    dependencies: check,
    include_directories: public_headers,
    link_args: wraps,
    objects: [
      libraries['hanoi'].extract_all_objects(recursive: true),
      support.extract_all_objects(recursive: false),
    ],
  )
  test('faults', faults, suite: 'library', timeout: 600)
endif
