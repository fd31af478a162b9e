import { Notifications } from '@mantine/notifications';
import { goBack, type Route, useRoute } from '@renderer/navigation/routes';
import { ApprovalDialog } from '@renderer/parts/approval/ApprovalDialog';
import { ReplayScreen } from '@renderer/parts/debugging/ReplayScreen';
import { DropArea } from '@renderer/parts/files/FileDrop';
import { EntriesScreen } from '@renderer/screens/entries/EntriesScreen';
import { EntryMatchesScreen } from '@renderer/screens/entries/EntryMatchesScreen';
import { EntryScreen } from '@renderer/screens/entries/EntryScreen';
import { FoundMatchesScreen } from '@renderer/screens/entries/profile/FoundMatchesScreen';
import { ProfileScreen } from '@renderer/screens/entries/profile/ProfileScreen';
import { addPacksAmong, RefusedPackDialog } from '@renderer/screens/games/add-packs';
import { CheckScreen } from '@renderer/screens/games/check/CheckScreen';
import { GameScreen } from '@renderer/screens/games/GameScreen';
import { GamesScreen } from '@renderer/screens/games/GamesScreen';
import { GradingScreen } from '@renderer/screens/grading/GradingScreen';
import { GradingsScreen } from '@renderer/screens/grading/GradingsScreen';
import { NewGradingScreen } from '@renderer/screens/grading/NewGradingScreen';
import { ComparisonScreen } from '@renderer/screens/lab/comparisons/ComparisonScreen';
import { NewComparisonScreen } from '@renderer/screens/lab/comparisons/NewComparisonScreen';
import { SideBySideScreen } from '@renderer/screens/lab/comparisons/SideBySideScreen';
import { LabScreen } from '@renderer/screens/lab/LabScreen';
import { LadderScreen } from '@renderer/screens/ladder/LadderScreen';
import { DesignerScreen } from '@renderer/screens/maps/designer/DesignerScreen';
import { MapsScreen } from '@renderer/screens/maps/gallery/MapsScreen';
import { TestPlayScreen } from '@renderer/screens/maps/judging/TestPlayScreen';
import { MatchesScreen } from '@renderer/screens/matches/MatchesScreen';
import { QuickMatchScreen } from '@renderer/screens/matches/quick-match/QuickMatchScreen';
import { ReplayFileScreen } from '@renderer/screens/matches/ReplayFileScreen';
import { RoomScreen } from '@renderer/screens/room/RoomScreen';
import { SeasonScreen } from '@renderer/screens/seasons/SeasonScreen';
import { SeasonsScreen } from '@renderer/screens/seasons/SeasonsScreen';
import { SettingsScreen } from '@renderer/screens/settings/SettingsScreen';
import { DeskScreen } from '@renderer/screens/tournaments/desk/DeskScreen';
import { TournamentScreen } from '@renderer/screens/tournaments/detail/TournamentScreen';
import { TournamentsScreen } from '@renderer/screens/tournaments/list/TournamentsScreen';
import { NewTournamentScreen } from '@renderer/screens/tournaments/new/NewTournamentScreen';
import { ErrorBoundary } from '@renderer/ui/ErrorBoundary';
import classes from './Shell.module.css';
import { SideBar } from './SideBar';
import { useMenuCommands } from './use-menu-commands';
import { useNoticesOfScreen } from './use-notices-of-screen';
import { useOpenedFiles } from './use-opened-files';
import { useWindowTheme } from './use-window-theme';

export function App() {
  useMenuCommands();
  useOpenedFiles();
  useWindowTheme();
  return (
    <div className={classes.shell}>
      <SideBar />
      <CurrentScreen />
      <ApprovalDialog />
      <RefusedPackDialog />
      <DropArea takePacks={addPacksAmong} />
      <Notifications position="bottom-right" limit={4} />
    </div>
  );
}

/** Only this follows the route, so that the frame is not drawn again with each screen. */
function CurrentScreen() {
  const route = useRoute();
  useNoticesOfScreen(route);
  return (
    <main className={classes.main}>
      <ErrorBoundary key={route.screen === 'people' ? 'entries' : route.screen}>
        {screenFor(route)}
      </ErrorBoundary>
    </main>
  );
}

function screenFor(route: Route) {
  switch (route.screen) {
    case 'tournaments':
      return <TournamentsScreen />;
    case 'new-tournament':
      return <NewTournamentScreen />;
    case 'tournament':
      return <TournamentScreen key={route.id} id={route.id} selection={route} view={route.view} />;
    case 'show':
      return <DeskScreen key={route.id} id={route.id} />;
    case 'seasons':
      return <SeasonsScreen />;
    case 'season':
      return <SeasonScreen key={route.id} route={route} />;
    case 'entries':
    case 'people':
      return <EntriesScreen tab={route.screen} />;
    case 'entry':
      return <EntryScreen key={route.id} id={route.id} />;
    case 'profile':
      return (
        <ProfileScreen
          key={`${route.side.kind} ${route.side.id}`}
          side={route.side}
          game={route.game}
        />
      );
    case 'found-matches':
      return <FoundMatchesScreen {...route} />;
    case 'designer':
      return <DesignerScreen {...route} />;
    case 'maps':
      return <MapsScreen />;
    case 'matches':
      return <MatchesScreen />;
    case 'quick-match':
      return <QuickMatchScreen />;
    case 'replay':
      return (
        <ReplayScreen
          key={route.matchId}
          matchId={route.matchId}
          frame={route.frame}
          onBack={goBack}
        />
      );
    case 'replay-file':
      return <ReplayFileScreen key={route.key} name={route.name} replay={route.replay} />;
    case 'test-play':
      return <TestPlayScreen replay={route.replay} />;
    case 'lab':
      return <LabScreen />;
    case 'new-comparison':
      return <NewComparisonScreen />;
    case 'comparison':
      return <ComparisonScreen key={route.id} id={route.id} selection={route.selection} />;
    case 'side-by-side':
      return <SideBySideScreen matchIds={route.matchIds} />;
    case 'entry-matches':
      return <EntryMatchesScreen entryId={route.entryId} />;
    case 'ladder':
      return <LadderScreen />;
    case 'gradings':
      return <GradingsScreen />;
    case 'new-grading':
      return <NewGradingScreen />;
    case 'grading':
      return <GradingScreen key={route.id} route={route} />;
    case 'games':
      return <GamesScreen />;
    case 'game':
      return <GameScreen key={route.game} id={route.game} />;
    case 'game-check':
      return <CheckScreen key={route.game} id={route.game} />;
    case 'room':
      return <RoomScreen />;
    case 'settings':
      return <SettingsScreen />;
  }
}
