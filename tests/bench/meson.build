executable('rivals', 'rivals.c', build_by_default: false)
executable('calls', 'calls.c', 'textbook.c', dependencies: dependencies['hanoi'], build_by_default: false)
