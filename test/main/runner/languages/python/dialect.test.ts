import { expect, test } from 'vitest';
import { pythonDialect } from '@main/runner/languages/python/dialect';

test.each([
  "print 'PASS'",
  'print"PASS"',
  'if ready: print move',
  'print >>sys.stderr, "x"',
  'try: pass\nexcept IOError, error: pass',
  'raise ValueError, "no"',
  'if a <> b: pass',
  '#!/usr/bin/env python2\nprint("PASS")',
  'line = raw_input()\nprint(line)',
  'for i in xrange(3): print(i)',
  'import Queue',
  "#!/usr/bin/env python3\r\nprint 'PASS'\r\n",
])('Python 2: %j', (source) => expect(pythonDialect([source])).toBe('python2'));

test.each([
  'print("PASS")',
  'print ("PASS")',
  '# print "old"\nprint("PASS")',
  '"""\nprint this, see `that` <> those\n"""\nprint("PASS")',
  'log = print if debug else None',
  'print = functools.partial(print, flush=True)',
  'xrange = range\nfor i in xrange(3): pass',
  'try: read = raw_input\nexcept NameError: read = input',
  '#!/usr/bin/env python2\nprint(f"{move}")',
  'printer = 1\nprint_move()',
])('Python 3: %j', (source) => expect(pythonDialect([source])).toBe('python3'));
