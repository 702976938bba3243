executable('rivals', 'rivals.c', build_by_default: false)
executable('calls', 'calls.c', 'textbook.c', dependencies: hanoi, build_by_default: false)
if examples.has_key('stack')
  executable('stack-shared', '../../examples/stack.c', link_with: common, dependencies: hanoi, build_by_default: false)
endif
if gmp.found()
  executable('recurrence', 'recurrence.c', dependencies: gmp, build_by_default: false)
endif
executable('ask', 'ask.c', dependencies: hanoi, build_by_default: false)
