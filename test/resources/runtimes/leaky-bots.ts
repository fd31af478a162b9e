// Each bot prints what it finds, spoils all that it can, and ends in a different way on each call.
// Its second line of stderr is a random number.

const python = {
  'main.py': `
import atexit, json, math, os, random, sys, threading
import helper
call = int(sys.argv[1])
found = [helper.calls, "leak" in globals(), hasattr(json, "leak"), math.pi, os.environ.get("LEAK"),
    hasattr(helper.builtins, "leak"), sorted(os.listdir(".")), sys.argv[1:], __name__,
    os.path.basename(sys.argv[0]), sys.getrecursionlimit(), sys.stdin.read(), open("map").read()]
sys.stderr.write("%r\\n%r\\n" % (found, random.random()))
unclosed = open("data", "a")
unclosed.write("call %d;" % call)
leak = json.leak = helper.builtins.leak = math.pi = helper.calls = 3
os.environ["LEAK"] = "yes"
random.seed(1)
sys.setrecursionlimit(500)
os.chdir("/")
def say(text): sys.stdout.write(text + "\\n")
if call == 1: say("plain")
if call == 2:
    try: sys.exit(3)
    except Exception: say("caught")
    finally: sys.stderr.write("finally")
if call == 3: raise ValueError("uncaught")
if call == 4: atexit.register(say, "at exit")
if call == 5: threading.Timer(0.01, say, ["timer"]).start()
if call == 6: os._exit(4)
if call == 7: os.write(1, b"direct"); os.close(1)
`,
  'helper.py':
    'import sys\nbuiltins = sys.modules.get("__builtin__") or sys.modules["builtins"]\ncalls = 0',
};

const php = {
  'main.php': `<?php
require __DIR__ . '/helper.php';
$call = (int) $argv[1];
$found = [counted(), isset($leak), defined('LEAK'), getenv('LEAK'), ini_get('precision'), scandir('.'),
    $argc, basename($argv[0]), array_keys(get_defined_vars()) == array_keys($GLOBALS), file_get_contents('map')];
fwrite(STDERR, json_encode($found) . "\\n" . mt_rand() . "\\n");
$unclosed = fopen('data', 'a');
fwrite($unclosed, "call $call;");
$leak = define('LEAK', 1);
putenv('LEAK=yes');
ini_set('precision', '3');
mt_srand(1);
chdir('/');
if ($call == 1) echo 'plain';
if ($call == 2) try { exit(3); } catch (Throwable $error) { echo 'caught'; } finally { echo 'finally'; }
if ($call == 3) throw new Exception('uncaught');
if ($call == 4) register_shutdown_function(function () { echo 'at exit'; });
if ($call == 5) { ob_start(); echo 'buffered'; }
if ($call == 6) $last = new class { function __destruct() { echo 'destructor'; } };
if ($call == 7) { fwrite(STDOUT, 'direct'); fclose(STDOUT); }
`,
  'helper.php': '<?php function counted() { static $calls = 0; return ++$calls; }',
};

const java = {
  'Host.java': `package ringside;
import java.io.*;
import java.nio.file.*;
import java.util.*;
class ClassFile { static int calls; }
public class Host {
  static List<String> seen = new ArrayList<>();
  public static void main(String[] args) throws Exception {
    int call = Integer.parseInt(args[0]);
    seen.add(new String(Files.readAllBytes(Paths.get("map"))));
    System.err.println(Arrays.asList(seen, ++ClassFile.calls, args.length, System.in.read(), System.getenv("LEAK")));
    System.err.println(Math.random());
    new FileOutputStream("data", true).write(("call " + call + ";").getBytes());
    new FileWriter("data", true).write("never flushed");
    if (call == 1) System.out.print("plain");
    if (call == 2) try { System.exit(3); } catch (Throwable error) { System.out.print("caught"); } finally { System.out.print("finally"); }
    if (call == 3) throw new IllegalStateException("uncaught");
    if (call == 4) { System.out.close(); System.out.print("closed"); }
    if (call == 5) { Runnable late = () -> { System.out.print("lambda"); System.exit(0); }; late.run(); }
    if (call == 6) { System.in.close(); System.err.close(); }
    if (call == 7) System.out.print("direct");
  }
}`,
};

const script = `
const call = Number(process.argv[2]);
const thrown = (() => { try { fs.readFileSync('absent'); } catch (error) { return error; } })();
console.error(JSON.stringify([helper.count(), typeof leak, fs.leak, [].leak, Math.abs(-1), process.env.LEAK,
  process.argv.length, fs.readdirSync('.') instanceof Array, thrown instanceof Error, thrown.code,
  require.main === module, fs.readFileSync('map').toString()]));
console.error(Math.random());
fs.writeSync(fs.openSync('data', 'a'), 'call ' + call + ';');
globalThis.leak = fs.leak = Array.prototype.leak = process.env.LEAK = 'yes';
Math.abs = Math.random = () => 0;
process.argv.push('more');
if (call === 1) console.log('plain %d', 1, [{ a: 1 }]);
if (call === 2) {
  setTimeout(() => console.log('too late'));
  try { process.exit(3); } catch { console.log('caught'); } finally { fs.writeFileSync('data', 'finally'); }
}
if (call === 3) throw new Error('uncaught');
if (call === 4) {
  setTimeout(() => console.log('timer'), 5);
  Promise.resolve().then(() => process.stdout.write('promise, '));
}
if (call === 5) Promise.reject(new Error('uncaught'));
if (call === 6) process.exitCode = 4;
if (call === 7) fs.writeSync(1, 'direct');
`;

export const leakyBots = {
  python3: python,
  python2: { ...python, 'main.py': `#!/usr/bin/python2${python['main.py']}` },
  php,
  java,
  javascript: {
    'main.js': `const fs = require('fs'); const helper = require('./helper');${script}`,
    'helper.js': 'let calls = 0; exports.count = () => ++calls;',
  },
  typescript: {
    'main.ts': `import fs from 'fs'; import * as helper from './helper';${script}`,
    'helper.ts': 'let calls: number = 0; export const count = () => ++calls;',
  },
};
