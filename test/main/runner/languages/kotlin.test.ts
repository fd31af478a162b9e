import { expect, test } from 'vitest';
import { mainClassOf, missingPackage } from '@main/runner/languages/kotlin/source';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';

// Each build takes many seconds, so the starters are played by the benchmark.
const runner = sharedRunner();

test.each([
  ['my bot.kt', 'class A\nfun main() {}', 'My_botKt'],
  [
    '2022.kt',
    'package a.b\ndata class P(val x: Int)\nfun main(args: Array<String>) {}',
    'a.b._2022Kt',
  ],
  ['a.kt', '@file:JvmName("Start")\nfun main() {}', 'Start'],
  ['a.kt', 'object Player { @JvmStatic fun main(args: Array<String>) {} }', 'Player'],
  ['a.kt', 'class P { companion object Go { @JvmStatic fun main(args: Array<String>) {} } }', 'P'],
  ['a.kt', '// fun main() {}', null],
])('%s with %j starts from %s', (path, text, expected) => {
  expect(mainClassOf({ path, text })).toBe(expected);
});

test('a Gradle project written for an older Kotlin plays, with its Java and without its tests', async (context) => {
  await skipWithout(context, 'kotlin');
  const { answers } = await runner.call(
    {
      'build.gradle.kts': 'plugins { kotlin("jvm") version "1.6.21" }',
      'src/main/kotlin/Main.kt':
        'package bot\nfun main(args: Array<String>) = println(choose().toUpperCase() + args[0])',
      'src/main/kotlin/Plan.kt':
        'package bot\nconst val START = "pa"\nfun choose() = Words.CALM.text()',
      'src/main/java/bot/Words.java':
        'package bot;\npublic enum Words { CALM; public String text() { return PlanKt.START + "ss"; } }',
      'src/main/java/Chart.java': 'import org.jfree.Plot;\nclass Chart {}',
      'src/main/kotlin/Wood.kt': 'package bot\nfun choose() = "old"\nfun main() {}',
      'src/test/kotlin/PlanTest.kt': 'import org.junit.Test',
    },
    1,
  );
  expect(answers).toMatchObject([{ lines: ['PASS1'] }]);
});

test.each([
  ['import com.google.gson.Gson', 'com.google.gson'],
  ['import bot.Typo', undefined],
  ['val plan = Typo()', undefined],
])('an unresolved name in %j is from the missing package %s', (line, expected) => {
  const sources = [{ path: 'source/src/Main.kt', text: `package bot\n${line}` }];
  const output = "src/Main.kt:2:12: error: unresolved reference 'google'.";
  expect(missingPackage(sources, output)).toBe(expected);
});
