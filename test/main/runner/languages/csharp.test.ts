import { expect, test } from 'vitest';
import { projectOf } from '@main/runner/languages/csharp/project';
import { isProgram, mainTypeOf } from '@main/runner/languages/csharp/source';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { addBots, skipWithout } from '../../../support/services';
import { gamesWithStarters, playStarter } from '../../../support/starters';

const runner = sharedRunner();
const project = (inside = '') => `<Project Sdk="Microsoft.NET.Sdk">${inside}</Project>`;

test.each([
  ['using Bot;\nfor (;;) Console.WriteLine();', true, null],
  ['using var input = Console.In;', true, null],
  ['#pragma warning disable\nstatic int Two() => 2;\nTwo();\nclass A {}', true, null],
  ['class P { static void Main() {} }', true, 'P'],
  ['namespace A.B;\nrecord R(int X);\nclass P { static async Task<int> Main() {} }', true, 'A.B.P'],
  [
    'namespace A { class O { class I<T> where T : class {} class P { static public unsafe int Main() {} } } }',
    true,
    'A.O.P',
  ],
  ['global using L = System.Collections.Generic.List<int>;', false, null],
  ['using System;\n[assembly: Title("a]")]', false, null],
  ['// static void Main(\n[Flags]\nenum E { A }', false, null],
  ['static partial class A { string s = @"\\" + "static void Main("; }', false, null],
])('%j is a program: %s, with Main in %s', (text, ...expected) => {
  expect([isProgram(text), mainTypeOf(text)]).toEqual(expected);
});

test.each([
  [project(), 'A/Main A/Old/One A/Two'],
  [project('<Compile Remove="old\\**" /><Compile Include="..\\Loose.cs" />'), 'A/Main A/Two Loose'],
  [project('<ProjectReference Include="..\\B\\B.csproj" />'), 'A/Main A/Old/One A/Two B/Three'],
  [project('<!-- <Compile Remove="Two.cs" /> -->'), 'A/Main A/Old/One A/Two'],
  ['<Project ToolsVersion="15.0"><Compile Include="Main.cs" /></Project>', 'A/Main'],
])('the project %s compiles %s', (text, expected) => {
  const names = 'A/Main A/Old/One A/Two A/obj/Made A/Tests/Four B/Three Loose'.split(' ');
  const sources = names.map((name) => ({ path: `source/${name}.cs`, text: '' }));
  const found = projectOf(sources[0]!, sources, [
    { path: 'source/A/A.csproj', text },
    { path: 'source/A/Tests/Tests.csproj', text: project() },
    { path: 'source/B/B.csproj', text: project() },
  ]);
  expect(found.sources.map(({ path }) => path.slice(7, -3)).join(' ')).toBe(expected);
});

test('a folder of source may be called Debug, but what the IDE built is left out', async () => {
  const folder = scratchFolder({
    'Bot.csproj': project(),
    'Program.cs': 'Bot.Debug.Log.Write();',
    'Debug/Log.cs': 'namespace Bot.Debug;',
    'bin/Debug/net8.0/Bot.dll': 'MZ',
    'obj/project.assets.json': '{}',
  });
  const [entry] = await addBots(runner.services, 'scriptbot', [folder]);
  const paths = runner.services.library.entries.files(entry!.current.id).map(({ path }) => path);
  expect(paths.toSorted()).toEqual(['Bot.csproj', 'Debug/Log.cs', 'Program.cs']);
});

test.for(gamesWithStarters)('the starter for %s plays', async (game, context) => {
  await skipWithout(context, 'csharp');
  const { played, expected } = await playStarter(runner.services, game, 'csharp');
  expect(played).toEqual(expected);
});

test('a solution plays with the projects that it refers to, and without its tests', async (context) => {
  await skipWithout(context, 'csharp');
  const { answers } = await runner.call(
    {
      'Bot.sln': '',
      'Bot/Bot.csproj': project(`
        <PropertyGroup><ImplicitUsings>enable</ImplicitUsings><DefineConstants>$(DefineConstants);LOCAL</DefineConstants></PropertyGroup>
        <ItemGroup><ProjectReference Include="..\\Core\\Core.csproj" /><Using Include="System.Math" Static="true" /></ItemGroup>`),
      'Bot/Program.cs': `\ufeff#if LOCAL
        Console.WriteLine(new Board(args.Sum(int.Parse)).Size + " " + Sqrt(2.25).ToString(new System.Globalization.CultureInfo("en-US")) + " é");
        #endif`,
      'Bot/Usings.cs': 'global using Core;',
      'Bot/obj/Debug/Bot.GlobalUsings.g.cs': 'global using Absent;',
      'Core/Core.csproj': project(),
      'Core/Board.cs': `namespace Core;
        public class Board { int field; public Board(int size) { field = size; }
          public unsafe int Size { get { int copy = field; return *&copy + 6; } } }`,
      'Bot.Tests/Bot.Tests.csproj': project('<PackageReference Include="xunit" />'),
      'Bot.Tests/BoardTests.cs': 'using Xunit; class BoardTests { [Fact] void Works() {} }',
    },
    1,
  );
  expect(answers).toMatchObject([{ lines: ['7 1.5 é'] }]);
});

test('other programs and abandoned files are left out, and a trace names the line', async (context) => {
  await skipWithout(context, 'csharp');
  const { answers } = await runner.call(
    {
      'Main.cs':
        'class P { static void Main() {\n throw new System.Exception(Shared.Word.Twice()); } }',
      'Extras.cs': 'static class Extras { public static string Twice(this string s) => s + s; }',
      'Viewer.cs': 'class Shared { public const string Word = "ha"; static void Main() {} }',
      'Draft.cs': 'class Draft { Unwritten plan; }',
    },
    1,
  );
  expect(answers).toMatchObject([{ stderr: expect.stringMatching(/haha[^]*Main\.cs:line 2/) }]);
});

test('a missing package is named', async (context) => {
  await skipWithout(context, 'csharp');
  const files = {
    'Bot.csproj': project('<PackageReference Include="Newtonsoft.Json" />'),
    'Program.cs': 'using System;\nusing Newtonsoft.Json.Linq;\nConsole.WriteLine(new JObject());',
  };
  await expect(runner.call(files, 1)).rejects.toThrow('The bot needs the package Newtonsoft.Json,');
});
